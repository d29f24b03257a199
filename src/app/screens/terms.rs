//! The odds and the clocks that the arrows step through.

use crate::app::input::Way;
use crate::app::settings::Seat;
use crate::club::Odds;
use crate::game::{TimeControl, TimeControlPair};
use crate::rules::Variant;

/// The next odds, going round from one player's greatest to the other's.
pub(super) fn stepped_odds(odds: Odds, way: Way, variant: Variant) -> Odds {
    let all = Odds::range(variant).filter_map(|pieces| Odds::new(pieces.into(), variant));
    way.neighbour(&Vec::from_iter(all), odds)
}

/// From the longest to the shortest.
fn usual_clocks() -> impl Iterator<Item = TimeControl> {
    let usual = [(30, 30), (15, 10), (10, 5), (5, 3), (3, 2), (1, 1)].into_iter();
    usual.filter_map(|(minutes, more)| TimeControl::from_seconds(minutes * 60, more).ok())
}

/// The next of the usual clocks for both players, or none.
pub(super) fn stepped_clocks(clocks: Option<TimeControlPair>, way: Way) -> Option<TimeControlPair> {
    let all = Vec::from_iter([None].into_iter().chain(usual_clocks().map(Some)));
    way.neighbour(&all, clocks.map(|pair| pair.0[0])).map(|next| TimeControlPair([next; 2]))
}

/// The next of the usual clocks for one player. The other's stays as it is.
pub(super) fn stepped_own_clock(
    mut clocks: TimeControlPair,
    seat: Seat,
    way: Way,
) -> TimeControlPair {
    let own = &mut clocks.0[seat as usize];
    *own = way.neighbour(&Vec::from_iter(usual_clocks()), *own);
    clocks
}
