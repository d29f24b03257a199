//! What both games provide, so that one search and one perft serve them without dynamic calls.

use super::batch::{Batch, MoveSink};
use super::board::Board;
use super::moves::Move;
use super::outcome::Outcome;

/// The rules of one game.
pub(crate) trait Rules: Copy {
    /// So many plies without progress draw the game.
    fn quiet_limit(self) -> usize;

    /// Adds every legal move to `sink`, each once.
    fn generate(self, board: &Board, sink: &mut impl MoveSink);

    /// How many legal moves there are. `scratch` is left as it was.
    #[inline(always)]
    fn count(self, board: &Board, scratch: &mut Vec<Move>) -> usize {
        count_generated(self, board, scratch)
    }

    /// The board after a legal move.
    fn play(self, board: &Board, mv: Move) -> Board;

    /// The end that the board shows by itself, whatever came before.
    fn outcome(self, board: &Board) -> Option<Outcome>;

    /// Whether `mv` restarts the count towards [`Self::quiet_limit`]. No position repeats across
    /// such a move.
    fn is_progress(self, board: &Board, mv: Move) -> bool;
}

/// Counts the legal moves by generating them, and leaves `stack` as it was.
#[inline(always)]
pub(super) fn count_generated(rules: impl Rules, board: &Board, stack: &mut Vec<Move>) -> usize {
    let first = stack.len();
    let mut tally = Tally { unlisted: 0, stack };
    rules.generate(board, &mut tally);
    let count = tally.unlisted + stack.len() - first;
    stack.truncate(first);
    count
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

    #[inline(always)]
    fn add(&mut self, batch: impl Batch) {
        self.unlisted += batch.len();
    }
}
