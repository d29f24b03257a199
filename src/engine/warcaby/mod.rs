//! What the engine knows of warcaby.

mod endings;
mod layout;
mod network;

use super::evaluator::{Captures, Evaluator, Knowledge};
use super::score::{DRAW, Value};
use super::search::Root;
use crate::rules::{Board, SquareSet, WarcabyRules};
use network::Network;

pub(super) use endings::Endings;

const MAN: Value = 100;
const KING: Value = 250;

pub(super) struct WarcabyEvaluator<'a> {
    rules: WarcabyRules,
    knowledge: Knowledge,
    network: Network,
    endings: Option<&'a Endings>,
}

impl<'a> WarcabyEvaluator<'a> {
    pub(super) fn new(
        rules: WarcabyRules,
        knowledge: Knowledge,
        endings: Option<&'a Endings>,
    ) -> Self {
        Self { rules, knowledge, network: Network::new(), endings }
    }
}

impl Evaluator for WarcabyEvaluator<'_> {
    type Rules = WarcabyRules;

    fn rules(&self) -> WarcabyRules {
        self.rules
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        match self.knowledge {
            Knowledge::Material => material(board),
            Knowledge::Evaluation => self.network.evaluate(board) + beyond_one_man(material(board)),
            Knowledge::Tables => self.network.evaluate(board),
        }
    }

    fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        self.endings?.probe(board, quiet)
    }

    fn captures(&self, board: &Board) -> Captures {
        if self.rules.capturers(board).is_empty() { Captures::None } else { Captures::Forced }
    }

    fn probcut_margin(&self, depth: i32) -> Option<Value> {
        Some(5 + 6 * depth)
    }
}

/// The tables make all drawing moves equal. This prefers those that keep their pieces, and then
/// those that leave the opponent the largest share of losing replies.
pub(super) fn favour_traps(root: &mut Root, endings: &Endings) {
    const FOR_KEEPING: Value = 100;
    const FOR_ALL_REPLIES_LOSING: usize = 90;
    if endings.probe(root.position.board(), root.quiet) != Some(DRAW) {
        return;
    }
    for candidate in &mut root.candidates {
        let next = root.position.after(candidate.mv);
        let replies = next.legal_moves();
        let loses = |&&reply: &&_| endings.probe(next.after(reply).board(), 0) > Some(DRAW);
        let traps = FOR_ALL_REPLIES_LOSING * replies.iter().filter(loses).count();
        candidate.bonus += (traps / replies.len().max(1)) as Value;
        let is_lost = candidate.mv.huffed().is_some() || replies.iter().any(|mv| mv.is_capture());
        candidate.bonus += if is_lost { 0 } else { FOR_KEEPING };
    }
}

/// To the network, a game that is far from level is the same with a man more or less. A level with
/// noise in its choices would then give men away, as soon as it gave odds.
fn beyond_one_man(lead: Value) -> Value {
    lead - lead.clamp(-MAN, MAN)
}

fn material(board: &Board) -> Value {
    let worth = |pieces: SquareSet| {
        MAN * (pieces - board.kings).len() as Value + KING * (pieces & board.kings).len() as Value
    };
    worth(board.own) - worth(board.enemy)
}
