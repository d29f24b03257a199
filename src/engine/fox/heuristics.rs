//! The geese's value of a position that the tables do not hold.

use std::sync::LazyLock;

use super::network::{self, Layers};
use super::value::{ENOUGH_GEESE, block_in};
use crate::engine::score::Value;
use crate::rules::{Board, Direction, Lis, Side, SquareSet};

const GOOSE: Value = 100;
const STORED: &[u8; 2 * network::WEIGHTS] = include_bytes!("../../../assets/fox.weights");

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| network::decode(STORED));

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
