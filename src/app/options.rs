//! The options of a game that has not begun, and the giving out of sides.

use fastrand::Rng;

use super::settings::{Seat, Settings};
use crate::game::{Game, Level, Player, TimeControl};
use crate::record::Record;
use crate::rules::{BySide, Position, Side, Variant};
use crate::text::people;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NewGameOptions {
    pub(crate) warcaby: Variant,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) computer: Option<Side>,
    pub(crate) level: Level,
    pub(crate) lots: Lots,
    /// Repeats the lots and the computer's choices.
    pub(crate) seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lots {
    Drawn,
    /// The first player moves first.
    Skipped,
}

impl Default for NewGameOptions {
    fn default() -> Self {
        Self {
            warcaby: Variant::BOX,
            clock: None,
            computer: None,
            level: Level::Club,
            lots: Lots::Drawn,
            seed: None,
        }
    }
}

impl NewGameOptions {
    /// The computer's side is chosen, so against it there is nothing to draw.
    pub(super) fn draws_lots(&self) -> bool {
        self.lots == Lots::Drawn && self.computer.is_none()
    }

    /// A game with its players seated.
    pub(super) fn record(&self, start: Position, settings: &Settings, rng: &mut Rng) -> Record {
        let first_side = match self.computer {
            Some(side) => side.opponent(),
            None if self.draws_lots() && rng.bool() => start.turn().opponent(),
            None => start.turn(),
        };
        let person = |seat| Player { name: settings.name(seat).to_owned(), computer: None };
        let mut record = Record::new(Game::new(start));
        record.time_control = self.clock;
        record.players = BySide::from_fn(|side| match self.computer {
            _ if side == first_side => person(Seat::First),
            None => person(Seat::Second),
            Some(_) => Player {
                name: people::COMPUTER.of(settings.lang).to_owned(),
                computer: Some(self.level),
            },
        });
        record
    }
}
