//! What other programs export, and what books and collections hold.

use plansza::record::{FileError, RecordFile, write_fen, write_game};
use plansza::rules::{GameResult, Side, Variant};

use crate::common::rows;
use crate::{games, only_game, record, sample, warnings};

const PROBLEM: &str = "[Result \"0-1\"] [FEN \"W:W27,19:B12,5.\"] 0-1\n";

#[test]
fn each_export_gives_its_expected_answer() {
    for [name, position, written] in rows("records/exports/expected.tsv") {
        let file = RecordFile::new(std::fs::read(sample("exports").join(&name)).unwrap()).unwrap();
        let [game] = &Vec::from_iter(file.games())[..] else { panic!("{name}") };
        let (record, warnings) = game.replay_with_warnings();
        let record = record.unwrap();
        assert_eq!((write_fen(record.game.position()), warnings), (position, vec![]), "{name}");
        assert!(written == "-" || write_game(&record).contains(&written), "{name}");
        assert_eq!(game.summary().result, record.game.result(), "{name}");
        assert_eq!(game.summary().players.white, record.players.white.name, "{name}");
    }
}

#[test]
fn the_player_who_is_named_first_and_scores_first_wins() {
    let turned = "[Variant \"American/English\"] [P1 \"Ola\"] [P2 \"Jan\"]";
    for (text, side) in [
        (format!("{turned} 1. c3-d4 b6-c5 1-0"), Side::Black),
        (format!("{turned} [FEN \"W:Wc3:Bd4,h8\"] 1. c3xe5 1-0"), Side::Black),
        (format!("{} 1. c3-d4 b6-c5 1-0", turned.replace("[P2 \"Jan\"]", "")), Side::Black),
        (format!("{turned} 1. c3-d4 b6-c5\nWhite wins"), Side::Black),
        ("[Variant \"Russian\"] [P1 \"Ola\"] [P2 \"Jan\"] 1. c3-d4 1-0".into(), Side::White),
        ("[GameType \"21\"] [White \"Ola\"] 1. 22-18 11-15 2-0".into(), Side::White),
    ] {
        let read = record(&text);
        let winner = (read.game.result(), &*read.players[side].name);
        assert_eq!(winner, (GameResult::Win(side), "Ola"), "{text}");
        assert_eq!(record(&write_game(&read)), read, "{text}");
    }
}

#[test]
fn each_hop_of_a_capture_may_take_a_moves_place() {
    let play =
        |moves: &str| only_game(&format!("[Rules \"box\"] [FEN \"W:Wa1:Bb2,d4,f6,a7\"] {moves}"));
    let whole = play("1. a1xg7 a7-b6").unwrap().game;
    for hops in ["1. a1xc3 c3xe5 2. e5xg7 a7-b6", "1. a1xc3 {a}\nc3xe5\n2. e5xg7\na7-b6"] {
        assert_eq!(play(hops).unwrap().game, whole, "{hops}");
    }
    for broken in ["1. a1xc3 a7-b6", "1. a1xc3 c3xe5", "1. a1xc3 e5xg7"] {
        assert_eq!(play(broken).unwrap_err().move_number, Some(1), "{broken}");
    }
}

#[test]
fn stars_note_letters_and_glued_words_cut_nothing_short() {
    let whole = record("1. 11-15 23-19 2. 8-11 22-17").game;
    for text in [
        "1. 11-15* {a} 23-19!* (1... 22-18) 2. 8-11*\n{b}\n22-17*",
        "1. 11-15 23-19 * {a} 2. 8-11 22-17",
        "11-15---A 23-19*---B, 8-11-C 22-17—D",
        "11-15---AA 23-19---BB 8-11 22-17",
        "11-15A 23-19 B 8-11(C) 22-17",
        "1. 11-15 23-19 2. 8-11 22-17Blackleftafter2hours.",
        "1. 11-15Bold 23-19 2. 8-11 22-17",
    ] {
        assert_eq!((record(text).game, warnings(text)), (whole.clone(), vec![]), "{text}");
    }
}

#[test]
fn later_moves_decide_a_route_only_if_one_route_fits() {
    let play =
        |moves: &str| only_game(&format!("[FEN \"B:W22,23,20,14,15:B28,9,10\"] 1. 10x26 {moves}"));
    assert_eq!(play("23-19").unwrap().game, record_of("10x17x26 23-19"));
    assert_eq!(play("14x5").unwrap().game, record_of("10x19x26 14x5"));
    assert!(play("").unwrap_err().to_string().contains("it could be"));

    fn record_of(moves: &str) -> plansza::game::Game {
        record(&format!("[FEN \"B:W22,23,20,14,15:B28,9,10\"] 1. {moves}")).game
    }
}

#[test]
fn numbered_squares_suggest_english_unless_the_moves_or_other_games_differ() {
    let rules = |text: String| games(text).remove(0).unwrap().game.variant().to_string();
    assert_eq!(record(PROBLEM).game.result(), GameResult::Win(Side::White));
    assert_eq!(rules(format!("{PROBLEM}1. 11-15 *")), "english");
    assert_eq!(rules(format!("{PROBLEM}1. 22-18 *")), "classic");
    assert_eq!(rules(format!("{PROBLEM}[GameType \"25\"] *")), "russian");
    assert_eq!(rules("[FEN \"W:WK29:B1\"] 1. 29-4".into()), "classic");
    assert_eq!(rules("[FEN \"W:Wf2,f4:Bh6\"] *".into()), "classic");
}

#[test]
fn given_rules_hold_for_the_games_that_name_none() {
    let text = format!("{PROBLEM}[GameType \"21\"] *\n[GameType \"26\"] *");
    let rules = |given: &str| {
        let file = RecordFile::new(&*text).unwrap().with_rules(given.parse::<Variant>().unwrap());
        assert!(!file.games().any(|game| game.rules_are_assumed()));
        Vec::from_iter(file.games().map(|game| game.replay().unwrap().game.variant().to_string()))
    };
    assert_eq!(rules("russian"), ["russian", "english", "classic"]);
    assert_eq!(rules("box huffing"), ["box huffing", "english", "box huffing"]);
}

#[test]
fn a_whole_tag_is_a_fen() {
    for text in ["[FEN \"W:Wc3:Bh8\"]", " [fen W:Wc3:Bh8] ", "[FEN „W:Wc3:Bh8.”]", "FEN: W:Wc3:Bh8"]
    {
        assert_eq!(Variant::BOX.read_fen(text), Variant::BOX.read_fen("W:Wc3:Bh8"), "{text}");
    }
}

#[test]
fn a_long_file_must_show_a_game_near_its_start() {
    let table = format!("{},12,15,3.5,2025-12-24\n", "a".repeat(1000)).repeat(1100);
    assert_eq!(RecordFile::new(&*table), Err(FileError::NoGameNearStart));
    assert!(RecordFile::new(format!("1. c3-d4 *\n{table}")).is_ok());

    let row =
        |it| format!("{it},{},{}.5,{}-{}\n", "a".repeat(200), it % 50, it % 31 + 1, it % 29 + 1);
    let with_legal_moves = String::from_iter((0..6000).map(row));
    assert_eq!(RecordFile::new(with_legal_moves), Err(FileError::NoGameNearStart));
    assert_eq!(RecordFile::new("a".repeat(6 << 20)), Err(FileError::NoGameNearStart));
}
