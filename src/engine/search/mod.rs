//! One alpha-beta search for both games.

mod deepening;
mod limits;
mod node;
mod ordering;
mod root;
mod table;
mod tree;

pub(super) use deepening::{Analysis, run};
pub(super) use limits::{Horizon, Limits};
pub(super) use root::Root;
pub(super) use table::Transpositions;
