//! What the engine knows of warcaby.

mod endings;
mod layout;
mod network;

use super::evaluator::{Captures, Evaluator, Knowledge, Pruning};
use super::level::Strength;
use super::score::{DRAW, Value};
use super::search::{self, Pv, Root, Search};
use crate::game::Level;
use crate::rules::{Board, HouseRule, SquareSet, WarcabyRules};
use network::Network;

pub(super) use endings::Endings;

const MAN: Value = 100;
const FLYING_KING: Value = 250;
const SHORT_KING: Value = 150;
/// The network's estimate of a game that is as good as won.
const CLEAR_LEAD: Value = 170;
/// Level 5 varies its games only so long, since even a little noise costs it points.
const VARIED_PLIES: usize = 6;

pub(super) fn strength(level: Level, rules: WarcabyRules, plies: usize) -> Strength {
    use Knowledge::{Evaluation, Material};
    match level {
        Level::Beginner => Strength::new(Material, 2..=2, 30, 50).missing_exchanges(),
        Level::Casual => Strength::new(Material, 1..=2, 20, 13),
        // Each network has its own settings, since the same depth is not as gentle with each.
        Level::Club if rules.is_giveaway() => Strength::new(Evaluation, 2..=3, 20, 8),
        Level::Expert if rules.is_giveaway() => Strength::new(Evaluation, 3..=4, 12, 0),
        Level::Club if !rules.kings_fly() => Strength::new(Evaluation, 1..=3, 20, 10),
        Level::Expert if !rules.kings_fly() => Strength::new(Evaluation, 3..=4, 20, 0),
        Level::Club => Strength::new(Evaluation, 1..=3, 20, 5),
        Level::Expert => Strength::new(Evaluation, 6..=7, 12, 0),
        Level::Master if plies < VARIED_PLIES => Strength::FULL,
        Level::Master => Strength { noise: 0, ..Strength::FULL },
    }
}

/// Searches with the `endings`, and first waits for them if they hold the root.
pub(super) fn search(
    search: Search,
    rules: WarcabyRules,
    knowledge: Knowledge,
    endings: Option<&Endings>,
) -> Option<Vec<Pv>> {
    let mut root = search.root.clone();
    if let Some(endings) = endings.filter(|_| Endings::cover(root.position.board())) {
        endings.wait(root.position.board(), search.limits.table_timeout, search.stop);
        favour_traps(&mut root, endings);
    }
    let Search { table, limits, stop, progress, .. } = search;
    let evaluator = WarcabyEvaluator { rules, knowledge, network: Network::new(rules), endings };
    search::run(Search { root: &root, table, limits, stop, progress }, evaluator)
}

struct WarcabyEvaluator<'a> {
    rules: WarcabyRules,
    knowledge: Knowledge,
    network: Network,
    endings: Option<&'a Endings>,
}

impl Evaluator for WarcabyEvaluator<'_> {
    type Rules = WarcabyRules;

    fn rules(&self) -> WarcabyRules {
        self.rules
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        if self.knowledge == Knowledge::Material {
            return material(self.rules, board);
        }
        let estimate = self.network.evaluate(board);
        // At full strength, material is added only once the network sees a clear lead.
        let percent = match self.knowledge {
            _ if self.rules.is_giveaway() => 0,
            Knowledge::Tables if !self.rules.kings_fly() => 0,
            Knowledge::Tables => (estimate.abs() - CLEAR_LEAD).min(100),
            Knowledge::Material | Knowledge::Evaluation => 100,
        };
        match percent {
            ..=0 => estimate,
            _ => estimate + beyond_one_man(material(self.rules, board)) * percent / 100,
        }
    }

    fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        self.endings?.probe(board, quiet)
    }

    fn captures(&self, board: &Board) -> Captures {
        if self.rules.capturers(board).is_empty() {
            Captures::None
        } else if self.rules.has(HouseRule::OptionalCapture) {
            Captures::Optional
        } else {
            Captures::Forced
        }
    }

    /// A level that looks only a few plies ahead must see the last of them. Where kings fly, games
    /// are won by long sacrifices, which aggressive pruning overlooks.
    fn pruning(&self) -> Pruning {
        let has_deep_sacrifices = self.rules.kings_fly() && !self.rules.is_giveaway();
        if self.knowledge == Knowledge::Tables && !has_deep_sacrifices {
            Pruning::Aggressive
        } else {
            Pruning::Conservative
        }
    }
}

/// The tables make all drawing moves equal. This prefers those that keep their pieces, and then
/// those that leave the opponent the largest share of losing replies.
fn favour_traps(root: &mut Root, endings: &Endings) {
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

/// The part of a material lead that is added to the network's estimate. Without it the engine
/// gives men away in games at odds, and loses more of them. Only level 5 with short kings does as
/// well without.
fn beyond_one_man(lead: Value) -> Value {
    lead - lead.clamp(-MAN, MAN)
}

/// The mover's lead as a beginner counts it. In giveaway, whoever has fewer pieces leads.
fn material(rules: WarcabyRules, board: &Board) -> Value {
    let (man, king) = match (rules.is_giveaway(), rules.kings_fly()) {
        (true, _) => (-MAN, -MAN),
        (false, true) => (MAN, FLYING_KING),
        (false, false) => (MAN, SHORT_KING),
    };
    let worth = |pieces: SquareSet| {
        man * (pieces - board.kings).len() as Value + king * (pieces & board.kings).len() as Value
    };
    worth(board.own) - worth(board.enemy)
}
