//! Arrows and Enter.

use fastrand::Rng;

use super::rig::{Rig, new_game, options, settings};
use crate::app::board::fewest_keys;
use crate::app::{CursorStyle, Highlight, Setting};
use crate::game::Game;
use crate::record::write_fen;
use crate::rules::{Setup, Side, Square, Variant};
use crate::text::Lang;

fn played(rules: &str, fen: &str, keys: &str) -> String {
    let mut rig = Rig::game(rules, fen);
    let game = rig.keys(keys).on_screen();
    game.turns().last().map(|it| game.start().route(it.as_move()).to_string()).unwrap_or_default()
}

#[test]
fn with_an_empty_hand_an_arrow_goes_to_the_nearest_piece_that_can_move() {
    let mut rig = Rig::game("box", "W:Wa1,b2,g1,c3,e5,g3:Bb8");
    let visited = ["→", "↓", "↓", "←", "↑", "↑", "↑"].map(|key| rig.keys(key).cursor());
    assert_eq!(visited, ["g3", "g1", "g1", "b2", "c3", "e5", "e5"]);
}

#[test]
fn with_huffing_the_arrows_visit_every_piece() {
    let mut rig = Rig::game("box huffing", "W:Wa1,b2,h4:Bg5,b8");
    assert_eq!(["↓", "→", "→"].map(|key| rig.keys(key).cursor()), ["a1", "b2", "h4"]);
}

#[test]
fn with_a_piece_in_hand_the_arrows_point_from_it() {
    let (king, jump) = ("W:WKd4:Bh2", "W:Wc3:Bb4,d4");
    let open = "W:Wd4:Bc1,d1,e1,a3";
    for (rules, fen, keys, expected) in [
        ("box", "", "\n\n", "c3-b4"),
        ("box", "", "\n↑→\n", "c3-d4"),
        ("box", "", "\n→↑\n", "c3-d4"),
        ("box", "", "\n←↑\n", "c3-b4"),
        ("box", "", "\n→\n", "c3-d4"),
        ("box", "", "\n→←\n", "c3-b4"),
        ("box", "", "f\n↓←\n", "c3-d4"),
        ("box", jump, "\n↑→\n", "c3xe5"),
        ("box", jump, "\n↑→↑→\n", "c3xe5"),
        ("box", king, "\n↑→↑→↑→\n", "d4-g7"),
        ("box", king, "\n←←↓↓\n", "d4-b2"),
        ("box", king, "\n↑→→→←\n", "d4-f6"),
        ("box", "W:WKa1:Bc3,h2", "\n→→\n", "a1xe5"),
        ("box", "W:WKa1:Bc3,h2", "\n↑→↑→↑→↑→\n", "a1xe5"),
        ("lis", "", "\n\n", "b3-b4"),
        ("lis", "", "→\n↑\n", "c3-c4"),
        ("lis", "W:Wd4:Bd3,c1,d1,e1,a3", "\n↓\n", "d4xd2"),
        ("lis", "W:Wd4:Bd3,c1,d1,e1,a3", "\n←→\n", "d4-e4"),
        ("lis diagonals", open, "\n↑\n", "d4-d5"),
        ("lis diagonals", open, "\n↑→\n", "d4-e5"),
        ("lis diagonals", open, "\n→↑\n", "d4-e5"),
        ("lis diagonals", open, "\n←↓\n", "d4-c3"),
        ("lis diagonals", open, "\n↑→→\n", "d4-e4"),
        ("lis diagonals", open, "\n↑→↓\n", "d4-e4"),
        ("lis diagonals", open, "\n↑→←\n", "d4-d5"),
        ("lis diagonals", open, "\n↑↓\n", "d4-d3"),
        ("lis diagonals", open, "f\n↑→\n", "d4-c3"),
        ("lis diagonals", "W:Wd4:Be5,c1,d1,e1", "\n↑→\n", "d4-e4"),
        ("lis diagonals", "W:Wc3:Bd4,c1,d1,e1", "\n→↑\n", "c3xe5"),
    ] {
        assert_eq!(played(rules, fen, keys), expected, "{rules} {fen} {keys:?}");
    }
}

#[test]
fn an_arrow_that_leads_nowhere_puts_the_piece_back_or_stops_the_fox() {
    let mut rig = Rig::game("box", "W:Wa3:Bh8");
    assert!(rig.keys("\n←").says().ends_with("Enter stays on a3."));
    assert_eq!(rig.keys("\n").marked(Highlight::InHand), "");
    assert_eq!(played("lis", "W:Wc3:Bc1,d1,e1,d3,e4", "\n→\n←\n"), "c3xe3");
}

#[test]
fn an_arrow_towards_a_forbidden_step_names_the_rule() {
    for (rules, fen, keys, rule) in [
        ("lis forward-only", "B:Wd6:Bc4,d4,e4,b4,f4", "\n↓", "forward only"),
        ("lis must-capture", "W:Wd4:Bd5,a3,b3,g3,e1", "\n←", "must"),
        ("box", "W:Wc3:Bh8", "\n↓", "back"),
        ("box", "W:Wc3:Bh8", "f\n↑", "back"),
    ] {
        let said = Rig::game(rules, fen).keys(keys).says();
        assert!(said.contains(rule), "{rules}: {said}");
    }
}

#[test]
fn a_setting_keeps_the_cursor_that_goes_square_by_square() {
    let mut settings = settings(Lang::En);
    settings.set(Setting::Cursor(CursorStyle::Squares));
    let mut rig = Rig::new(new_game("box", ""), options(), settings);
    assert_eq!(["↑", "f↑", "l"].map(|keys| rig.keys(keys).cursor()), ["c4", "c3", "b3"]);
}

#[test]
fn undo_a_hint_a_question_and_a_rematch_need_no_other_keys() {
    let mut rig = Rig::game("box", "");
    assert_eq!(rig.keys("\n\n↓↓↓\n↓\n").on_screen().turns().len(), 0, "the menu's undo");
    assert!(rig.keys("↓↓\n↓↓\n").job.is_some(), "the menu's hint");
    assert_eq!(rig.keys("↓↓\n").pick("Resign").keys("←\n").on_screen().result().to_string(), "0-1");
    assert!(rig.keys("→→\n").job.is_some(), "the review");
    assert!(rig.keys("\n").pick("Leave the replay").keys("←←\n").says().starts_with("Rematch"));
}

/// Pieces strewn at random make longer captures and odder clusters than play does.
fn any_game(variant: Variant, rng: &mut Rng) -> Option<Game> {
    let mut squares: Vec<Square> = variant.squares().into_iter().collect();
    rng.shuffle(&mut squares);
    let mut setup = Setup::new(*rng.choice(&Side::BOTH)?);
    for side in Side::BOTH {
        for square in squares.drain(..rng.usize(1..=variant.most_pieces(side))) {
            let is_king = variant.set().is_some() && (square.rank() % 7 == 0 || rng.u8(..4) == 0);
            if is_king { setup.put_king(side, square) } else { setup.put(side, square) }.ok()?;
        }
    }
    variant.set_up(&setup).ok().map(Game::new)
}

#[test]
fn every_legal_move_can_be_played_by_arrows_and_enter() {
    let mut rng = Rng::with_seed(10);
    let variants: Vec<_> = Variant::all().collect();
    let of_lis = Vec::from_iter(Variant::all().filter(|it| it.set().is_none()));
    let mut longest = 0;
    for round in 0..400 {
        let variant = if round % 4 == 0 {
            *rng.choice(&of_lis).unwrap()
        } else {
            *rng.choice(&variants).unwrap()
        };
        let Some(game) = any_game(variant, &mut rng) else { continue };
        let keys = fewest_keys(&game, round % 3 == 0);
        for mv in game.position().legal_moves() {
            assert!(keys.contains_key(&mv), "{variant} {} {mv:?}", write_fen(game.position()));
            longest = longest.max(mv.captured().len());
        }
    }
    assert!(longest >= 4, "{longest}");
}
