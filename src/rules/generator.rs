//! What both games provide, so that one search and one perft serve them without dynamic calls.

use super::batch::Batch;
use super::board::Board;
use super::moves::Move;
use super::outcome::Outcome;

/// The rules of one game.
pub(crate) trait Rules: Copy {
    /// So many plies without progress draw the game.
    fn quiet_limit(self) -> usize;

    /// Adds every legal move to `sink`, each once.
    fn generate(self, board: &Board, sink: &mut impl MoveSink);

    /// The board after a legal move.
    fn play(self, board: &Board, mv: Move) -> Board;

    /// The end that the board shows by itself, whatever came before.
    fn outcome(self, board: &Board) -> Option<Outcome>;

    /// Whether `mv` restarts the count towards [`Self::quiet_limit`]. No position repeats across
    /// such a move.
    fn is_progress(self, board: &Board, mv: Move) -> bool;
}

/// Where a generator puts its moves.
pub(crate) trait MoveSink {
    /// The list for moves that come one by one.
    fn list(&mut self) -> &mut Vec<Move>;

    /// Takes simple moves together, which a sink may count or play without listing them.
    fn add(&mut self, batch: impl Batch);
}

impl MoveSink for Vec<Move> {
    fn list(&mut self) -> &mut Vec<Move> {
        self
    }

    #[inline(always)]
    fn add(&mut self, batch: impl Batch) {
        batch.visit(self);
    }
}
