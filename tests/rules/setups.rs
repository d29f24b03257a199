//! Positions set up from a FEN.

use plansza::record::write_fen;
use plansza::rules::Variant;

use crate::position;

#[track_caller]
fn message(rules: &str, fen: &str) -> String {
    rules.parse::<Variant>().unwrap().read_fen(fen).unwrap_err().to_string()
}

#[test]
fn an_impossible_position_has_its_fault_named() {
    for (rules, fen, expected) in [
        ("box", "W:Wb1:Bh8", "b1 is a light square"),
        ("box", "W:Wc3,Kc3:Bh8", "c3 is given twice"),
        ("box", "W:Wc3:B22", "c3 is given twice"),
        ("box", "W:Wb8:Bh6", "the man on b8 stands on its crowning row"),
        ("classic", "W:Wc3:Ba1", "the man on a1 stands on its crowning row"),
        ("box", "W:W20-32:B1", "White has more than 12 pieces"),
        ("box", "W:W32:B1-13", "Black has more than 12 pieces"),
        ("box", "W:W:B", "the board is empty"),
        ("lis", "B:Wd4,d5:Bc1,d1,e1,c2", "there must be one fox, not 2"),
        ("lis", "B:W:Bc1,d1,e1,c2", "there must be one fox, not 0"),
        ("lis", "B:Wd4:Ba1", "a1 is not a point of the cross"),
        ("lis", "B:Wh4:Bc1", "h4 is not a point of the cross"),
        ("lis", "B:WKd4:Bc1", "d4 has a king, and Fox and Geese has none"),
        (
            "lis",
            "B:Wd4:Bc1,d1,e1,c2,d2,e2,a3,b3,c3,d3,e3,f3,g3,a4,g4,a5,g5,b5",
            "Black has more than 17 pieces",
        ),
    ] {
        assert_eq!(message(rules, fen), expected, "{fen}");
    }
}

#[test]
fn an_item_that_is_no_square_is_quoted() {
    for item in ["i9", "c0", "c33", "0", "33", "9-5", "K", "ż"] {
        let expected = format!("\"{item}\" is not a square of this board");
        assert_eq!(message("box", &format!("W:W{item}:Bh8")), expected);
    }
    assert_eq!(message("lis", "B:Wd4:B1"), "\"1\" is not a square of this board");
}

#[test]
fn a_text_of_another_shape_gets_an_example() {
    for fen in ["", "W", "W:Wa1", "X:Wa1:Bh8", "W:Wa1:Wc3", "W:a1:h8", "8/8 w"] {
        assert!(message("box", fen).starts_with("a position looks like W:Wa1,Kc3:Bh8"), "{fen}");
    }
}

#[test]
fn a_position_has_many_spellings_and_is_written_in_one() {
    for fen in
        ["w:wkC3,A1:bH8", " W : B h8 : W a1 , K c3 , .", "W:WK22,29-29:B04:H0:F1", "?:Wa1:Bh8:WKc3"]
    {
        assert_eq!(write_fen(&position("box", fen)), "W:Wa1,Kc3:Bh8");
    }
    assert_eq!(write_fen(&position("box", "B:Wa1")), "B:Wa1:B");
}
