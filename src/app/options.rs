//! The options of a game that has not begun, and the giving out of sides.

use fastrand::Rng;

use super::settings::{Seat, Settings};
use crate::club::{Lineup, Odds};
use crate::game::{Level, Player, TimeControlPair};
use crate::rules::{BySide, GameKind, Position, Side, Variant};
use crate::text::people;

/// Odds and clocks belong to a seat, whichever side it gets. The computer has the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NewGameOptions {
    pub(crate) warcaby: Variant,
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
            warcaby: Variant::BOX,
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
            GameOption::Rules(rules) => self.warcaby = rules,
            GameOption::Clocks(clocks) => self.clocks = clocks,
            GameOption::Computer(side) => self.computer = side,
            GameOption::Level(level) => self.level = level,
            GameOption::Starter(seat) => self.starter = seat,
            GameOption::Odds(kind, odds) => self.odds[kind as usize] = odds,
        }
    }

    pub(super) const fn odds(&self, kind: GameKind) -> Odds {
        self.odds[kind as usize]
    }

    pub(super) const fn rules(&self, kind: GameKind) -> Variant {
        match kind {
            GameKind::Warcaby => self.warcaby,
            GameKind::Lis => Variant::LIS,
        }
    }

    /// The computer's side is chosen, so against it there is nothing to draw.
    pub(super) const fn draws_lots(&self) -> bool {
        self.starter.is_none() && self.computer.is_none()
    }

    /// The side of the first seat, in a game that `opener` begins.
    pub(super) fn draw_first_side(&self, opener: Side, rng: &mut Rng) -> Side {
        match (self.computer, self.starter) {
            (Some(side), _) => side.opponent(),
            (None, Some(Seat::Second)) => opener.opponent(),
            (None, None) if rng.bool() => opener.opponent(),
            (None, _) => opener,
        }
    }

    /// Odds change only the usual start, and leave a set-up position as it is.
    pub(super) fn lineup(&self, start: Position, first_side: Side, settings: &Settings) -> Lineup {
        let seat = |side| if side == first_side { Seat::First } else { Seat::Second };
        let player = |side| Player {
            name: self.name(seat(side), settings).to_owned(),
            computer: self.computer.filter(|_| side != first_side).map(|_| self.level),
        };
        let clocks = self.clocks.map(|pair| BySide::from_fn(|side| pair.0[seat(side) as usize]));
        let mut lineup = Lineup { start, players: BySide::from_fn(player), clocks };
        if start == start.variant().start() {
            lineup.set_odds(self.odds(start.variant().kind()).for_side(first_side));
        }
        lineup
    }

    pub(super) fn name<'a>(&self, seat: Seat, settings: &'a Settings) -> &'a str {
        match (seat, self.computer) {
            (Seat::Second, Some(_)) => people::COMPUTER.of(settings.lang),
            _ => settings.name(seat),
        }
    }
}
