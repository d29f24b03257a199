//! The running score of a series of games. A record keeps it in a tag, so that it is resumed too.

use crate::record::Record;
use crate::rules::{BySide, GameResult};

/// The half points that White's and Black's players had before this game: `3-1`.
const TAG: &str = "SeriesHalfPoints";

/// The score in half points, this game included, from the first rematch on.
pub(super) fn score(record: &Record) -> Option<BySide<u32>> {
    record.tag(TAG).map(|_| halves(record))
}

pub(super) fn halves(record: &Record) -> BySide<u32> {
    let earlier = record.tag(TAG).and_then(|value| {
        let (white, black) = value.split_once('-')?;
        Some(BySide::<u32> { white: white.parse().ok()?, black: black.parse().ok()? })
    });
    BySide::from_fn(|side| {
        earlier.unwrap_or_default()[side].saturating_add(match record.game.result() {
            GameResult::Win(winner) if winner == side => 2,
            GameResult::Draw => 1,
            GameResult::Win(_) | GameResult::Unfinished => 0,
        })
    })
}

pub(super) fn carry_over(halves: BySide<u32>, record: &mut Record) {
    if halves != BySide::default() {
        record.tags.push((TAG.into(), format!("{}-{}", halves.white, halves.black)));
    }
}
