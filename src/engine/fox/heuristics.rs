//! The geese's value of a position that the tables do not hold.

use std::sync::LazyLock;

use super::network::{self, Layers};
use crate::engine::score::Value;
use crate::rules::{Board, Direction, Lis, Side, SquareSet};

/// What one move less to the block is worth to the geese.
pub(super) const MOVE: Value = 10;
/// A block so many moves away is worth as much as a draw. No forced block takes so long.
const LEVEL_AT: Value = 100;
/// What a goose is worth beyond the moves that it saves: it is a margin against misjudgement.
const SPARE_GOOSE: Value = 20;
/// With fewer geese than this, a block can seldom be forced.
const ENOUGH_GEESE: usize = 7;
const GOOSE: Value = 100;
const STORED: &[u8; 2 * network::WEIGHTS] = include_bytes!("../../../assets/fox.weights");

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| network::decode(STORED));

/// The geese's value of `board`, if the block is so many moves away.
pub(super) fn block_in(moves: f32, board: &Board) -> Value {
    let spare = board.pieces(Side::GEESE).len().saturating_sub(ENOUGH_GEESE) as Value;
    LEVEL_AT * MOVE - (moves * MOVE as f32) as Value + spare * SPARE_GOOSE
}

/// By the network's guess at the distance to a block.
pub(super) fn estimate(board: &Board) -> Value {
    let (fox, geese) = (board.pieces(Side::FOX), board.pieces(Side::GEESE));
    if geese.len() < ENOUGH_GEESE {
        return chase(board);
    }
    let inputs = network::inputs(fox.0, geese.0, board.turn == Side::FOX);
    block_in(Layers::of(&WEIGHTS).run(inputs).moves.clamp(0.5, 120.0), board)
}

/// A beginner's view: keep the geese, and crowd the fox.
pub(super) fn counting(board: &Board) -> Value {
    const LEVEL_GEESE: Value = 6;
    GOOSE * (count(board.pieces(Side::GEESE)) - LEVEL_GEESE) - 8 * count(room(board))
}

/// Where the geese cannot force a block: they keep safe, and crowd the fox in case it errs.
pub(super) fn chase(board: &Board) -> Value {
    const LEVEL_GEESE: Value = 9;
    let geese = board.pieces(Side::GEESE);
    let room = room(board);
    let exposed = Direction::STRAIGHT.into_iter().fold(SquareSet::EMPTY, |all, way| {
        all | room.jump(way, geese, Lis::POINTS - geese).shift(way.reversed())
    });
    GOOSE * (count(geese) - LEVEL_GEESE).min(-1) - 6 * count(exposed) - 2 * count(room)
}

/// The points from which the fox has a jump among `geese`.
#[inline]
pub(super) fn jump_points(geese: SquareSet) -> SquareSet {
    let free = Lis::POINTS - geese;
    let jump = |all, way| all | free.jump(way, geese, free);
    Direction::STRAIGHT.into_iter().fold(SquareSet::EMPTY, jump)
}

/// The points that the fox reaches within a few steps.
fn room(board: &Board) -> SquareSet {
    const STEPS: usize = 3;
    let free = Lis::POINTS - board.occupied();
    (0..STEPS).fold(board.pieces(Side::FOX), |room, _| {
        Direction::STRAIGHT.into_iter().fold(room, |wider, way| wider | room.shift(way) & free)
    })
}

fn count(points: SquareSet) -> Value {
    points.len() as Value
}
