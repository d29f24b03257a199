//! What the programs in `tools/` need beyond the public library. It may change in any release.
//!
//! This module sees all that is `pub(crate)`, and offers it through thin `pub` wrappers.

pub mod odds;

/// The fewest arrows and Enters that play a move, if they can.
pub fn fewest_keys(game: &crate::game::Game, mv: crate::rules::Move) -> Option<usize> {
    crate::app::fewest_keys(game, false).get(&mv).copied()
}
