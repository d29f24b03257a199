//! How a game is set up: its start, its players and their clocks.

use super::pdn::{read_control, write_control};
use super::{Record, Summary};
use crate::game::{Game, Level, Odds, Player, TimeControl};
use crate::rules::{BySide, Position, Side, Variant};

/// The standard's tags for a clock each. They stand in [`Record::tags`].
const CLOCK_TAGS: BySide<&str> = BySide { white: "TimeControlWhite", black: "TimeControlBlack" };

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

    pub(crate) fn into_record(self) -> Record {
        let mut record = Record::new(Game::new(self.start));
        record.players = self.players;
        record.set_time_controls(self.clocks);
        record
    }
}

impl Record {
    /// Each side's time limits, if both have some. A side's `TimeControlWhite` or
    /// `TimeControlBlack` tag comes before the shared [`Record::time_control`].
    pub fn time_controls(&self) -> Option<BySide<TimeControl>> {
        time_controls(self.time_control, |name| self.tag(name))
    }

    /// Sets [`Record::time_control`] if both sides have the same limits, and else a tag for each.
    pub fn set_time_controls(&mut self, controls: Option<BySide<TimeControl>>) {
        let is_clock =
            |name: &str| Side::BOTH.iter().any(|&it| name.eq_ignore_ascii_case(CLOCK_TAGS[it]));
        self.tags.retain(|(name, _)| !is_clock(name));
        self.time_control = controls.filter(|it| it.white == it.black).map(|it| it.white);
        if let (Some(controls), None) = (controls, self.time_control) {
            let tag = |side: Side| (CLOCK_TAGS[side].to_owned(), write_control(controls[side]));
            self.tags.extend(Side::BOTH.map(tag));
        }
    }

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

/// The clocks of a game with these tags.
pub(super) fn time_controls<'a>(
    shared: Option<TimeControl>,
    tag: impl Fn(&'static str) -> Option<&'a str>,
) -> Option<BySide<TimeControl>> {
    let of = |side: Side| tag(CLOCK_TAGS[side]).and_then(read_control).or(shared);
    Some(BySide { white: of(Side::White)?, black: of(Side::Black)? })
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

    #[test]
    fn equal_clocks_are_the_shared_one_and_a_side_may_override_it() {
        let [short, long]: [TimeControl; 2] = ["1+0", "5+3"].map(|it| it.parse().unwrap());
        let mut record = Record::new(Game::new(Variant::BOX.start()));
        record.set_time_controls(Some(BySide { white: short, black: long }));
        record.set_time_controls(Some(BySide { white: long, black: long }));
        assert_eq!((record.time_control, record.tags.len()), (Some(long), 0));

        record.tags.push(("TimeControlBlack".into(), "60".into()));
        assert_eq!(record.time_controls(), Some(BySide { white: long, black: short }));
    }
}
