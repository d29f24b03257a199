//! What the engine knows of warcaby.

mod endings;
mod layout;
mod network;
mod shared;

use super::evaluator::{Captures, Evaluator, Knowledge};
use super::score::Value;
use crate::rules::{Board, SquareSet, Warcaby};
use endings::Endings;
use network::Network;

pub(super) use shared::endings_near;

const MAN: Value = 100;
const KING: Value = 250;

pub(super) struct WarcabyEvaluator {
    rules: Warcaby,
    knowledge: Knowledge,
    network: Network,
    endings: Option<&'static Endings>,
}

impl WarcabyEvaluator {
    pub(super) fn new(
        rules: Warcaby,
        knowledge: Knowledge,
        endings: Option<&'static Endings>,
    ) -> Self {
        Self { rules, knowledge, network: Network::new(), endings }
    }
}

impl Evaluator for WarcabyEvaluator {
    type Rules = Warcaby;

    fn rules(&self) -> Warcaby {
        self.rules
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        match self.knowledge {
            Knowledge::Material => material(board),
            Knowledge::Evaluation | Knowledge::Tables => self.network.evaluate(board),
        }
    }

    fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        self.endings?.probe(board, quiet)
    }

    fn captures(&self, board: &Board) -> Captures {
        if Warcaby::capturers(board).is_empty() { Captures::None } else { Captures::Forced }
    }

    fn probcut_margin(&self, depth: i32) -> Option<Value> {
        Some(5 + 6 * depth)
    }
}

fn material(board: &Board) -> Value {
    let worth = |pieces: SquareSet| {
        MAN * (pieces - board.kings).len() as Value + KING * (pieces & board.kings).len() as Value
    };
    worth(board.own) - worth(board.enemy)
}
