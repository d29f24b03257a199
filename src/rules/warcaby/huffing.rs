//! The leaflet's penalty for not capturing.

use std::cmp::Reverse;

use super::{captures, generate_steps};
use crate::rules::board::Board;
use crate::rules::moves::Move;

/// Adds the quiet moves of a position in which a capture is on, each with the piece it loses.
#[inline(never)]
pub(super) fn generate(board: &Board, moves: &mut Vec<Move>) {
    let capturers = captures::capturers(board);
    let most_guilty = if capturers.len() == 1 {
        capturers.first()
    } else {
        capturers.into_iter().max_by_key(|&piece| {
            (captures::longest_capture(board, piece), board.kings.contains(piece), Reverse(piece))
        })
    };
    let Some(most_guilty) = most_guilty else { return };

    let first = moves.len();
    generate_steps(board, moves);
    for mv in &mut moves[first..] {
        *mv = mv.huffing(if capturers.contains(mv.from()) { mv.to() } else { most_guilty });
    }
}
