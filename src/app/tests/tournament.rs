//! A tournament on the screen, with an `Evening` in place of the disk.

use std::io;

use super::rig::Rig;
use crate::app::{
    Archive, Content, Destination, DiskReply, DiskTask, Event, Found, MenuPage, SavedGame,
};
use crate::club::tournament::tests::Evening;
use crate::rules::Variant;

struct Table {
    rig: Rig,
    evening: Evening,
}

impl Table {
    fn new(first: Destination, names: &str) -> Self {
        let mut table = Self { rig: Rig::open(first), evening: Evening::new(Variant::BOX, names) };
        table.sync();
        table
    }

    /// Does the disk's work until there is none left.
    fn sync(&mut self) -> &mut Self {
        let mut opened = None;
        loop {
            if let Some(record) = self.rig.saved.take() {
                self.evening.save(&record);
            }
            for task in std::mem::take(&mut self.rig.disk) {
                match task {
                    DiskTask::UpdateTournament(change) => self.evening.apply(&change),
                    DiskTask::Open(path) => opened = Some(self.evening.open(&path)),
                    _ => {}
                }
            }
            if let Some(record) = opened.take() {
                self.rig.send(Event::Disk(DiskReply::Opened(Ok((SavedGame::new(record), None)))));
            } else if self.rig.scan.is_some() {
                let (games, tournament) = (self.evening.games.clone(), self.evening.table().into());
                let archive = Archive { games, tournament: Some(tournament), ..Archive::default() };
                self.rig.found(Found::Scores(archive.into()));
            } else {
                return self;
            }
        }
    }

    fn pick(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(" > ") {
            self.rig.pick(label);
            self.sync();
        }
        self
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.rig.keys(keys);
        self.sync()
    }

    fn heading(&self) -> String {
        let Content::Menu(MenuPage { heading, .. }) = self.rig.app.frame().content else {
            panic!("no menu is shown")
        };
        heading.join("; ")
    }
}

fn table(names: &str) -> Table {
    Table::new(Destination::Tournament(None), names)
}

#[test]
fn people_are_ticked_and_an_unfinished_tournament_is_dropped_only_by_consent() {
    let mut table = Table::new(Destination::Start, "Ola,Jan,Ewa");
    table.pick("Back to the tournament > New tournament > Next");
    assert_eq!(table.rig.says(), "A tournament takes 3 to 16 players, not 2.");
    table.pick("Someone new").keys("Iza\n").pick("Computer > Jan > Next");
    assert_eq!(table.heading(), "What shall we play?; Iza, Ola and Chick");
    assert_eq!(table.pick("Fox").keys("n").evening.tournament.rules(), Variant::BOX);
    assert_eq!(table.pick("Fox").keys("y").evening.tournament.rules(), Variant::LIS);
    assert!(table.heading().starts_with("Game 1 of 6"));
}

#[test]
fn games_played_entered_and_put_off_lead_to_a_champion_on_the_front_page() {
    let mut table = table("Ola,Jan,Ewa");
    assert_eq!(table.heading(), "Game 1 of 3: Ola – Jan; Next: Ewa – Ola");
    table.pick("Put it off > Play").keys("xy").rig.wait(2.0);
    assert_eq!(table.keys("\n").heading(), "Game 2 of 3: Jan – Ewa; Next: Ola – Jan");
    table.pick("Enter its result > Ewa wins").rig.send(Event::Paste("wynik REMIS".into()));
    assert_eq!(table.sync().heading(), "Ola wins the tournament!");
    table.pick("Main menu > Tournament (champion: Ola) > All games > Ewa – Ola > No result");
    assert!(table.heading().starts_with("Game 3 of 3: Ewa – Ola"));
    table.pick("Someone leaves > Ola");
    assert_eq!(table.heading(), "Ewa wins the tournament!");
}

#[test]
fn a_table_that_is_out_of_date_settles_nothing() {
    let mut table = table("Ola,Jan,Ewa");
    table.evening.results("Jan>Ola");
    assert!(table.pick("Enter its result > Ola wins").rig.says().contains("changed meanwhile"));
    assert!(table.heading().starts_with("Game 2 of 3"));

    let full = io::Error::from(io::ErrorKind::StorageFull);
    table.rig.send(Event::Disk(DiskReply::Saved(Err(Box::new(full)))));
    assert!(table.pick("Play").rig.says().contains("still not saved"));
    assert_eq!(table.evening.games.len(), 1);
    assert!(table.pick("All games").rig.says().contains("the table lacks it"));
}

#[test]
fn a_begun_game_keeps_its_moves_when_it_is_left_or_settled() {
    let mut table = table("Ola,Jan,Ewa");
    table.pick("Play").rig.moves("c3d4");
    assert_eq!(table.keys("n").pick("Go on with this game").rig.on_screen().turns().len(), 1);
    table.keys("n").pick("Enter its result > Draw");
    assert_eq!(table.evening.games[0].summary.plies, 1);
    assert!(table.heading().starts_with("Game 2 of 3"));
}

#[test]
fn a_second_enter_in_a_submenu_only_goes_back() {
    let mut table = table("Ola,Jan,Ewa");
    for submenu in ["Enter its result", "Someone leaves"] {
        assert!(table.pick(submenu).keys("\n").heading().starts_with("Game 1 of 3"), "{submenu}");
    }
    assert_eq!(table.pick("All games > Ola – Jan").heading(), "Ola – Jan");
    assert!(table.keys("\n").pick("Back").heading().starts_with("Game 1 of 3"));
    table.pick("New tournament > Computer > Next > Back");
    assert_eq!(table.heading(), "Tick everyone who plays.");
}
