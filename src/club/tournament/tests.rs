//! Tournaments played out on paper, with their games written as PDN and read again.

use std::path::Path;

use super::*;
use crate::club::{Odds, PeopleChange, Stored, StoredGame};
use crate::record::{RecordFile, Summary, write_game};

/// A tournament with its saved games, the last saved first.
pub(crate) struct Evening {
    pub(crate) tournament: Tournament,
    pub(crate) games: Vec<StoredGame>,
    /// The games themselves. A path is an index here.
    records: Vec<Record>,
    people: People,
}

impl Evening {
    pub(crate) fn new(rules: Variant, names: &str) -> Self {
        let tournament = Tournament::new(players(names), rules.start(), None).unwrap();
        Self { tournament, games: Vec::new(), records: Vec::new(), people: People::default() }
    }

    pub(crate) fn table(&self) -> Crosstable {
        Crosstable::new(self.tournament.clone(), &self.games, &self.people).unwrap()
    }

    pub(crate) fn save(&mut self, record: &Record) {
        let file = RecordFile::new(write_game(record)).unwrap();
        let summary = file.games().next().unwrap().summary();
        let round = record.tag("Round").unwrap_or("").to_owned();
        // As a game's file is replaced by its next save.
        let is_same = |it: &Summary| (&it.event, &it.players) == (&summary.event, &summary.players);
        self.games.retain(|it| it.round != round || !is_same(&it.summary));
        let path = self.records.len().to_string().into();
        self.games.insert(0, StoredGame { path, round, summary });
        self.records.push(record.clone());
    }

    pub(crate) fn open(&self, path: &Path) -> Record {
        self.records[path.to_str().unwrap().parse::<usize>().unwrap()].clone()
    }

    pub(crate) fn apply(&mut self, change: &TournamentChange) {
        let mut stored = Some(self.tournament.clone());
        stored.apply(change);
        self.tournament = stored.unwrap();
    }

    pub(crate) fn settle(&mut self, pairing: Pairing, result: PlayerResult) {
        let mut record = self.tournament.record(pairing, &self.people);
        self.tournament.settle(&mut record.game, Some(result)).unwrap();
        self.save(&record);
    }

    /// `A>B` is a win for A, and `A=B` a draw.
    pub(crate) fn results(&mut self, results: &str) -> &mut Self {
        for result in results.split(' ') {
            let (one, other) = result.split_once(['>', '=']).unwrap();
            let named = [one, other].map(|name| self.tournament.index_of(name).unwrap());
            let mut schedule = self.tournament.schedule.iter();
            let pairing =
                *schedule.find(|it| named.iter().all(|n| it.players.contains(n))).unwrap();
            self.settle(
                pairing,
                match (result.contains('='), pairing.players == named) {
                    (true, _) => PlayerResult::Draw,
                    (false, true) => PlayerResult::Win,
                    (false, false) => PlayerResult::Loss,
                },
            );
        }
        self
    }

    /// The place, name, half points and games of each.
    fn standings(&self) -> String {
        let table = self.table();
        let lines = table.standings.iter().map(|it| {
            let name = &table.tournament.players[it.player].name;
            format!("{} {name} {}/{}", it.place, it.half_points, it.games)
        });
        Vec::from_iter(lines).join(", ")
    }
}

fn players(names: &str) -> Vec<Player> {
    names.split(',').map(|name| Player { name: name.into(), computer: None }).collect()
}

fn numbered(count: usize) -> String {
    Vec::from_iter((0..count).map(|number| number.to_string())).join(",")
}

#[test]
fn it_takes_three_to_sixteen_different_names() {
    for (names, error) in [
        ("A,B", EntryError::Count(2)),
        (&numbered(17), EntryError::Count(17)),
        ("A,,B", EntryError::EmptyName),
        ("Ola,Jan,OLA", EntryError::Twice("OLA".into())),
    ] {
        assert_eq!(Tournament::new(players(names), Variant::BOX.start(), None), Err(error));
    }
}

#[test]
fn undisturbed_the_games_come_as_scheduled() {
    for (rules, count) in [Variant::BOX, Variant::LIS]
        .into_iter()
        .flat_map(|it| [3, 4, 5, 6, 16].map(|count| (it, count)))
    {
        let evening = Evening::new(rules, &numbered(count));
        assert_eq!(evening.table().upcoming, evening.tournament.schedule, "{rules} {count}");
        assert_eq!(Tournament::game_count(count, rules.kind()), evening.tournament.schedule.len());
    }
}

#[test]
fn ties_go_to_the_result_between_the_tied_then_to_sonneborn_berger_and_else_are_shared() {
    for (names, results, expected) in [
        // B has the better Sonneborn-Berger score, but lost to A.
        (
            "A,B,C,D,E",
            "A>B C>A A=D A>E B>C B>D B=E C=D C=E D>E",
            "1 A 5/4, 2 B 5/4, 3 C 4/4, 4 D 4/4, 5 E 2/4",
        ),
        // Until the end, only points count.
        ("A,B,C,D", "A>B B>C", "1 A 2/1, 1 B 2/2, 3 C 0/1, 3 D 0/0"),
        ("A,B,C,D", "A=B A=C A>D B>C B=D C>D", "1 B 4/3, 2 A 4/3, 3 C 3/3, 4 D 1/3"),
        ("A,B,C,D", "A>B B>C C>A A>D B>D C>D", "1 A 4/3, 1 B 4/3, 1 C 4/3, 4 D 0/3"),
        ("A,B,C,D", "B>A A>C A>D B>C D>B C>D", "1 B 4/3, 2 A 4/3, 3 C 2/3, 4 D 2/3"),
    ] {
        assert_eq!(Evening::new(Variant::ENGLISH, names).results(results).standings(), expected);
    }
}

#[test]
fn only_its_own_games_count_and_each_pairing_once() {
    let mut evening = Evening::new(Variant::BOX, "A,B,C");
    evening.results("A>C").tournament = Evening::new(Variant::BOX, "A,B,C").tournament;
    let oldest = evening.results("A>B").games[0].clone();
    let newer = evening.results("B>A").games[0].clone();
    evening.save(&evening.tournament.record(evening.tournament.schedule[0], &evening.people));
    evening.games.extend([newer, oldest]);
    assert_eq!(evening.standings(), "1 B 2/1, 2 A 0/1, 2 C 0/0");
    assert_eq!(evening.table().upcoming.len(), 2);
}

#[test]
fn a_game_that_is_put_off_comes_last_and_leaves_nobody_playing_twice_running() {
    let mut evening = Evening::new(Variant::BOX, &numbered(8));
    let schedule = evening.tournament.schedule.clone();
    schedule[..3].iter().for_each(|&pairing| evening.settle(pairing, PlayerResult::Draw));
    [3, 4, 3].into_iter().for_each(|at| evening.tournament.amend(Amendment::PutOff(schedule[at])));
    let upcoming = [&schedule[2..3], &evening.table().upcoming].concat();
    assert!(upcoming.ends_with(&[schedule[4], schedule[3]]));
    assert!(
        upcoming[..20].windows(2).all(|it| schedule::games_running(it[1].players, &it[..1]) == 0)
    );
}

#[test]
fn a_game_that_has_begun_is_due() {
    let mut evening = Evening::new(Variant::BOX, "A,B,C,D");
    let pairing = evening.tournament.schedule[4];
    let mut record = evening.tournament.record(pairing, &evening.people);
    record.game.play(record.game.position().legal_moves()[0]).unwrap();
    evening.save(&record);
    assert_eq!(evening.table().upcoming[0], pairing);
}

#[test]
fn who_withdraws_keeps_their_results_and_gives_up_the_rest() {
    let mut evening = Evening::new(Variant::BOX, "A,B,C,D");
    evening.results("A>B").tournament.amend(Amendment::Withdraw(0));
    assert_eq!(evening.standings(), "1 A 2/1, 1 C 2/0, 1 D 2/0, 4 B 0/1");
    assert_eq!(evening.table().upcoming.len(), 3);
    evening.tournament.amend(Amendment::Return(0));
    assert_eq!(evening.table().upcoming.len(), 5);
}

#[test]
fn a_pairs_odds_follow_them_to_either_side_and_a_corrected_name_keeps_its_points() {
    let mut evening = Evening::new(Variant::LIS, "A,B,C");
    let odds = Odds::new(2, Variant::LIS).unwrap();
    evening.people.apply(&PeopleChange::Odds(["A".into(), "B".into()], GameKind::Lis, odds));
    for &pairing in evening.tournament.schedule.iter().filter(|it| !it.players.contains(&2)) {
        let lineup = evening.tournament.lineup(pairing, &evening.people);
        assert_eq!(lineup.players[lineup.odds().unwrap().giver().unwrap()].name, "A");
    }
    evening
        .results("A>B")
        .people
        .apply(&PeopleChange::Corrected { old: "A".into(), new: "Z".into() });
    assert_eq!(evening.standings(), "1 Z 2/1, 2 B 0/1, 2 C 0/0");
}

#[test]
fn the_file_holds_everything_and_takes_no_change_meant_for_another_tournament() {
    let text = "plansza tournament 1\nevent\tplansza tournament 1\tbox\tW:Wa1:Bh8\nclock\t5+3\n\
        player\tOla\nplayer\tJan\nplayer\tKomputer\t2\ngame\t1\tOla\tJan\ngame\t2\tKomputer\tOla\n\
        game\t3\tJan\tKomputer\nput-off\t1\tOla\tJan\nwithdrawn\tJan\nend\n";
    let (mut stored, error) = Option::<Tournament>::read(text);
    stored.apply(&TournamentChange::Amend("another".into(), Amendment::Withdraw(0)));
    assert_eq!((stored.to_text().as_str(), error), (text, None));

    for lost in text.lines() {
        let (damaged, error) = Option::<Tournament>::read(&text.replacen(lost, "?", 1));
        let table = damaged.and_then(|it| Crosstable::new(it, &[], &People::default()));
        assert!(error.is_some() && table.is_none() == lost.starts_with("event"), "{lost}");
    }
}
