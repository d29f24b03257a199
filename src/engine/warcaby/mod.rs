//! What the engine knows of warcaby.

mod endings;
mod layout;
mod network;
mod shared;

use super::judge::{Insight, Judge, Tension};
use super::score::Value;
use crate::rules::{Board, SquareSet, Warcaby};
use endings::Endings;
use network::Network;

pub(super) use shared::endings_near;

const MAN: Value = 100;
const KING: Value = 250;

pub(super) struct WarcabyJudge {
    rules: Warcaby,
    insight: Insight,
    network: Network,
    endings: Option<&'static Endings>,
}

impl WarcabyJudge {
    pub(super) fn new(rules: Warcaby, insight: Insight, endings: Option<&'static Endings>) -> Self {
        Self { rules, insight, network: Network::new(), endings }
    }
}

impl Judge for WarcabyJudge {
    type Rules = Warcaby;

    fn rules(&self) -> Warcaby {
        self.rules
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        match self.insight {
            Insight::Counting => material(board),
            Insight::Judgement | Insight::Exact => self.network.evaluate(board),
        }
    }

    fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        self.endings?.probe(board, quiet)
    }

    fn tension(&self, board: &Board) -> Tension {
        if Warcaby::capturers(board).is_empty() { Tension::Calm } else { Tension::MustCapture }
    }

    fn safe_lead(&self, depth: i32) -> Option<Value> {
        Some(5 + 6 * depth)
    }
}

fn material(board: &Board) -> Value {
    let worth = |pieces: SquareSet| {
        MAN * (pieces - board.kings).len() as Value + KING * (pieces & board.kings).len() as Value
    };
    worth(board.own) - worth(board.enemy)
}
