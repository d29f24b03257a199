//! What the engine knows of Fox and Geese.

use super::judge::{Judge, Tension};
use super::score::Value;
use crate::rules::{Board, Direction, Lis, Side};

pub(super) struct FoxJudge;

impl Judge for FoxJudge {
    type Rules = Lis;

    fn rules(&self) -> Lis {
        Lis
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        let free = Lis::POINTS - board.occupied();
        let mut room = board.pieces(Side::FOX);
        for _ in 0..4 {
            room = Direction::STRAIGHT.iter().fold(room, |all, &way| all | room.shift(way) & free);
        }
        let for_fox =
            100 * (10 - board.pieces(Side::GEESE).len() as Value) + 8 * room.len() as Value;
        if board.turn == Side::FOX { for_fox } else { -for_fox }
    }

    fn probe(&self, _: &Board, _: usize) -> Option<Value> {
        None
    }

    fn tension(&self, board: &Board) -> Tension {
        let free = Lis::POINTS - board.occupied();
        let jumps = |way| !board.own.jump(way, board.enemy, free).is_empty();
        if board.turn == Side::FOX && Direction::STRAIGHT.into_iter().any(jumps) {
            Tension::MayCapture
        } else {
            Tension::Calm
        }
    }

    fn safe_lead(&self, _: i32) -> Option<Value> {
        None
    }
}
