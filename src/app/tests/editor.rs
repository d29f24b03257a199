//! The position editor.

use super::rig::Rig;
use crate::app::{Destination, Event, Highlight};
use crate::rules::{Piece, Side, Variant};

fn editor(variant: Variant) -> Rig {
    Rig::open(Destination::Editor(variant.start()))
}

fn piece(rig: &Rig, square: &str) -> Option<Piece> {
    rig.panel().scene.piece(square.parse().unwrap())
}

#[test]
fn arrows_and_enter_set_a_position_up_and_play_it() {
    let mut rig = editor(Variant::BOX);
    // Past the edge to "Clear the board", then a man on d4 and a black king on f6.
    rig.keys("→→→\n←←\n↑↑→\n\n\n\n");
    assert_eq!(piece(&rig, "f6"), Some(Piece::King(Side::Black)));
    rig.keys("→→↓↓↓↓→↓↓\n\n");
    assert_eq!(rig.fen(), "B:Wd4:BKf6");
}

#[test]
fn esc_and_enter_play_the_position_and_do_not_clear_it() {
    let mut rig = editor(Variant::BOX);
    assert_eq!(rig.keys("⎋\n\n").on_screen().position(), &Variant::BOX.start());
}

#[test]
fn it_says_what_makes_a_position_impossible_and_will_not_play_it() {
    let mut rig = editor(Variant::BOX);
    assert!(rig.choose("d4").says().ends_with("White has more than 12 pieces."));
    assert!(rig.choose("e4").says().contains("light square"));
    assert!(rig.pick("Clear").choose("b8").says().ends_with("stands on its crowning row."));
    assert_eq!(rig.panel().scene.highlight("b8".parse().unwrap()), Some(Highlight::Victim));
    assert!(rig.pick("Play").says().starts_with("This position cannot be"));
    assert!(rig.choose("b8").pick("Play").says().ends_with("the game is already over."));

    let mut rig = editor(Variant::LIS);
    assert!(rig.choose("d4").says().ends_with("there must be one fox, not 0."));
    assert_eq!(piece(rig.choose("d7 d6"), "d7"), Some(Piece::Fox));
    assert_eq!(piece(&rig, "d6"), Some(Piece::Goose));
}

#[test]
fn a_position_is_pasted_or_typed_as_a_fen_or_as_lists() {
    let mut rig = editor(Variant::BOX);
    rig.send(Event::Paste("Białe: a1, c3\nCzarne: b6".into()));
    assert_eq!((piece(&rig, "b6"), piece(&rig, "h8")), (Some(Piece::Man(Side::Black)), None));
    assert!(
        rig.send(Event::Paste("W:Wa1:Bz9".into())).says().starts_with("The board is unchanged")
    );
    assert_eq!(piece(rig.burst("W:WKe5:Bh8"), "e5"), Some(Piece::King(Side::White)));
    assert_eq!(piece(rig.keys("u"), "b6"), Some(Piece::Man(Side::Black)));

    rig.pick("Type").keys("B:Wd4:Bc1,d1,e1,c2,z\n").pick("Type").keys("⌫d2\n");
    assert_eq!(rig.pick("Play").keys("\n").on_screen().variant(), Variant::LIS);
    assert_eq!(rig.fen(), "B:Wd4:Bc1,d1,e1,c2,d2");
}

#[test]
fn the_fen_is_copied() {
    let mut rig = editor(Variant::BOX);
    rig.pick("Clear").choose("a1 h6 h6").pick("Copy");
    assert_eq!(rig.copied.as_deref(), Some("W:Wa1:Bh6"));
}

#[test]
fn the_rules_are_chosen_for_the_position() {
    let mut rig = editor(Variant::BOX);
    rig.pick("Game and rules")
        .pick("Rules")
        .pick("Huffing")
        .pick("Back to")
        .pick("Play")
        .keys("\n");
    assert_eq!(rig.on_screen().variant().to_string(), "classic huffing");
}

#[test]
fn leaving_asks_only_if_something_would_be_lost() {
    assert!(editor(Variant::BOX).keys("⌫").says().starts_with("Learn to play"));
    assert!(editor(Variant::BOX).choose("d4").keys("⌫").says().starts_with("Leave?"));

    let mut rig = Rig::open(Destination::NewPosition(Variant::BOX));
    assert!(!rig.keys("\nq").has_quit && !rig.keys("n").has_quit);
    assert_eq!((piece(&rig, "d4"), piece(&rig, "a1")), (Some(Piece::Man(Side::White)), None));
    assert!(rig.keys("qy").has_quit && editor(Variant::BOX).keys("q").has_quit);
}
