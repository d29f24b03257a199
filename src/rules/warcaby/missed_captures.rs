//! Steps made while a capture is on, and the leaflet's penalty for them.

use std::cmp::Reverse;

use super::{WarcabyRules, captures, generate_steps};
use crate::rules::board::Board;
use crate::rules::house_rule::HouseRule;
use crate::rules::moves::Move;

/// Adds the quiet moves of a position in which a capture is on.
#[inline(never)]
pub(super) fn generate(rules: WarcabyRules, board: &Board, moves: &mut Vec<Move>) {
    let first = moves.len();
    generate_steps(rules, board, moves);
    if rules.has(HouseRule::Huffing) {
        huff(rules, board, &mut moves[first..]);
    }
}

/// Gives each step the piece that it loses.
fn huff(rules: WarcabyRules, board: &Board, steps: &mut [Move]) {
    let capturers = rules.capturers(board);
    let most_guilty = if capturers.len() == 1 {
        capturers.first()
    } else {
        capturers.into_iter().max_by_key(|&piece| {
            let longest = captures::longest_capture(rules, board, piece);
            (longest, board.kings.contains(piece), Reverse(piece))
        })
    };
    let Some(most_guilty) = most_guilty else { return };
    for mv in steps {
        *mv = mv.huffing(if capturers.contains(mv.from()) { mv.to() } else { most_guilty });
    }
}
