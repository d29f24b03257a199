//! The options of a game that has not begun, and who gets which side.

use fastrand::Rng;

use super::values::Seat;
use crate::club::Odds;
use crate::game::{Level, TimeControlPair};
use crate::rules::{GameKind, Side, Variant};

/// The odds and clocks are those of the two seats, whichever side each gets. Only flags and older
/// settings files give them here: a pair's own are in [`crate::club::People`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NewGameOptions {
    /// The rules of each of [`GameKind::BOTH`].
    pub(crate) variants: [Variant; 2],
    pub(crate) clocks: Option<TimeControlPair>,
    pub(crate) computer: Option<Side>,
    pub(crate) level: Level,
    /// Who moves first, unless lots are to decide.
    pub(crate) starter: Option<Seat>,
    /// What the first seat gives, in each of [`GameKind::BOTH`].
    pub(crate) odds: [Odds; 2],
    /// Repeats the lots and the computer's choices.
    pub(crate) seed: Option<u64>,
}

/// One option, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameOption {
    Rules(Variant),
    Clocks(Option<TimeControlPair>),
    Computer(Option<Side>),
    Level(Level),
    Starter(Option<Seat>),
    Odds(GameKind, Odds),
}

impl Default for NewGameOptions {
    fn default() -> Self {
        Self {
            variants: GameKind::BOTH.map(Variant::usual),
            clocks: None,
            computer: None,
            level: Level::Club,
            starter: None,
            odds: [Odds::NONE; 2],
            seed: None,
        }
    }
}

impl NewGameOptions {
    pub(crate) const fn set(&mut self, option: GameOption) {
        match option {
            GameOption::Rules(rules) => self.variants[rules.kind() as usize] = rules,
            GameOption::Clocks(clocks) => self.clocks = clocks,
            GameOption::Computer(side) => self.computer = side,
            GameOption::Level(level) => self.level = level,
            GameOption::Starter(seat) => self.starter = seat,
            GameOption::Odds(kind, odds) => self.odds[kind as usize] = odds,
        }
    }

    pub(crate) const fn odds(&self, kind: GameKind) -> Odds {
        self.odds[kind as usize]
    }

    pub(crate) const fn rules(&self, kind: GameKind) -> Variant {
        self.variants[kind as usize]
    }

    /// No lots are drawn against the computer, since its side is set.
    pub(crate) const fn draws_lots(&self) -> bool {
        self.starter.is_none() && self.computer.is_none()
    }

    /// The side of the first seat, in a game that `opener` begins.
    pub(crate) fn draw_first_side(&self, opener: Side, rng: &mut Rng) -> Side {
        match (self.computer, self.starter) {
            (Some(side), _) => side.opponent(),
            (None, Some(Seat::Second)) => opener.opponent(),
            (None, None) if rng.bool() => opener.opponent(),
            (None, _) => opener,
        }
    }
}
