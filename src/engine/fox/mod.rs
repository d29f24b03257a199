//! What the engine knows of Fox and Geese.

mod book;
mod endgame;
mod evaluator;
mod heuristics;
mod levels;
mod network;
mod shared;
mod symmetry;
mod tables;
mod value;

pub use tables::{Block, FoxTables};

#[cfg(feature = "tools")]
pub(crate) use book::Book as FoxBook;
pub(super) use endgame::{await_tables, is_unblockable, score, search};
pub(super) use levels::strength;
pub(super) use value::{balance, is_safe, mark, moves_apart};
