//! Counting move sequences, the usual proof of a move generator.

use multiversion::multiversion;

use super::batch::MoveSink;
use super::board::Board;
use super::generator::Rules;
use super::moves::Move;

pub(super) fn perft(rules: impl Rules, board: &Board, depth: u8) -> u64 {
    count(rules, board, depth, &mut Vec::new())
}

/// `stack` holds the listed moves of every ply above; each ply leaves it as it found it.
#[multiversion(targets("x86_64+popcnt+bmi1+bmi2"))]
fn count<R: Rules>(rules: R, board: &Board, depth: u8, stack: &mut Vec<Move>) -> u64 {
    match depth {
        0 => 1,
        1 => rules.count(board, stack) as u64,
        2 => Descent::<_, true> { rules, board: *board, depth, stack, leaves: 0 }.run(),
        _ => Descent::<_, false> { rules, board: *board, depth, stack, leaves: 0 }.run(),
    }
}

/// Plays each move as it comes. Most are played in the `LAST` descent, which has a copy of its
/// own with the counting inlined.
struct Descent<'a, R, const LAST: bool> {
    rules: R,
    board: Board,
    depth: u8,
    stack: &'a mut Vec<Move>,
    leaves: u64,
}

impl<R: Rules, const LAST: bool> Descent<'_, R, LAST> {
    #[inline(always)]
    fn run(mut self) -> u64 {
        let (first, board) = (self.stack.len(), self.board);
        self.rules.generate(&board, &mut self);
        for index in first..self.stack.len() {
            self.meet(self.stack[index]);
        }
        self.stack.truncate(first);
        self.leaves
    }
}

impl<R: Rules, const LAST: bool> MoveSink for Descent<'_, R, LAST> {
    fn list(&mut self) -> &mut Vec<Move> {
        self.stack
    }

    #[inline(always)]
    fn meet(&mut self, mv: Move) {
        let next = self.rules.play(&self.board, mv);
        self.leaves += if LAST {
            self.rules.count(&next, self.stack) as u64
        } else {
            count(self.rules, &next, self.depth - 1, self.stack)
        };
    }
}
