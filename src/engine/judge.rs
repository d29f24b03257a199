//! What the search needs to know of a game beyond its rules.

use super::score::Value;
use crate::rules::{Board, Rules};

/// One game's knowledge. Every value is that of the player to move.
pub(super) trait Judge {
    type Rules: Rules;

    fn rules(&self) -> Self::Rules;

    /// An estimate, smaller than [`DECIDED`](super::score::DECIDED), of a game that goes on.
    fn evaluate(&mut self, board: &Board) -> Value;

    /// The exact value, where a table has it, after `quiet` plies without progress. A forced end
    /// is counted in plies from this board.
    fn probe(&self, board: &Board, quiet: usize) -> Option<Value>;

    /// Whether the mover has captures that the search must follow beyond its depth.
    fn tension(&self, board: &Board) -> Tension;

    /// A lead at a shallow depth that is trusted to hold at `depth`, or `None` if none is.
    fn safe_lead(&self, depth: i32) -> Option<Value>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tension {
    Calm,
    MayCapture,
    MustCapture,
}

/// How much of its knowledge a judge uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Insight {
    /// What a beginner sees: little more than the number of pieces.
    Counting,
    /// The whole evaluation.
    Judgement,
    /// The exact tables too.
    Exact,
}
