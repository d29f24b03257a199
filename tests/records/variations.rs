//! Variations are read as moves, and written back whole.

use plansza::record::write_game;

use crate::{record, warnings};

#[track_caller]
fn moves_of(text: &str) -> String {
    let written = write_game(&record(text));
    written.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn variations_keep_their_nesting_marks_and_comments() {
    let moves = "1. c3-d4 {a} ({b} 1. g3-h4! (1. a3-b4) 1... b6-a5 (1... h6-g5?? {[%emt 0:00:01] c}) \
                 2. c3-d4) (1. e3-f4) 1... f6-e5 (1... b6-c5 2. d4xb6) 2. d4xf6 *";
    assert_eq!((moves_of(moves).as_str(), warnings(moves).len()), (moves, 0));
    assert_eq!(record(moves).notes[&1].variations.len(), 2);
}

#[test]
fn a_variation_is_put_beside_the_move_that_it_replaces() {
    for (given, written) in [
        ("1. c3-d4 (1... b6-a5) f6-e5", "1. c3-d4 f6-e5 (1... b6-a5) *"),
        ("1. c3-d4 f6-e5 (1. g3-h4)", "1. c3-d4 (1. g3-h4) 1... f6-e5 *"),
        ("(1. g3-h4) 1. c3-d4", "1. c3-d4 (1. g3-h4) *"),
        ("1. c3-d4 (1... b6-a5!)", "1. c3-d4 (1. c3-d4 b6-a5!) *"),
        ("1. 11-15 (1. 9-14 % :)\n22-17 1-0)", "1. 11-15 (1. 9-14 22-17 {1-0}) *"),
    ] {
        assert_eq!(moves_of(given), written);
    }
}

#[test]
fn an_illegal_variation_is_kept_as_a_comment_with_a_warning() {
    let text = "1. c3-d4 (1. g3-h4\n(1. a3-a4 b6-a5)) f6-e5";
    assert_eq!(moves_of(text), "1. c3-d4 (1. g3-h4 {(1. a3-a4 b6-a5)}) 1... f6-e5 *");
    let [warning] = &warnings(text)[..] else { panic!("there should be one warning") };
    assert!(warning.starts_with("2: a variation is kept as a comment: a3-a4: "), "{warning}");
}

#[test]
fn prose_in_parentheses_is_a_comment_without_a_warning() {
    for prose in ["(lepiej 1. g3-h4)", "(50% partii)", "(0:12)", "(2025)", "(12)"] {
        let text = format!("1. c3-d4 {prose} f6-e5");
        assert_eq!((&*record(&text).notes[&1].comment, warnings(&text).len()), (prose, 0));
    }
}
