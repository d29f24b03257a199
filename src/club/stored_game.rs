//! What is known of a saved game without opening it.

use std::path::PathBuf;

use crate::record::Summary;
use crate::rules::GameResult;

/// A saved game that replays without an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoredGame {
    pub(crate) path: PathBuf,
    /// The `Round` tag, which is empty if there is none.
    pub(crate) round: String,
    pub(crate) summary: Summary,
}

impl StoredGame {
    pub(crate) fn is_resumable(&self) -> bool {
        is_resumable(self.summary.result, self.summary.plies)
    }
}

/// A game whose moves were all undone has nothing to go on with, and must not hide one that has.
pub(crate) fn is_resumable(result: GameResult, plies: usize) -> bool {
    result == GameResult::Unfinished && plies > 0
}
