//! Distances to a block as values of the search.

use crate::engine::score::Value;
use crate::rules::{Board, Side};

/// What one move less to the block is worth to the geese.
const MOVE: Value = 10;
/// More moves than any forced block takes. The geese would as soon have a draw.
const LEVEL_AT: Value = 100;
/// What a goose is worth beyond the moves that it saves: it is a margin against misjudgement.
const SPARE_GOOSE: Value = 20;
/// With fewer geese than this, a block can seldom be forced.
pub(super) const ENOUGH_GEESE: usize = 7;
/// The fox has at least this where the tables show that it cannot be blocked, and only there.
pub(super) const UNBLOCKABLE: Value = 3_000;

/// The geese's value of `board`, if the block is so many moves away.
pub(super) fn block_in(moves: f32, board: &Board) -> Value {
    let spare = board.pieces(Side::GEESE).len().saturating_sub(ENOUGH_GEESE) as Value;
    LEVEL_AT * MOVE - (moves * MOVE as f32) as Value + spare * SPARE_GOOSE
}

/// Turns the geese's value into the mover's, or back.
pub(super) fn for_mover(value: Value, board: &Board) -> Value {
    if board.turn == Side::GEESE { value } else { -value }
}
