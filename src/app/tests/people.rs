//! Who plays, and what belongs to a person or to a pair.

use super::rig::{Rig, new_game, options, record, resumed, settings};
use super::scores::{game, scoreboard};
use crate::app::{App, Content, Destination, DiskTask, NewGameOptions, Seat, Setting, Settings};
use crate::club::{Odds, People, PeopleChange, Stored};
use crate::game::Level;
use crate::rules::{GameKind, Side, Variant};
use crate::text::Lang;

const WHO_PLAYS: Destination = Destination::WhoPlays(GameKind::Warcaby);
const HANGING: &str = "W:Wa1,c3,h2:Be5,b8,h8";

fn with_net(name: &str, fen: &str, lang: Lang) -> Rig {
    let mut settings = settings(lang);
    settings.set(Setting::SafetyNets(vec![name.into()]));
    Rig::new(new_game("box", fen), options(), settings)
}

fn names(rig: &Rig) -> [&str; 2] {
    Side::BOTH.map(|side| rig.board().record.players[side].name.as_str())
}

fn men(rig: &Rig) -> [usize; 2] {
    Side::BOTH.map(|side| rig.on_screen().start().pieces(side).len())
}

/// The heading, and then each row with its value.
fn page(rig: &Rig) -> Vec<String> {
    let Content::Menu(page) = rig.app.frame().content else { panic!("no menu is shown") };
    let rows = page.menu.rows().map(|row| [row.label.clone()].into_iter().chain(row.value.clone()));
    page.heading.iter().cloned().chain(rows.map(|it| Vec::from_iter(it).join(": "))).collect()
}

/// The program as it starts again from what it has given the disk.
fn restarted(rig: &mut Rig, first: Destination) -> &mut Rig {
    let (mut settings, mut people) = (settings(Lang::En), People::default());
    settings.game = options();
    for task in &rig.disk {
        match task {
            DiskTask::Remember(setting) => settings.set(setting.clone()),
            DiskTask::UpdatePeople(change) => people.apply(change),
            _ => {}
        }
    }
    settings.people_changes().iter().for_each(|change| people.apply(change));
    rig.app = App::new(first, settings, people);
    rig.wait(0.0)
}

#[test]
fn the_last_pair_plays_on_for_one_enter_and_nobody_needs_a_name() {
    let mut rig = Rig::new(WHO_PLAYS, options(), Settings::default());
    assert_eq!(names(rig.keys("\n")), ["Player 1", "Player 2"]);
    assert_eq!(names(Rig::open(WHO_PLAYS).keys("\n")), ["Ola", "Jan"]);
}

#[test]
fn odds_and_clocks_stay_with_the_pair_and_the_net_with_the_person() {
    let mut rig = Rig::open(WHO_PLAYS);
    rig.keys("↓↓↓→→→↓←↓←←↓↓→").pick("Change").pick("Someone new").keys("Zosia\n\n");
    assert_eq!(page(&rig)[0], "Zosia against Jan");
    assert_eq!((men(rig.keys("\n")), rig.board().clocks), ([12, 12], None));

    restarted(&mut rig, WHO_PLAYS).pick("Change").pick("Jan").pick("Someone new").keys(" OLA\n");
    let nets = Vec::from_iter(page(&rig).into_iter().filter(|row| row.starts_with("Safety")));
    assert_eq!(nets, ["Safety net: Jan: no", "Safety net: Ola: yes"]);
    rig.keys("\n");
    assert_eq!((names(&rig), men(&rig)), (["Jan", "Ola"], [12, 9]));
    let clocks = rig.board().record.time_controls().unwrap();
    assert_eq!([clocks.white, clocks.black].map(|it| it.to_string()), ["1+1", "5+3"]);
}

#[test]
fn the_odds_of_an_older_settings_file_go_to_the_pair_that_it_names() {
    let odds = [Odds::new(3, Variant::BOX).unwrap(), Odds::NONE];
    let open = || Rig::new(WHO_PLAYS, NewGameOptions { odds, ..options() }, settings(Lang::En));
    assert_eq!(men(open().keys("\n")), [9, 12]);
    assert_eq!(men(open().pick("Change").pick("Someone new").keys("Zosia\n\n\n")), [12, 12]);
}

#[test]
fn the_computer_is_picked_like_a_person_and_left_like_one() {
    for keys in ["↓\n↓↓\n\n\n", "↓\n\n↓↓\n\n"] {
        let mut rig = Rig::open(WHO_PLAYS);
        assert_eq!(page(rig.keys(keys))[0], "Ola against Chick (o>");
        let lineup = rig.keys("\n").board().record.lineup();
        assert_eq!(lineup.computer(), Some((Side::Black, Level::Beginner)));

        restarted(&mut rig, WHO_PLAYS)
            .pick("Change")
            .keys("\n")
            .pick("Someone new")
            .keys("Jan\n\n");
        assert_eq!((names(&rig), rig.board().record.lineup().computer()), (["Ola", "Jan"], None));
    }
}

#[test]
fn the_end_of_a_game_offers_the_next_pair() {
    let mut rig = Rig::game("box", "");
    rig.moves("c3d4").keys("xy→\n").pick("Jan").pick("Someone new").keys("Babcia\n\n");
    assert_eq!(names(&rig), ["Jan", "Babcia"]);
}

#[test]
fn a_result_goes_to_another_person_only_after_a_yes() {
    let mut rig = Rig::game("box", "");
    rig.moves("c3d4").keys("xy");
    for (answer, loser) in [("\n", "Jan"), ("y", "Zosia")] {
        rig.keys("o").pick("Who played").pick("Black").pick("Someone new").keys("Zosia\n");
        assert!(rig.says().ends_with("count for Zosia, and not for Jan?"), "{}", rig.says());
        assert_eq!(rig.keys(answer).saved.as_ref().unwrap().players.black.name, loser);
    }
}

#[test]
fn one_players_clock_never_changes_the_others() {
    let mut rig = Rig::open(WHO_PLAYS);
    rig.pick("Clock").keys("↓");
    for _ in 0..10 {
        assert!(page(rig.keys("←")).contains(&"Clock: Jan: 30+30".to_owned()));
    }
}

#[test]
fn the_safety_net_asks_once_and_only_its_owner() {
    let mut rig = with_net("ola", HANGING, Lang::En);
    assert_eq!(
        rig.keys("mc3d4\n").says(),
        "Careful: after c3-d4, Jan can take 1 piece. Play it anyway?"
    );
    assert_eq!(rig.scene().arrows().len(), 1);
    assert!(rig.keys("\n").on_screen().turns().is_empty() && rig.scene().arrows().is_empty());
    assert_eq!(rig.moves("c3d4").on_screen().turns().len(), 1);

    let mut rig = with_net("Ola", HANGING, Lang::Pl);
    assert_eq!(rig.choose("c3 d4").says(), "Uwaga: po c3-d4 Jan może zbić pionek. Zagrać mimo to?");
    assert_eq!(rig.keys("←\n").on_screen().turns().len(), 1);

    let fair_trade = "W:Wa1,b2,c3:Be5,b8,h8";
    for mut rig in [with_net("Jan", HANGING, Lang::En), with_net("Ola", fair_trade, Lang::En)] {
        assert_eq!(rig.moves("c3d4").on_screen().turns().len(), 1);
    }
}

#[test]
fn the_other_seats_name_is_neither_offered_nor_taken() {
    let mut rig = Rig::open(WHO_PLAYS);
    assert_eq!(page(rig.pick("Change").keys("\n"))[..2], ["Jan", "Someone new"]);
    assert_eq!(rig.pick("Someone new").keys("ola\n").app.settings().name(Seat::Second), "Jan");
    assert_eq!(rig.keys(" K\n").app.settings().name(Seat::Second), "ola K");
}

#[test]
fn a_newcomer_does_not_inherit_the_running_score() {
    let mut rig = Rig::game("box", "");
    rig.moves("c3d4").keys("xy").keys("n").moves("c3d4");
    assert!(rig.board().score.is_some());
    rig.keys("o").pick("Who is playing").pick("Black").pick("Someone new").keys("Zosia\n");
    assert_eq!(rig.board().score, None);
}

#[test]
fn the_nameless_get_stock_names_for_a_rematch_and_no_line_in_the_file() {
    let mut rig = Rig::open(resumed(record("1. c3-d4 *")));
    assert_eq!(names(rig.keys("xy").keys("n")), ["Player 2", "Player 1"]);

    let mut people = People::default();
    let odds = Odds::new(1, Variant::BOX).unwrap();
    people.apply(&PeopleChange::Odds([String::new(), "Ola".into()], GameKind::Warcaby, odds));
    assert_eq!(people.lines(), ["person\tOla"]);
}

#[test]
fn a_safety_net_follows_no_seat() {
    let mut rig = Rig::new(WHO_PLAYS, options(), Settings::default());
    rig.pick("Safety net: Player 1")
        .pick("Change")
        .pick("Someone new")
        .keys("Ola\n")
        .pick("No name");
    assert!(page(&rig).contains(&"Safety net: Ola: no".to_owned()));
}

#[test]
fn a_persons_page_tells_their_scores_in_words() {
    let won = |white, black| game("box", white, black, "1-0");
    let games = [
        won("Ola", "Jan"),
        won("Ola", "Jan"),
        won("Ewa", "Ola"),
        game("lis", "Jan", "Ola", "1/2-1/2"),
    ];
    let mut rig = Rig::open(Destination::Scores);
    let totals =
        ["Most wins: Ola", "Ola: 2 wins, 1 draw, 1 loss", "Ewa: 1 win", "Jan: 1 draw, 2 losses"];
    assert_eq!(page(rig.found(scoreboard(&games)))[..4], totals);
    let own = [
        "Jan",
        "In all: 1 draw, 2 losses.",
        "Ola (Fox and Geese): 1 draw",
        "Ola (Warcaby): 2 losses",
    ];
    assert_eq!(page(rig.pick("Jan").found(scoreboard(&games)))[..4], own);
}

#[test]
fn correcting_a_name_asks_first_and_can_join_two_people() {
    let mut rig = Rig::open(Destination::Person("Jan".into()));
    assert!(rig.pick("Correct").keys("Janek\n").says().starts_with("Change “Jan” to “Janek”"));
    assert!(rig.keys("\n").disk.iter().all(|task| matches!(task, DiskTask::ReadProgress)));
    assert_eq!(rig.pick("Correct").keys("→ek\ny").app.settings().pair(), ["Ola", "Janek"]);

    assert!(
        rig.pick("Correct").keys("ola\n").says().starts_with("Are “Janek” and “Ola” one person?")
    );
    assert_eq!(rig.keys("y").app.settings().pair(), ["Ola", "Player 2"]);
}
