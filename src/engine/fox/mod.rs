//! What the engine knows of Fox and Geese.

mod endgame;
mod estimate;
mod judge;
mod network;
mod rule_of_thumb;
mod scale;
mod shared;
mod symmetry;
mod tables;
mod verdict;

pub use tables::{Block, FoxTables};

pub(super) use endgame::{await_tables, is_solved, score, with_claim};
pub(super) use judge::FoxJudge;
pub(super) use verdict::{balance, mark};
