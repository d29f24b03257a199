//! Distances to a block as values of the search, and how a review grades those values.
//!
//! The geese are winning nearly all the time, so winning chances alone would show nothing. A review
//! goes by how far off the block is.

use super::heuristics::{MOVE, block_in, suits_network};
use crate::engine::score::{Value, plies_to_end};
use crate::record::Mark;
use crate::rules::{Board, Position, Side};

/// The fox has at least this where the tables show that it cannot be blocked, and only there.
pub(super) const UNBLOCKABLE: Value = 3_000;

/// Turns the geese's value into the mover's, or back.
pub(super) fn for_mover(value: Value, board: &Board) -> Value {
    if board.turn == Side::GEESE { value } else { -value }
}

/// Who stands better: from -1, where the fox is blocked, to 1, where it cannot be.
pub(in crate::engine) fn balance(value: Value, board: &Board) -> f32 {
    /// A won position shows as one, however long the win.
    const FAINTEST_LEAD: f32 = 0.1;
    match geese_estimate(value, board) {
        for_geese @ 1.. => {
            let nearness = for_geese as f32 / block_in(0.0, board) as f32;
            -nearness.powi(3).clamp(FAINTEST_LEAD, 1.0)
        }
        for_geese => (-for_geese as f32 / 200.0).tanh(),
    }
}

/// Whether the mover's `value` shows that the fox cannot be blocked.
pub(in crate::engine) fn is_safe(value: Value, board: &Board) -> bool {
    for_mover(value, board) <= -UNBLOCKABLE
}

/// The mark for a move that is worth `achieved`, where the best is worth `best`.
pub(in crate::engine) fn mark(best: Value, achieved: Value, board: &Board) -> Option<Mark> {
    let [best, achieved] =
        [best, achieved].map(|value| for_mover(geese_estimate(value, board), board));
    match best - achieved {
        ..50 => None,
        // The fox is safe either way, and the rest is only the chase.
        _ if best.abs() >= UNBLOCKABLE && achieved.abs() >= UNBLOCKABLE => None,
        _ if best.signum() != achieved.signum() => Some(Mark::Blunder),
        50..90 => Some(Mark::Dubious),
        90..160 => Some(Mark::Mistake),
        _ => Some(Mark::Blunder),
    }
}

/// By how many moves two values of the mover differ, if both expect a block. Only the network's
/// estimates are distances.
pub(in crate::engine) fn moves_apart(values: [Value; 2], position: &Position) -> Option<u32> {
    let board =
        position.variant().lis_rules().is_some_and(suits_network).then(|| position.board())?;
    let [first, second] = values.map(|value| geese_estimate(value, board));
    (first.min(second) > 0).then(|| ((first - second) / MOVE).unsigned_abs())
}

/// The mover's value as the geese's, with a forced end put on the scale of the estimates.
fn geese_estimate(value: Value, board: &Board) -> Value {
    let for_geese = for_mover(value, board);
    match plies_to_end(for_geese) {
        None => for_geese,
        Some(plies) if for_geese > 0 => block_in(plies as f32 / 2.0, board),
        Some(_) => -2 * UNBLOCKABLE,
    }
}
