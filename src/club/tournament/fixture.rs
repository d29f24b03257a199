//! One game of a tournament, and how far it has got.

use std::path::PathBuf;

use super::Pairing;
use crate::club::PlayerResult;

#[derive(Clone, Debug)]
pub(crate) struct Fixture {
    pub(crate) pairing: Pairing,
    pub(crate) status: FixtureStatus,
    /// Its saved game, if it has one.
    pub(crate) path: Option<PathBuf>,
}

/// A result is that of the player who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FixtureStatus {
    Waiting,
    Begun,
    Played(PlayerResult),
    /// A player has withdrawn, and the point goes to the one who stayed longer.
    Walkover(PlayerResult),
}

impl Fixture {
    /// The half points of who moves first and of the other, once the game is decided.
    pub(crate) const fn half_points(&self) -> Option<[u32; 2]> {
        match self.status {
            FixtureStatus::Waiting | FixtureStatus::Begun => None,
            FixtureStatus::Played(result) | FixtureStatus::Walkover(result) => {
                Some([result.half_points(), 2 - result.half_points()])
            }
        }
    }
}
