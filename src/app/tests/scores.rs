//! Scores from the saved games, and the rematch that follows from them.

use super::rig::{Rig, new_game, options, record, settings};
use crate::app::{Archive, Content, Destination, EngineAnswer, Found, NewGameOptions, Scan};
use crate::club::{Odds, Scoreboard};
use crate::game::Level;
use crate::record::{RecordFile, write_game};
use crate::rules::{Side, Variant};
use crate::text::Lang;

pub(crate) fn game(rules: &str, white: &str, black: &str, result: &str) -> String {
    let tags = [
        ("Date", "2026.12.25"),
        ("White", white),
        ("Black", black),
        ("Result", result),
        ("Rules", rules),
    ];
    tags.map(|(name, value)| format!("[{name} \"{value}\"]\n")).concat() + "*"
}

/// The games are in the order of their saving.
fn read(games: &[String]) -> Scoreboard {
    let summary =
        |text: &String| RecordFile::new(text.as_str()).unwrap().games().next().unwrap().summary();
    Scoreboard::new(games.iter().rev().map(summary))
}

pub(crate) fn scoreboard(games: &[String]) -> Found {
    archive(games, None)
}

/// With the moves of a game that waits in `a.pdn`.
pub(crate) fn archive(games: &[String], unfinished: Option<&str>) -> Found {
    let unfinished = unfinished.map(|moves| ("a.pdn".into(), record(moves)));
    Found::Scores(Box::new(Archive { scoreboard: read(games), unfinished, ..Archive::default() }))
}

/// Games in a row, with a folder that keeps them.
struct Sitting {
    rig: Rig,
    saved: Vec<String>,
}

impl Sitting {
    fn new(rules: &str, options: NewGameOptions) -> Self {
        Self { rig: Rig::new(new_game(rules, ""), options, settings(Lang::En)), saved: Vec::new() }
    }

    /// Makes a move or two, until `loser` is to move and resigns.
    fn lose(&mut self, loser: &str) -> &mut Rig {
        loop {
            let record = self.rig.board().record.clone();
            let (position, turns) = (record.game.position(), record.game.turns());
            let mover = &record.players[position.turn()];
            let mv = position.legal_moves()[0];
            match mover.computer {
                None if mover.name == loser && !turns.is_empty() => break,
                None => self.rig.moves(&position.route(mv).to_string()),
                Some(_) => self.rig.answer(EngineAnswer::Move(mv)),
            };
        }
        self.rig.keys("xy");
        let text = write_game(self.rig.saved.as_ref().unwrap());
        self.saved.push(format!("[Date \"2026.12.25\"]\n{text}"));
        assert_eq!(self.rig.scan.map(|(_, scan)| scan), Some(Scan::Scores));
        self.rig.found(scoreboard(&self.saved))
    }
}

/// The side of the player with this name, and how many pieces that side has.
fn pieces_of(name: &str, rig: &Rig) -> (Side, usize) {
    let record = rig.board().record;
    let side = Side::BOTH.into_iter().find(|&side| record.players[side].name == name).unwrap();
    (side, record.game.position().pieces(side).len())
}

fn is_on_board(rig: &Rig) -> bool {
    matches!(rig.app.frame().content, Content::Game(_))
}

#[test]
fn names_match_in_any_case_and_language_and_only_finished_games_count() {
    let mut scores = read(&[
        game("classic", "ŻANETA", "ola", "1-0"),
        game("box", "Ola", "Żaneta", "1/2-1/2"),
        game("english", "żaneta", "Ola", "1-0"),
        game("box", "Ola", "Żaneta", "*"),
        game("lis", "Ola", "Żaneta", "0-1"),
        game("box", "Gracz 2", "Gracz 1", "1-0"),
        game("box", "Player 1", "Player 2", "0-1"),
        game("box", "Ola", "OLA", "1-0"),
        game("box", "Ewa", "?", "1-0"),
    ]);
    assert_eq!(scores.names, ["Ewa", "Ola", "Żaneta"]);
    scores.sort_by_name();
    let table = Vec::from_iter(scores.pairs.iter().map(|pair| (pair.names(), pair.tally())));
    // An English record gives Black's score first.
    let expected = [
        (["Ola", "żaneta"], [1, 1, 1]),
        (["Player 1", "Player 2"], [0, 0, 2]),
        (["Ola", "Żaneta"], [0, 0, 1]),
    ];
    assert_eq!(table, expected);
}

#[test]
fn dates_order_a_pairs_games_where_the_files_do_not() {
    let older = game("box", "Jan", "Ola", "1-0").replace("2026", "2025");
    let scores = read(&[game("box", "Jan", "Ola", "0-1"), older]);
    assert_eq!(Vec::from_iter(scores.pairs[0].history.leads()), [1, 0]);
}

#[test]
fn odds_and_clocks_follow_the_person_into_the_rematch() {
    let options = NewGameOptions {
        odds: [Odds::new(2, Variant::BOX).unwrap(), Odds::new(3, Variant::LIS).unwrap()],
        clocks: "1+0,5+3".parse().ok(),
        ..options()
    };
    let mut sitting = Sitting::new("box", options);
    assert_eq!(sitting.rig.says(), "Odds: Ola gives 2 men. White starts.");
    assert_eq!(pieces_of("Ola", &sitting.rig), (Side::White, 10));
    let rig = sitting.lose("Jan").keys("n");
    assert_eq!(
        [pieces_of("Ola", rig), pieces_of("Jan", rig)],
        [(Side::Black, 10), (Side::White, 12)]
    );
    let clocks = rig.moves("c3d4").board().clocks.unwrap();
    assert_eq!([clocks.white.as_secs(), clocks.black.as_secs()], [303, 60]);

    let mut sitting = Sitting::new("lis", options);
    assert_eq!(pieces_of("Ola", &sitting.rig), (Side::GEESE, 10));
    assert_eq!(pieces_of("Jan", sitting.lose("Jan").keys("n")), (Side::GEESE, 16));
}

#[test]
fn a_lead_brings_a_proposal_that_is_taken_by_arrows_and_enter() {
    let mut sitting = Sitting::new("box", options());
    assert!(is_on_board(sitting.lose("Jan").keys("n")));
    let rig = sitting.lose("Jan").wait(1.0).keys("\n↓\n");
    assert_eq!(pieces_of("Ola", rig), (Side::White, 11));
    assert_eq!(rig.board().score.map(|it| (it.white, it.black)), Some((4, 0)));
}

#[test]
fn a_pair_that_turns_odds_down_is_not_asked_again() {
    let mut sitting = Sitting::new("box", options());
    sitting.lose("Jan").keys("n");
    assert!(!is_on_board(sitting.lose("Jan").keys("n")));
    assert_eq!(pieces_of("Ola", sitting.rig.keys("\n")).1, 12);
    assert_eq!(pieces_of("Ola", sitting.lose("Jan").keys("n")).1, 12);

    let rig = sitting
        .lose("Jan")
        .keys("o")
        .pick("Rematch on other")
        .pick("Play with odds: Ola gives 1 man");
    assert_eq!(pieces_of("Ola", rig).1, 11);
}

#[test]
fn a_run_of_losses_proposes_the_level_below() {
    let options = NewGameOptions { computer: Some(Side::Black), level: Level::Club, ..options() };
    let mut sitting = Sitting::new("box", options);
    sitting.lose("Ola").keys("n");
    sitting.lose("Ola").keys("n").pick("Play with odds: Cat gives 1 man");
    let rig = sitting.lose("Ola").keys("n").pick("Play against level 2");
    assert_eq!(rig.board().record.lineup().computer(), Some((Side::White, Level::Casual)));
    assert_eq!(pieces_of("Computer", rig), (Side::White, 11));
}

#[test]
fn after_a_restart_the_start_menu_offers_the_rematch() {
    let options = NewGameOptions {
        odds: [Odds::new(-2, Variant::BOX).unwrap(), Odds::NONE],
        clocks: "1+0,5+3".parse().ok(),
        ..options()
    };
    let mut sitting = Sitting::new("russian short-kings", options);
    sitting.saved.push(game("box", "jan", "OLA", "1/2-1/2"));
    sitting.lose("Ola");

    let mut rig = Rig::open(Destination::Start);
    rig.found(scoreboard(&sitting.saved));
    let said = rig.keys("↑").says();
    for part in ["Jan 1.5 – 0.5 Ola", "Jan gives 2 men", "Jan 5+3, Ola 1+0"] {
        assert!(said.contains(part), "{said}");
    }
    let record = rig.keys("\n\n").board().record;
    assert_eq!(record.game.variant().to_string(), "russian short-kings");
    assert_eq!(record.tag("TimeControlWhite"), Some("300+3"));
    assert_eq!(pieces_of("Jan", &rig), (Side::White, 10));
}

#[test]
fn the_nameless_come_last_and_a_draw_is_half_a_point() {
    let games = [game("box", "Gracz 1", "Gracz 2", "1-0"), game("box", "Ola", "Jan", "1/2-1/2")];
    let mut rig = Rig::open(Destination::Scores);
    let Content::Menu(page) = rig.found(scoreboard(&games)).app.frame().content else { panic!() };
    let labels = Vec::from_iter(page.menu.rows().map(|row| row.label.as_str()));
    assert_eq!(labels[..4], ["Jan", "Ola", "Player 1", "Player 2"]);
    assert_eq!(page.heading, ["Most wins: Player 1"]);
    assert!(rig.keys("\n").found(scoreboard(&games)).says().contains(": 0.5 to 0.5."));
}
