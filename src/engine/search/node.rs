//! A position within the search.

use crate::rules::{Board, Move, Rules};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    /// Plies without progress.
    pub(super) quiet: usize,
    /// Plies from the root.
    pub(super) ply: usize,
}

impl Node {
    #[inline(always)]
    pub(super) fn after(&self, rules: impl Rules, mv: Move) -> Self {
        Self {
            board: rules.play(&self.board, mv),
            quiet: if rules.is_progress(&self.board, mv) { 0 } else { self.quiet + 1 },
            ply: self.ply + 1,
        }
    }
}

/// A hash of the board. With three words to mix, this is quicker than keeping a Zobrist key.
#[inline]
pub(super) fn key(board: &Board) -> u64 {
    let pieces = mix(board.own.0 ^ 0x243f_6a88_85a3_08d3, board.enemy.0 ^ 0x1319_8a2e_0370_7344);
    mix(pieces ^ 0xa409_3822_299f_31d0, board.kings.0 ^ 0x9e37_79b9_7f4a_7c15) ^ board.turn as u64
}

#[inline]
pub(super) fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}
