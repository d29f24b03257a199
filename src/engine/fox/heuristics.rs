//! The geese's value of a position that the tables do not hold.

use std::sync::LazyLock;

use super::network::{self, Layers};
use crate::engine::score::Value;
use crate::rules::{Board, Direction, HouseRule, Lis, Side, SquareSet};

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

/// The network knows the box's rules. Under `must-capture` its blocks can only come sooner.
pub(super) fn suits_network(rules: Lis) -> bool {
    !rules.has(HouseRule::Diagonals) && !rules.has(HouseRule::ForwardOnly)
}

/// The best guess that there is for these rules.
pub(super) fn estimate(rules: Lis, board: &Board) -> Value {
    let (fox, geese) = (board.pieces(Side::FOX), board.pieces(Side::GEESE));
    if !suits_network(rules) {
        return by_territory(rules, board);
    }
    if geese.len() < ENOUGH_GEESE {
        return chase(rules, board);
    }
    let inputs = network::inputs(fox.0, geese.0, board.turn == Side::FOX);
    block_in(Layers::of(&WEIGHTS).run(inputs).moves.clamp(0.5, 120.0), board)
}

/// By the flock, the points that are left to the fox, and the geese that it could jump. The weights
/// were fitted by self-play, and the sum lies on the scale of [`block_in`].
fn by_territory(rules: Lis, board: &Board) -> Value {
    let (fox, geese) = (board.pieces(Side::FOX), board.pieces(Side::GEESE));
    let (near, territory) = (room(rules, board, 2), room(rules, board, usize::MAX));
    let mut value = 150 * (count(geese) - 6)
        - 18 * count(territory)
        - 5 * count(near)
        - 28 * count(exposed(rules, near, geese))
        - 9 * count(exposed(rules, territory, geese));
    if rules.has(HouseRule::ForwardOnly) {
        // A goose that has passed the fox cannot come back to stop it.
        let passed = geese - rules.behind(fox.shift(Direction::North));
        let has_way_through = territory.intersects(rules.behind(geese));
        value -= 20 * count(passed) + 125 * Value::from(has_way_through);
    }
    value
}

/// A beginner's view: keep the geese, and crowd the fox.
pub(super) fn counting(rules: Lis, board: &Board) -> Value {
    const LEVEL_GEESE: Value = 6;
    GOOSE * (count(board.pieces(Side::GEESE)) - LEVEL_GEESE) - 8 * count(room(rules, board, 3))
}

/// Where the geese cannot force a block: they keep safe, and crowd the fox in case it errs.
pub(super) fn chase(rules: Lis, board: &Board) -> Value {
    const LEVEL_GEESE: Value = 9;
    let (geese, room) = (board.pieces(Side::GEESE), room(rules, board, 3));
    GOOSE * (count(geese) - LEVEL_GEESE).min(-1)
        - 6 * count(exposed(rules, room, geese))
        - 2 * count(room)
}

/// The points that the fox reaches within so many steps.
#[inline]
fn room(rules: Lis, board: &Board, steps: usize) -> SquareSet {
    let (mut room, geese) = (board.pieces(Side::FOX), board.pieces(Side::GEESE));
    for _ in 0..steps {
        let wider = room | (rules.neighbours(room) - geese);
        if wider == room {
            break;
        }
        room = wider;
    }
    room
}

/// The geese that a fox on one of `points` could jump.
#[inline]
fn exposed(rules: Lis, points: SquareSet, geese: SquareSet) -> SquareSet {
    let mut found = SquareSet::EMPTY;
    rules.for_each_line(points, |way, starts| {
        found |= starts.jump(way, geese, Lis::POINTS - geese).shift(way.reversed());
    });
    found
}

fn count(points: SquareSet) -> Value {
    points.len() as Value
}
