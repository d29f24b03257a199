//! How good a position is for the player to move.

use std::fmt;

use crate::rules::{Outcome, Side};

/// The search's own measure: hundredths of a man, or `±(WIN - plies)` for a forced end.
pub(super) type Value = i32;

pub(super) const DRAW: Value = 0;
pub(super) const WIN: Value = 30_000;
/// Every estimate is smaller than this, and every forced win greater.
pub(super) const DECIDED: Value = WIN - 2_000;

pub(super) const fn win_in(plies: usize) -> Value {
    WIN - plies as Value
}

/// What a finished game is worth to `side`.
#[inline]
pub(super) fn value_of(outcome: Outcome, side: Side) -> Value {
    match outcome {
        Outcome::Win(winner, _) if winner == side => WIN,
        Outcome::Win(..) => -WIN,
        Outcome::Draw(_) => DRAW,
    }
}

/// In how many plies the game ends, if `value` is a forced win or loss.
pub(super) fn plies_to_end(value: Value) -> Option<u32> {
    (value.abs() > DECIDED).then(|| WIN.abs_diff(value.abs()))
}

/// The same value with its forced end, if it has one, so many plies farther away.
pub(super) const fn delayed(value: Value, plies: i32) -> Value {
    if value.abs() > DECIDED { value - value.signum() * plies } else { value }
}

/// The mover's prospects. It displays as `35`, `#3`, `#-3` or `never`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// The mover's advantage, in hundredths of a man.
    Estimate(i32),
    /// The mover wins within so many of their moves.
    Win(u32),
    /// The opponent wins within so many of their moves.
    Loss(u32),
    /// The geese cannot force a block, whoever is to move.
    Never,
}

impl Score {
    pub(super) fn of(value: Value) -> Self {
        match plies_to_end(value) {
            None => Self::Estimate(value),
            Some(plies) if value > 0 => Self::Win(plies.div_ceil(2)),
            Some(plies) => Self::Loss(plies / 2),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Estimate(hundredths) => write!(f, "{hundredths}"),
            Self::Win(moves) => write!(f, "#{moves}"),
            Self::Loss(moves) => write!(f, "#-{moves}"),
            Self::Never => f.write_str("never"),
        }
    }
}
