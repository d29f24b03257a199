//! Who sits at each side of the board.

use std::fmt;
use std::str::FromStr;

use crate::rules::{BySide, Side};

/// A person, or the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name, which is empty if unknown.
    pub name: String,
    /// The computer's level, or `None` for a person.
    pub computer: Option<Level>,
}

impl BySide<Player> {
    /// The computer's side and level, if it plays.
    pub(crate) fn computer(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self[side].computer?)))
    }
}

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Level 1, which a child can beat.
    Beginner = 1,
    /// Level 2.
    Casual,
    /// Level 3.
    Club,
    /// Level 4.
    Expert,
    /// Level 5, full strength.
    Master,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Master];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// The text is not a number from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 5")]
pub struct BadLevel;

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Self, BadLevel> {
        let number: u8 = text.trim().parse().map_err(|_| BadLevel)?;
        Self::ALL.into_iter().find(|&level| level as u8 == number).ok_or(BadLevel)
    }
}
