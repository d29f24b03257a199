//! What is asked of the computer when it is to move.

use std::time::Duration;

use crate::game::Level;

/// How well, how long and how predictably the computer is to think.
///
/// ```
/// use std::time::Duration;
///
/// use plansza::engine::Request;
/// use plansza::game::Level;
///
/// let quick = Request::new(Level::Master).time(Duration::from_millis(100));
/// let repeatable = Request::new(Level::Club).seed(7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(super) level: Level,
    pub(super) time: Option<Duration>,
    pub(super) nodes: Option<u64>,
    pub(super) seed: Option<u64>,
    /// The part of the clock that this move may use.
    pub(super) clock_share: Option<Duration>,
}

impl Request {
    /// A move at `level`. The top level thinks for about a second, and the others for far less.
    pub const fn new(level: Level) -> Self {
        Self { level, time: None, nodes: None, seed: None, clock_share: None }
    }

    /// Answers within `time`. The top level uses all of it.
    pub const fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Looks at about so many positions at most, which is the same effort on any machine.
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Gives the same move whenever the game and the seed are the same, unless time cuts the
    /// thinking short. Without a seed, games vary.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Hurries when the mover's clock is short.
    pub fn clock(self, left: Duration, increment: Duration) -> Self {
        const MOVES_TO_PLAN_FOR: u32 = 30;
        let share = (left / MOVES_TO_PLAN_FOR).saturating_add(increment / 2).min(left / 4);
        Self { clock_share: Some(share), ..self }
    }
}
