//! Positions as lists of pieces, in every form of FEN, and under every numbering.

use plansza::record::write_fen;
use plansza::rules::Variant;

use crate::{only_game, record};

#[test]
fn lists_of_pieces_give_a_position_alone_and_in_a_record() {
    for lists in [
        "White: a3, c3, king e1\nBlack: b6, h6\nBlack to move",
        "Black to play and win.\nWhite (3): men on a3 and c3, king on e1. Black (2): b6, h6.",
        "Black men: 9, 12\nWhite men: 21-22; kings: 31\nBlack moves",
        "Białe: a3, c3, De1\n\nCzarne: b6,\nh6\n\nRuch czarnych",
        "Białe – damka e1, piony a3 c3; czarne – b6 h6. Zaczynają czarne.",
        "Białe: K e1, a3, c3\nCzarne (na posunięciu): b6, h6",
        "Белые: дамка е1, простые аЗ, с3 (3).\nЧёрные: b6, h6 (2).\nХод чёрных.",
        "Белые: Дe1, a3, c3\nЧерные: b6, h6\nЧерные начинают и выигрывают",
        "W: a3, c3, Ke1\nB: b6, h6\nBlack to move",
        "B: a3, c3, De1\nCz: b6, h6\nRuch czarnych",
        "Brancas: a3, c3; dama: e1\nPretas: b6, h6\nJogam as pretas",
    ] {
        let expected = "B:WKe1,a3,c3:Bb6,h6";
        assert_eq!(Variant::BOX.read_fen(lists).map(|it| write_fen(&it)).as_deref(), Ok(expected));
        for text in [
            format!("Zadanie 5\n{lists}\n1... b6-a5 2. c3-d4"),
            format!("[White \"A\"]\n{lists} 1... b6-a5 2. c3-d4"),
        ] {
            let game = record(&text).game;
            assert_eq!((&*write_fen(game.start()), game.turns().len()), (expected, 2), "{text}");
        }
    }
    let captioned = record("Diagram 5. Białe: a3, c3. Czarne: b6.\n1. c3-d4").game;
    assert_eq!(write_fen(captioned.start()), "W:Wa3,c3:Bb6");
    let fox = Variant::LIS.read_fen("Lis: d4. Gęsi: c1, d1, e1, c2").unwrap();
    assert_eq!(write_fen(&fox), "B:Wd4:Bc1,d1,e1,c2");
}

#[test]
fn a_slip_in_a_list_is_named_and_a_name_is_no_list() {
    for (black, cause) in [("b6, f9", "\"f9\" is not a square"), ("b6, tuż h6", "\"tuż\" is not")]
    {
        let error = only_game(&format!("Białe: a3, c3\nCzarne: {black}\n1. c3-d4")).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert_eq!(record("Białe: Gracz 1\nCzarne: Gracz 2\n1. c3-d4").players.black.name, "Gracz 2");
}

#[test]
fn the_first_move_tells_whose_turn_it_is() {
    for position in ["[FEN \"?:Wa3:Bb6:We3.\"]", "White: a3, e3\nBlack: b6\n"] {
        for (moves, turn) in [("1. e3-d4", 'W'), ("1. b6-a5", 'B'), ("*", 'W')] {
            let game = record(&format!("{position}{moves}")).game;
            assert_eq!(write_fen(game.start()), format!("{turn}:Wa3,e3:Bb6"));
        }
    }
}

#[test]
fn the_game_type_says_how_the_squares_are_numbered() {
    for (fields, mv) in [
        ("N0,0", "10-14"),
        ("N1,0", "11-15"),
        ("N2", "22-18"),
        ("N3,0", "23-19"),
        ("N2,1", "23-19"),
    ] {
        let game = record(&format!("[GameType \"26,W,8,8,{fields}\"] 1. {mv}")).game;
        assert_eq!(game, record("1. c3-d4").game, "{fields}");
    }
    assert_eq!(record("[GameType \"21,B,8,8,N1,0\"] 1. 11-15").game, record("1. f6-e5").game);
}
