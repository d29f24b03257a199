//! Values that need no knowledge of the distance to a block. Each is that of the geese.

use crate::engine::score::Value;
use crate::rules::{Board, Direction, Lis, Side, SquareSet};

const GOOSE: Value = 100;

/// A beginner's view: keep the geese, and crowd the fox.
pub(super) fn counting(board: &Board) -> Value {
    const LEVEL_GEESE: Value = 6;
    GOOSE * (count(board.pieces(Side::GEESE)) - LEVEL_GEESE) - 8 * count(room(board))
}

/// Where the geese can force nothing: the fox is after them, and they hope for its slip.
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
pub(super) fn springboards(geese: SquareSet) -> SquareSet {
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
