//! What is refused, and how it is named.

use plansza::record::{FileError, GameFault, Limit, RecordFile};

use crate::{games, only_game, record};

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = only_game(text).unwrap_err().to_string();
    assert!(message.contains(cause), "{text}: {message}");
}

#[test]
fn nothing_doubtful_is_skipped() {
    for (text, cause) in [
        ("1. c9-d4 f6-e5", "move 1: c9-d4: a move looks like"),
        ("1. c3-d4 banan 2. a3-b4", "move 1: banan: a move looks like"),
        ("1. c3-d44", "c3-d44: a move looks like"),
        ("1. c3-d4 f6-e5 2. d4x", "move 2: d4x: a move looks like"),
        ("1. 22-18 11-35", "11-35: a move looks like"),
        ("1. c3-d4 f6-e§", "f6-e§: the character '§' (U+00A7) cannot be read"),
        ("1. c3-d4 f6-e5\n2. сЯ—dЯ", "the character 'Я' (U+042F) cannot be read"),
        ("1. 22-18 11", "move 1: 11: a move looks like"),
        ("[Event \"a\"]\n1. Nf3", "move 1: Nf3:"),
        ("[Event \"a\"]\n1. banan\n2. c3-d4", "the moves begin at number 2"),
        ("1. ab4 ba5 2. cb4", "move 2: cb4: b4 is not free"),
        ("[FEN \"W:WKc1,Kc5:Bh8\"] 1. ce3", "it could be c1-e3 or c5-e3"),
        ("1. c3-d4 1-0 0-1", "the moves end with both 1-0 and 0-1"),
        ("1. c3-d4 1-0\nWynik: remis", "the moves end with both 1-0 and 1/2-1/2"),
        ("Partia\n7. c3-d4 f6-e5", "the moves begin at number 7"),
        ("1. c3-d4 f6-e5 2. d4xg7", "no capture goes that way; this piece can play d4xf6"),
        ("1. c3-d4 {oops f6-e5 2. d4xf6 {good} *", "the comment is not closed"),
        ("1. c3-d4 (1. c3-b4", "the variation is not closed"),
        ("1. c3-d4 /FEN \"W:Wa1:Bh8\"/", "cannot be set up in the middle"),
        ("[Result \"1-0\"] 1. c3-d4 0-2", "the Result tag says 1-0, but the moves end with 0-1"),
        ("[Result \"1-0\"] [Result \"1-1\"] *", "the Result tag is given twice"),
        ("[Rules \"box\"] [Rules \"lis\"] *", "the Rules tag is given twice"),
        ("[Rules \"italian\"] *", "the rules \"italian\" are not"),
        ("[FEN \"W:Wb1:Bh8\"] *", "FEN: b1 is a light square"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn another_game_is_refused_by_name() {
    for (text, name) in [
        ("[GameType \"29,W,8,8,A0,0\"] [Rules \"classic\"] 1. c3-d4", "Czech draughts"),
        ("[GameType \"20,W,10,10,N1,0\"] 1. 32-28", "10x10"),
        ("[GameType \"26,W,10,8,A0,0\"] 1. c3-d4", "10x8"),
        ("[GameType \"99\"] 1. c3-d4", "GameType 99"),
        ("[GameType \"26\"] [Variant \"Antidraughts\"] 1. c3-d4", "\"Antidraughts\""),
        ("1. 32-28 19-23", "10x10"),
        ("[FEN \"W:W31-50:B1-20\"] *", "10x10"),
        ("[FEN \"W:W28,37,45:B7\"] 1. 28-22", "10x10"),
        ("1. d4-e5 i7-j6 2. j4-i5", "10x10"),
        ("[GameType \"26,B,8,8,N1,0\"] 1. 11-15", "Black starts"),
        ("1. 22-19 10-13 2. 27-22 5-10", "looks like Italian draughts"),
        ("1. 10-13 21-18 2. 12-15 23-19", "looks like Spanish draughts"),
        ("1. e3-e4 d6-d5 2. a3-a4 h6-h5", "looks like Turkish draughts"),
        ("[FEN \"W:WKh2,d4:Bc3,a7\"] 1. h2-b8 c3-b2 2. b8-h2 b2-a1", "looks like Czech"),
        ("1. e4 e5 2. Nf3 Nc6", "chess"),
        ("1. b3-b4 d4-c4", "Fox and Geese, which needs the tag [Rules \"lis\"]"),
    ] {
        assert_refused(text, name);
    }
}

#[test]
fn the_rules_that_get_farther_name_the_fault() {
    assert_refused("[FEN \"W:Wa3,g3:Bb4,b6,f4\"] 1. g3xe5 b6-b5", "b6-b5: b5 is a light square");
}

#[test]
fn a_bad_game_has_its_number_and_line_and_hides_no_other() {
    for end in ["\n", "\r\n", "\r"] {
        let lines = [
            "[Event \"1\"]",
            "1. c3-d4 {open",
            "[Event \"2\"]",
            "1. c3-d4 (open",
            "[Event \"3\"]",
            "",
            "1. c3-d4 f6-e5",
            "2. a3-b4 *",
            "[Event \"4\"]",
            "1. c3-d4 {closed} *",
        ];
        let place = |game: Result<_, plansza::record::GameError>| {
            game.err().map(|error| (error.game, error.line, error.move_number))
        };
        let places: Vec<_> = games(lines.join(end)).into_iter().map(place).collect();
        assert_eq!(places, [Some((1, 2, None)), Some((2, 4, None)), Some((3, 8, Some(2))), None]);
    }
}

#[test]
fn text_without_tags_or_moves_is_no_game() {
    for text in ["", " \n", "\u{feff}", "Lista zakupów\n1. mleko\n", "{a comment} *", "1-0"] {
        assert_eq!(RecordFile::new(text), Err(FileError::NoGame), "{text}");
    }
}

#[test]
fn each_limit_allows_its_most_and_no_more() {
    let text = |limit, size: usize| match limit {
        Limit::Nesting => format!("1. c3-d4 {}{} *", "(".repeat(size), ")".repeat(size)),
        Limit::Tags => "[Tag \"a\"]\n".repeat(size) + "*",
        Limit::GameSize => format!("{{{}}} c3-d4 *\n", "a".repeat(size - "{} c3-d4 *\n".len())),
        _ => {
            let moves = ["c1-d2 ", "b8-a7 ", "d2-c1 ", "a7-b8 "].into_iter().cycle().take(size);
            format!("[FEN \"W:WKc1:BKb8\"] {}*", moves.collect::<String>())
        }
    };
    for limit in [Limit::Nesting, Limit::Tags, Limit::GameSize, Limit::Plies] {
        record(&text(limit, limit.most()));
        let games = games(text(limit, limit.most() + 2) + "\n1. c3-d4 *");
        assert_eq!(games[0].as_ref().unwrap_err().fault, GameFault::Beyond(limit));
        assert!(games[1].is_ok(), "{limit:?}");
    }
}
