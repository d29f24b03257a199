//! The geese's value of a position that the tables do not hold.

use std::sync::LazyLock;

use super::network::{self, Layers};
use super::rule_of_thumb::chase;
use super::scale::{ENOUGH_GEESE, block_in};
use crate::engine::score::Value;
use crate::rules::{Board, Side};

const STORED: &[u8; 2 * network::WEIGHTS] = include_bytes!("../../../assets/fox.weights");

static WEIGHTS: LazyLock<Vec<f32>> = LazyLock::new(|| network::decode(STORED));

pub(super) fn estimate(board: &Board) -> Value {
    let (fox, geese) = (board.pieces(Side::FOX), board.pieces(Side::GEESE));
    if geese.len() < ENOUGH_GEESE {
        return chase(board);
    }
    let inputs = network::inputs(fox.0, geese.0, board.turn == Side::FOX);
    block_in(Layers::of(&WEIGHTS).run(inputs).moves.clamp(0.5, 120.0), board)
}
