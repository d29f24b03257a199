//! The next game of the same two players, and the running score that it carries.

use super::scoreboard::{PairScore, first_player};
use super::{Lineup, Odds, PlayerResult};
use crate::game::Level;
use crate::record::Record;
use crate::rules::BySide;

/// The half points that White's and Black's players had before this game: `3-1`. It spares a game
/// in play from reading all the others.
const SCORE_TAG: &str = "SeriesHalfPoints";

/// Everything here is by the sides of the game to come.
#[derive(Clone, Debug)]
pub(crate) struct Rematch {
    pub(crate) lineup: Lineup,
    pub(crate) half_points: BySide<u32>,
    pub(crate) proposed_odds: Option<Odds>,
    pub(crate) proposed_level: Option<Level>,
    /// The saved games of the two, if they have been read.
    pub(crate) pair: Option<PairScore>,
}

impl Rematch {
    /// After a finished game. `pair` is its players' score, if that is known yet.
    pub(crate) fn after(record: &Record, pair: Option<&PairScore>) -> Self {
        let lineup = record.lineup();
        let carried = Self {
            lineup: lineup.clone().swapped(),
            half_points: half_points(record).swapped(),
            proposed_odds: None,
            proposed_level: None,
            pair: None,
        };
        // If games are missing from the disk, the record's own score is used.
        let games = |rematch: &Self| {
            u64::from(rematch.half_points.white) + u64::from(rematch.half_points.black)
        };
        let lasting = pair.map(|pair| Self::with_history(lineup, pair));
        match lasting {
            Some(lasting) if games(&lasting) >= games(&carried) => lasting,
            Some(lasting) => Self { half_points: carried.half_points, ..lasting },
            None => carried,
        }
    }

    /// After a pair's last game.
    pub(crate) fn of(pair: &PairScore) -> Self {
        Self::with_history(pair.last.clone(), pair)
    }

    fn with_history(last: Lineup, pair: &PairScore) -> Self {
        let lineup = last.swapped();
        let (first, [wins, draws, losses]) = (first_player(&lineup), pair.tally());
        let halves = |side| (2 * if side == first { wins } else { losses } + draws) as u32;
        let odds = pair.history.proposed_odds(lineup.variant()).map(|odds| odds.for_side(first));
        Self {
            half_points: BySide::from_fn(halves),
            proposed_odds: odds.filter(|&odds| lineup.odds().is_some_and(|now| now != odds)),
            proposed_level: pair.history.proposed_level(),
            pair: Some(pair.clone()),
            lineup,
        }
    }

    pub(crate) const fn has_proposal(&self) -> bool {
        self.proposed_odds.is_some() || self.proposed_level.is_some()
    }

    pub(crate) fn into_record(self) -> Record {
        with_score(self.lineup, self.half_points)
    }
}

/// A game in place of one that is not finished: the same sides, and the same score.
pub(crate) fn restart(record: &Record) -> Record {
    with_score(record.lineup(), half_points(record))
}

/// The score in half points, this game included, from the first rematch on.
pub(crate) fn running_score(record: &Record) -> Option<BySide<u32>> {
    record.tag(SCORE_TAG).map(|_| half_points(record))
}

/// For a game whose players have changed, since the score was another pair's.
pub(crate) fn forget_running_score(record: &mut Record) {
    record.tags.retain(|(name, _)| name != SCORE_TAG);
}

/// The score, this game included.
pub(crate) fn half_points(record: &Record) -> BySide<u32> {
    let earlier = record.tag(SCORE_TAG).and_then(|value| {
        let (white, black) = value.split_once('-')?;
        Some(BySide::<u32> { white: white.parse().ok()?, black: black.parse().ok()? })
    });
    BySide::from_fn(|side| {
        let won = PlayerResult::of(record.game.result(), side).map_or(0, PlayerResult::half_points);
        earlier.unwrap_or_default()[side].saturating_add(won)
    })
}

fn with_score(lineup: Lineup, halves: BySide<u32>) -> Record {
    let mut record = lineup.into_record();
    if halves != BySide::default() {
        record.tags.push((SCORE_TAG.into(), format!("{}-{}", halves.white, halves.black)));
    }
    record
}
