//! Each kind of refusal, in the situation that calls for it.

use plansza::rules::{Refusal, Square, SquareSet};

use crate::position;

const FOX: &str = "W:Wd4:Bc1,d2,d3,b4,c4,e4,f5";
const GEESE: &str = "B:Wd4:Bc1,d1,e1,c2,d2,e2,d3";

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> SquareSet {
    names.split(' ').map(square).collect()
}

fn refusal(rules: &str, fen: &str, path: &str) -> Option<Refusal> {
    position(rules, fen).refusal(&path.split(' ').map(square).collect::<Vec<_>>())
}

/// The message must name every square and count that the refusal holds.
#[track_caller]
fn assert_refused(rules: &str, fen: &str, path: &str, expected: Refusal, words: &str) {
    assert_eq!(refusal(rules, fen, path), Some(expected), "{rules} {fen}: {path}");
    assert!(expected.to_string().contains(words), "{expected}");
}

#[test]
fn only_a_piece_that_can_move_is_picked_up() {
    let fen = "W:Wa1,b2:Bh8";
    assert_refused("box", fen, "b1", Refusal::LightSquare(square("b1")), "b1 is a light");
    assert_refused("box", fen, "d4", Refusal::NoPiece(square("d4")), "no piece on d4");
    assert_refused("box", fen, "h8", Refusal::NotYours(square("h8")), "h8 is your opponent's");
    assert_refused("box", fen, "a1", Refusal::Stuck(square("a1")), "a1 has nowhere");
    assert_refused("lis", GEESE, "a1", Refusal::OffTheCross(square("a1")), "a1 is not a point");
    assert_refused("lis", GEESE, "d1", Refusal::Stuck(square("d1")), "d1 has nowhere");
}

#[test]
fn men_and_kings_keep_to_their_steps() {
    let fen = "W:WKa1,c3,b4:Be5,f6";
    assert_refused("box", fen, "c3 c4", Refusal::LightSquare(square("c4")), "c4 is a light");
    assert_refused("box", fen, "c3 b4", Refusal::Occupied(square("b4")), "b4 is not free");
    assert_refused("box", fen, "c3 c5", Refusal::NotDiagonal, "diagonally");
    assert_refused("box", fen, "c3 d2", Refusal::Backward, "men do not step back");
    assert_refused("box", "B:Wa1:Bf6", "f6 g7", Refusal::Backward, "men do not step back");
    assert_refused("box", fen, "b4 d6", Refusal::TooFar, "too far");
    assert_refused("box", fen, "b4 c5 d6", Refusal::TooFar, "too far");
    assert_refused("box", fen, "c3 a5", Refusal::JumpsOwnPiece, "your own piece");
    assert_refused("box", fen, "a1 d4", Refusal::JumpsOwnPiece, "your own piece");
    assert_refused("box", "W:WKa1:Be5,f6", "a1 g7", Refusal::JumpsTwo, "not two");
}

#[test]
fn a_capture_must_be_made_unless_there_is_huffing() {
    let fen = "W:Wa1,c3,e3:Bd4";
    let both = Refusal::MustCapture(squares("c3 e3"));
    for (rules, huffing) in [("box", "box huffing"), ("classic", "classic huffing")] {
        assert_refused(rules, fen, "a1 b2", both, "c3 or e3 must capture");
        assert_refused(rules, fen, "c3 b4", Refusal::MustCapture(squares("c3")), "c3 must");
        assert_eq!([refusal(huffing, fen, "a1 b2"), refusal(huffing, fen, "c3 b4")], [None; 2]);
    }
}

#[test]
fn a_capture_must_be_finished() {
    for rules in ["box", "classic", "box huffing", "classic huffing"] {
        for path in ["c3 e5", "c3 e5 f6"] {
            let expected = Refusal::MustGoOn(square("e5"));
            assert_refused(rules, "W:Wc3:Bd4,d6", path, expected, "go on from e5");
        }
    }
}

#[test]
fn classic_asks_the_most_of_every_piece() {
    let fen = "W:Wa3,g3:Bb4,b6,f4";
    let expected = Refusal::MustTakeMost { pieces: squares("a3"), count: 2 };
    assert_refused("classic", fen, "g3 e5", expected, "a3 can take 2");
    assert_refused("classic huffing", fen, "g3 e5", expected, "a3 can take 2");
    assert_eq!(refusal("box", fen, "g3 e5"), None);
}

#[test]
fn the_box_asks_the_most_of_a_king_only() {
    let expected = Refusal::KingMustTakeMost { king: square("c3"), count: 2 };
    assert_refused("box", "W:WKc3:Bb4,d4,d6", "c3 a5", expected, "the king on c3 can take 2");
    assert_refused("box", "W:WKc3:Bd4,d6", "c3 f6", expected, "the king on c3 can take 2");
    assert_eq!(refusal("box", "W:Wc3:Bb4,d4,d6", "c3 a5"), None);
}

#[test]
fn the_fox_steps_or_jumps_along_the_lines() {
    assert_refused("lis", FOX, "d4 e5", Refusal::NotAlongALine, "never diagonally");
    assert_refused("lis", FOX, "d4 d6", Refusal::TooFar, "too far");
    assert_refused("lis", FOX, "d4 d2", Refusal::Occupied(square("d2")), "d2 is not free");
    assert_refused("lis", FOX, "d4 a4", Refusal::JumpsTwo, "not two");
    assert_refused("lis", FOX, "d4 f4 g4", Refusal::JumpOrStop, "jump again or stop");
    assert_eq!([refusal("lis", FOX, "d4 d5"), refusal("lis", FOX, "d4 f4")], [None; 2]);
}

#[test]
fn geese_only_step() {
    assert_refused("lis", GEESE, "d3 d5", Refusal::GeeseDoNotJump, "geese do not jump");
    assert_refused("lis", GEESE, "d3 b3", Refusal::TooFar, "too far");
    assert_refused("lis", GEESE, "d3 e4", Refusal::NotAlongALine, "never diagonally");
    assert_refused("lis", GEESE, "c2 b2", Refusal::OffTheCross(square("b2")), "b2 is not a point");
}

#[test]
fn forward_only_stops_a_man_going_back() {
    for rules in ["english", "classic forward-only"] {
        for path in ["d4 e3", "d4 b2"] {
            assert_refused(rules, "W:Wd4:Bc3", path, Refusal::ForwardOnly, "only forward");
        }
        assert_refused(rules, "W:Wc3:Bd4,f4", "c3 e5 g3", Refusal::ForwardOnly, "only forward");
    }
}

#[test]
fn a_short_king_neither_slides_nor_captures_from_afar() {
    for rules in ["english", "box short-kings"] {
        for (fen, path) in
            [("W:WKa1:Bd4", "a1 c3"), ("W:WKa1:Bd4", "a1 e5"), ("W:WKc3:Bd4", "c3 f6")]
        {
            assert_refused(rules, fen, path, Refusal::ShortKing, "steps one square");
        }
    }
}

#[test]
fn a_russian_king_lands_where_it_can_go_on() {
    let expected = Refusal::MustLandOn(squares("e5"));
    assert_refused("russian", "W:WKa1:Bc3,f4", "a1 d4", expected, "must land on e5");
    assert_refused("russian", "W:Wb6:Bc7,f6", "b6 d8", Refusal::MustGoOn(square("d8")), "from d8");
}

#[test]
fn an_optional_capture_obliges_no_piece_until_it_is_begun() {
    let (rules, fen) = ("box optional-capture", "W:Wa1,b2,c3:Bd4,d6");
    assert_eq!(refusal(rules, fen, "c3 b4"), None);
    assert_refused(rules, fen, "a1", Refusal::Stuck(square("a1")), "a1 has nowhere");
    assert_refused(rules, fen, "c3 e5", Refusal::MustGoOn(square("e5")), "go on from e5");
}

#[test]
fn a_house_rule_of_fox_and_geese_is_named() {
    let (flock, ring) = ("B:Wd6:Bc1,d1,c3,d4,e3", "W:Wc3:Bd3,e4,c1,d1");
    for (rules, fen, path, expected) in [
        ("lis", flock, "d4 e5", Refusal::NotAlongALine),
        ("lis diagonals", flock, "d1 e2", Refusal::NoLine),
        ("lis forward-only", flock, "d4 d3", Refusal::GooseGoesBack),
        ("lis diagonals forward-only", flock, "c3 d2", Refusal::GooseGoesBack),
        ("lis forward-only", "B:Wd6:Bc1,d1,a5,b5", "a5", Refusal::GooseGoesBack),
        ("lis must-capture", ring, "c3 c4", Refusal::FoxMustCapture),
        ("lis must-capture", ring, "c3 e3", Refusal::FoxMustGoOn("e3".parse().unwrap())),
    ] {
        let path = Vec::from_iter(path.split(' ').map(|square| square.parse().unwrap()));
        assert_eq!(position(rules, fen).refusal(&path), Some(expected), "{rules} {path:?}");
    }
}
