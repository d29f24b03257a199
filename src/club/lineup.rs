//! How a game is set up: its start, its players and their clocks.

use super::{Odds, StockName};
use crate::game::{Game, Level, Player, TimeControl};
use crate::record::{Record, Summary};
use crate::rules::{BySide, Position, Side, Variant};

/// All that a game has before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub(crate) start: Position,
    pub(crate) players: BySide<Player>,
    pub(crate) clocks: Option<BySide<TimeControl>>,
}

impl Lineup {
    pub(crate) const fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// What White gives. A game from a set-up position has no odds, not even of zero.
    pub(crate) fn odds(&self) -> Option<Odds> {
        Odds::of(&self.start)
    }

    pub(crate) fn set_odds(&mut self, odds: Odds) {
        self.start = odds.start(self.variant());
    }

    pub(crate) fn computer(&self) -> Option<(Side, Level)> {
        self.players.computer()
    }

    /// The players change sides, and take their odds and clocks with them.
    pub(crate) fn swapped(self) -> Self {
        Self {
            start: self.odds().map_or(self.start, |odds| (-odds).start(self.variant())),
            players: self.players.swapped(),
            clocks: self.clocks.map(BySide::swapped),
        }
    }

    /// The players of somebody's record may have no names, and scores and odds need them.
    pub(crate) fn name_the_nameless(&mut self) {
        let stock = BySide { white: StockName::SecondPlayer, black: StockName::FirstPlayer };
        for side in Side::BOTH {
            if self.players[side].name.is_empty() {
                self.players[side].name = stock[side].spellings()[0].to_owned();
            }
        }
    }

    pub(crate) fn into_record(self) -> Record {
        let mut record = Record::new(Game::new(self.start));
        record.players = self.players;
        record.set_time_controls(self.clocks);
        record
    }
}

impl Record {
    pub(crate) fn lineup(&self) -> Lineup {
        let (start, players) = (*self.game.start(), self.players.clone());
        Lineup { start, players, clocks: self.time_controls() }
    }
}

impl Summary {
    /// It is `None` if the starting position cannot be read.
    pub(crate) fn lineup(&self) -> Option<Lineup> {
        let player =
            |side: Side| Player { name: self.players[side].clone(), computer: self.levels[side] };
        Some(Lineup { start: self.start?, players: BySide::from_fn(player), clocks: self.clocks })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{RecordFile, write_game};

    #[test]
    fn odds_and_clocks_survive_a_file_and_follow_their_players() {
        let clocks = BySide { white: "1+0".parse().unwrap(), black: "5+3".parse().unwrap() };
        let players = BySide::from_fn(|side| Player {
            name: format!("{side:?}"),
            computer: (side == Side::Black).then_some(Level::Casual),
        });
        for variant in [Variant::BOX, Variant::ENGLISH, Variant::LIS] {
            let odds = Odds::new(3, variant).unwrap();
            let lineup = Lineup {
                start: odds.start(variant),
                players: players.clone(),
                clocks: Some(clocks),
            };
            let text = write_game(&lineup.clone().into_record());
            assert!(text.contains("[TimeControlWhite \"60+0\"]\n[TimeControlBlack \"300+3\"]"));

            let file = RecordFile::new(text).unwrap();
            let game = file.games().next().unwrap();
            assert_eq!(game.replay().unwrap().lineup(), lineup);
            assert_eq!(game.summary().lineup(), Some(lineup.clone()));

            let next = lineup.swapped();
            assert_eq!((next.odds(), next.clocks), (Some(-odds), Some(clocks.swapped())));
            assert_eq!(next.computer(), Some((Side::White, Level::Casual)));
        }
    }
}
