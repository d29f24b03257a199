//! Time limits, and the clock that counts against them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::history::{Game, Turn};
use crate::rules::{BySide, Outcome, Side, WinReason};

/// Each player's time for the game, and what every move adds to it.
///
/// It displays and parses as minutes and seconds: `5+3`, `10` or `0.5+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
}

/// The times are not from a second to a day, plus at most an hour a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a clock is minutes plus seconds a move, such as 5+3: up to a day, plus up to an hour")]
pub struct BadTimeControl;

impl TimeControl {
    /// From a second to a day for the game, plus at most an hour a move.
    pub const fn from_seconds(base: u32, increment: u32) -> Result<Self, BadTimeControl> {
        if base == 0 || base > 24 * 3600 || increment > 3600 {
            return Err(BadTimeControl);
        }
        Ok(Self {
            base: Duration::from_secs(base as u64),
            increment: Duration::from_secs(increment as u64),
        })
    }

    /// The time with which each player starts.
    pub const fn base(self) -> Duration {
        self.base
    }

    /// The time added after each move.
    pub const fn increment(self) -> Duration {
        self.increment
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.base.as_secs_f64() / 0.6).round() / 100.0;
        write!(f, "{minutes}+{}", self.increment.as_secs())
    }
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        let minutes: f64 = minutes.trim().replace(',', ".").parse().map_err(|_| BadTimeControl)?;
        let increment = increment.trim().parse().map_err(|_| BadTimeControl)?;
        // The cast saturates, so what is negative, huge or not a number is refused as out of range.
        Self::from_seconds((minutes * 60.0).round() as u32, increment)
    }
}

/// The time limits of the first player and of the second: `5+3` for both, or `1+0,5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControlPair(pub(crate) [TimeControl; 2]);

impl fmt::Display for TimeControlPair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.0;
        if first == second { first.fmt(f) } else { write!(f, "{first},{second}") }
    }
}

impl FromStr for TimeControlPair {
    type Err = BadTimeControl;

    /// A comma that can be a decimal one is read as that: `1,5+3` is one clock.
    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let split_at = |(at, _)| Some([text[..at].parse().ok()?, text[at + 1..].parse().ok()?]);
        let shared = text.parse().ok().map(|control| [control; 2]);
        shared
            .or_else(|| text.match_indices(',').find_map(split_at))
            .map(Self)
            .ok_or(BadTimeControl)
    }
}

/// Times the move in progress. All else is read from the game's turns, so it follows undo.
///
/// `now` is the time since any fixed moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    controls: BySide<TimeControl>,
    /// Time spent on this move before the clock was last started.
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    /// A stopped clock, with `spent` already used on the move in progress.
    pub(crate) const fn new(controls: BySide<TimeControl>, spent: Duration) -> Self {
        Self { controls, banked: spent, running_since: None }
    }

    pub(crate) const fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub(crate) fn stop(&mut self, now: Duration) {
        *self = Self::new(self.controls, self.spent(now));
    }

    /// Stops, with `spent` used on the move in progress.
    pub(crate) fn reset(&mut self, spent: Duration) {
        *self = Self::new(self.controls, spent);
    }

    pub(crate) fn spent(&self, now: Duration) -> Duration {
        self.banked.saturating_add(
            self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since)),
        )
    }

    pub(crate) fn left(&self, game: &Game, side: Side, now: Duration) -> Duration {
        if game.declared() == Some(Outcome::Win(side.opponent(), WinReason::Time)) {
            return Duration::ZERO;
        }
        let mut own_turns = game.turns().iter().rev().filter(|turn| turn.position().turn() != side);
        let at_last_move = own_turns.find_map(Turn::time_left).unwrap_or(self.controls[side].base);
        if side == game.position().turn() {
            at_last_move.saturating_sub(self.spent(now))
        } else {
            at_last_move
        }
    }

    /// What the mover's clock shows after moving now, to the tenth of a second that records keep.
    pub(crate) fn left_after_move(&self, game: &Game, now: Duration) -> Duration {
        let mover = game.position().turn();
        let left = self.left(game, mover, now).saturating_add(self.controls[mover].increment);
        Duration::new(left.as_secs(), left.subsec_millis().div_ceil(100) * 100_000_000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_parts_two_clocks_unless_it_is_decimal() {
        for (text, read) in [
            ("5+3", Some("5+3")),
            ("1+0,5+3", Some("1+0,5+3")),
            ("1+0, 5", Some("1+0,5+0")),
            ("1,5+3", Some("1.5+3")),
            ("0,5+1,2,5+3", Some("0.5+1,2.5+3")),
            ("1+0,", None),
            ("1+0,0+3", None),
            ("1+0,2+0,3+0", None),
        ] {
            let pair = text.parse::<TimeControlPair>().ok();
            assert_eq!(pair.map(|pair| pair.to_string()).as_deref(), read, "{text}");
        }
    }
}
