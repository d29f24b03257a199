//! Records under Russian, English and house rules.

use plansza::record::{RecordFile, write_game};
use plansza::rules::{GameResult, Side};

use crate::{only_game, record};

#[test]
fn tags_name_the_rules() {
    for (tags, rules) in [
        ("[GameType \"25\"]", "russian"),
        ("[GameType \"21,B,8,8,N1,0\"]", "english"),
        ("[GameType \"26\"] [Variant \"Russian draughts\"]", "russian"),
        ("[Rules \"warcaby angielskie\"]", "english"),
        ("[Rules \"english short-kings\"]", "english"),
        ("[Rules \"Box, short kings + huffing\"]", "box huffing short-kings"),
        ("[GameType \"25\"] [Rules \"russian giveaway\"]", "russian giveaway"),
    ] {
        assert_eq!(record(&format!("{tags} *")).game.variant().to_string(), rules, "{tags}");
    }
}

#[test]
fn contradictory_or_misspelt_rules_are_refused() {
    for (rules, cause) in [
        ("box huffing optional-capture", "huffing punishes a missed capture"),
        ("russian givaway", "the rules \"russian givaway\" are not"),
    ] {
        let message = only_game(&format!("[Rules \"{rules}\"] *")).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_untagged_record_takes_the_first_rules_that_fit_and_says_so() {
    for (text, rules, assumed) in [
        ("1. c3-d4", "classic", true),
        ("[FEN \"W:Wa3,g3:Bb4,b6,f4\"] 1. g3xe5", "box", true),
        ("[FEN \"W:Wb6:Ba3,f6,c7\"] 1. b6xg5", "russian", true),
        ("1. 11-15 23-19", "english", true),
        ("[FEN \"W:Wh2,d4:Bc3,h8\"] 1. h2-g3", "english", true),
        ("[GameType \"26\"] 1. c3-d4", "classic", false),
        ("[GameType \"25\"] 1. c3-d4", "russian", false),
    ] {
        let file = RecordFile::new(text).unwrap();
        let game = file.games().next().unwrap();
        let found = game.replay().unwrap().game.variant().to_string();
        assert_eq!((&*found, game.rules_are_assumed()), (rules, assumed), "{text}");
    }
}

#[test]
fn an_english_score_gives_black_first_but_words_name_the_winner() {
    for (text, winner) in [
        ("[Result \"1-0\"] 1. 11-15 23-19 1-0", Side::Black),
        ("[GameType \"21\"] 1. 11-15 23-19 0-1", Side::White),
        ("[Result \"1-0\"] 1. 11-15 23-19\nWhite resigns", Side::Black),
        ("[Result \"White wins\"] 1. 11-15 23-19 0-1", Side::White),
    ] {
        let summary = RecordFile::new(text).unwrap().games().next().unwrap().summary();
        assert_eq!(summary.result, GameResult::Win(winner), "{text}");
        assert_eq!(record(text).game.result(), GameResult::Win(winner), "{text}");
    }
}

#[test]
fn an_english_record_is_written_in_numbers() {
    let text = "[White \"?\"]\n[Black \"?\"]\n[Result \"1-0\"]\n[Termination \"no pieces\"]\n\
        [GameType \"21\"]\n[Rules \"english\"]\n[FEN \"B:W15,K24:B1,10\"]\n\n1. 10x28 *\n";
    let read = record("[Rules \"english\"] [FEN \"B:We5,Kg3:Bb8,d6\"] 1. d6xf4xh2");
    assert_eq!(read.game.result(), GameResult::Win(Side::Black));
    assert_eq!(write_game(&read), text);
}

#[test]
fn house_rules_get_no_game_type() {
    for (rules, game_type) in [
        ("russian", Some("[GameType \"25\"]")),
        ("box huffing", Some("[GameType \"26\"]")),
        ("russian huffing", None),
        ("classic forward-only", None),
        ("english giveaway", None),
    ] {
        let text = write_game(&record(&format!("[Rules \"{rules}\"] *")));
        assert_eq!(text.lines().find(|line| line.contains("GameType")), game_type, "{rules}");
    }
}
