//! Counting move sequences, the usual proof of a move generator.

use super::board::Board;
use super::direction::Direction;
use super::generator::{MoveSink, Rules};
use super::moves::Move;
use super::square::Square;
use super::square_set::SquareSet;

pub(super) fn perft(rules: impl Rules, board: &Board, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => count_moves(rules, board, &mut Vec::new()),
        _ => descend(rules, board, depth, &mut Vec::new()),
    }
}

/// `stack` holds the moves of every ply above; each ply leaves it as it found it.
fn descend(rules: impl Rules, board: &Board, depth: u8, stack: &mut Vec<Move>) -> u64 {
    let first = stack.len();
    rules.generate(board, stack);
    let mut leaves = 0;
    for index in first..stack.len() {
        let next = rules.play(board, stack[index]);
        leaves += if depth == 2 {
            count_moves(rules, &next, stack)
        } else {
            descend(rules, &next, depth - 1, stack)
        };
    }
    stack.truncate(first);
    leaves
}

#[inline(always)]
fn count_moves(rules: impl Rules, board: &Board, stack: &mut Vec<Move>) -> u64 {
    let first = stack.len();
    let mut tally = Tally { unlisted: 0, stack };
    rules.generate(board, &mut tally);
    let count = tally.unlisted + stack.len() - first;
    stack.truncate(first);
    count as u64
}

/// Counts the moves that come as sets, and lists only the rest.
struct Tally<'a> {
    unlisted: usize,
    stack: &'a mut Vec<Move>,
}

impl MoveSink for Tally<'_> {
    fn list(&mut self) -> &mut Vec<Move> {
        self.stack
    }

    fn steps(&mut self, _: Direction, landings: SquareSet) {
        self.unlisted += landings.len();
    }

    fn jumps(&mut self, _: Direction, landings: SquareSet) {
        self.unlisted += landings.len();
    }

    fn slides(&mut self, _: Square, landings: SquareSet) {
        self.unlisted += landings.len();
    }
}
