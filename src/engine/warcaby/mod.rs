//! What the engine knows of warcaby.

use super::judge::{Judge, Tension};
use super::score::Value;
use crate::rules::{Board, SquareSet, Warcaby};

const MAN: Value = 100;
const KING: Value = 250;

pub(super) struct WarcabyJudge {
    rules: Warcaby,
}

impl WarcabyJudge {
    pub(super) fn new(rules: Warcaby) -> Self {
        Self { rules }
    }
}

impl Judge for WarcabyJudge {
    type Rules = Warcaby;

    fn rules(&self) -> Warcaby {
        self.rules
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        material(board)
    }

    fn probe(&self, _: &Board, _: usize) -> Option<Value> {
        None
    }

    fn tension(&self, board: &Board) -> Tension {
        if Warcaby::capturers(board).is_empty() { Tension::Calm } else { Tension::MustCapture }
    }

    fn safe_lead(&self, depth: i32) -> Option<Value> {
        Some(10 * depth)
    }
}

fn material(board: &Board) -> Value {
    let worth = |pieces: SquareSet| {
        MAN * (pieces - board.kings).len() as Value + KING * (pieces & board.kings).len() as Value
    };
    worth(board.own) - worth(board.enemy)
}
