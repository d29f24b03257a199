//! What the engine knows of Fox and Geese.

mod endgame;
mod evaluator;
mod heuristics;
mod network;
mod shared;
mod symmetry;
mod tables;
mod value;

pub use tables::{Block, FoxTables};

pub(super) use endgame::{await_tables, is_solved, score, with_claim};
pub(super) use evaluator::FoxEvaluator;
pub(super) use value::{balance, is_safe, mark};
