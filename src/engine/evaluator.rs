//! What the search needs to know of a game beyond its rules.

use super::score::Value;
use crate::rules::{Board, Rules};

/// One game's knowledge. Every value is that of the player to move.
pub(super) trait Evaluator {
    type Rules: Rules;

    fn rules(&self) -> Self::Rules;

    /// An estimate, smaller than [`DECIDED`](super::score::DECIDED), of a game that goes on.
    fn evaluate(&mut self, board: &Board) -> Value;

    /// The exact value, where a table has it, after `quiet` plies without progress. A forced end
    /// is counted in plies from this board.
    fn probe(&self, board: &Board, quiet: usize) -> Option<Value>;

    /// Whether the mover has captures that the search must follow beyond its depth.
    fn captures(&self, board: &Board) -> Captures;

    fn pruning(&self) -> Pruning;
}

/// How readily a selective search cuts a line short by its estimates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pruning {
    None,
    /// ProbCut, where a shallow search shows a clear lead.
    Conservative,
    /// ProbCut by a smaller lead, and for lines that are far behind too. Also futility pruning.
    Aggressive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Captures {
    None,
    Optional,
    Forced,
}

/// How much of its knowledge an evaluator uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Knowledge {
    /// What a beginner sees: little more than the number of pieces.
    Material,
    /// The whole evaluation.
    Evaluation,
    /// The exact tables too.
    Tables,
}
