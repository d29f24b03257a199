//! One alpha-beta search for both games. The root is searched ever deeper until a limit is met.

mod estimates;
mod limits;
mod node;
mod ordering;
mod transpositions;
mod tree;

pub(super) use limits::{Horizon, Limits};
pub(super) use node::Root;
pub(super) use transpositions::TranspositionTable;

use limits::Budget;
use node::{Candidate, Node};
use tree::Tree;

use crate::engine::evaluator::Evaluator;
use crate::engine::score::{Value, WIN, plies_to_end};
use crate::engine::stop::Stop;
use crate::rules::Move;

/// A principal variation: a move, and the best play after it.
#[derive(Clone, Debug)]
pub(super) struct Pv {
    pub(super) mv: Move,
    pub(super) continuation: Vec<Move>,
    pub(super) value: Value,
    pub(super) depth: u32,
}

impl Pv {
    pub(super) fn line(&self) -> impl Iterator<Item = Move> {
        std::iter::once(self.mv).chain(self.continuation.iter().copied())
    }

    /// Whether a deeper search is unlikely to find a quicker end. Reductions hide some, so the
    /// depth must exceed the distance by a margin.
    fn is_final(&self) -> bool {
        plies_to_end(self.value).is_some_and(|plies| self.depth >= 2 * plies + 2)
    }
}

/// What is to be searched, and within which limits.
pub(super) struct Search<'a> {
    pub(super) root: &'a Root,
    pub(super) table: &'a mut TranspositionTable,
    pub(super) limits: Limits,
    pub(super) stop: &'a Stop,
    /// Is given the best lines after each pass.
    pub(super) progress: &'a mut dyn FnMut(&[Pv]),
}

/// The best of the root's candidates, best first, or `None` if the search is stopped.
pub(super) fn run(search: Search, evaluator: impl Evaluator) -> Option<Vec<Pv>> {
    let Search { root, table, limits, stop, progress } = search;
    let budget = Budget::start(limits, stop);
    table.prepare(limits.likely_nodes());
    let mut deepening = Deepening {
        tree: Tree::new(evaluator, table, budget, limits, root),
        node: Node { board: *root.position.board(), quiet: root.quiet, ply: 0 },
        candidates: root.candidates.clone(),
        lines: limits.lines,
    };
    let mut best = Vec::new();
    for depth in 1..=limits.depth {
        let mut found = Vec::new();
        let is_complete = deepening.search(depth, &mut found).is_some();
        // The former best is searched first, so whatever leads an unfinished pass can be trusted.
        if is_complete || limits.lines == 1 && !found.is_empty() {
            best = found;
        }
        if !is_complete {
            break;
        }
        progress(&best);
        deepening.tree.budget.note_answer();
        if deepening.tree.budget.is_spent() || best.iter().all(Pv::is_final) {
            break;
        }
    }
    if best.is_empty() {
        best = deepening.without_search();
    }
    (!stop.is_requested()).then_some(best)
}

struct Deepening<'a, E> {
    tree: Tree<'a, E>,
    node: Node,
    /// The best come first.
    candidates: Vec<Candidate>,
    lines: usize,
}

impl<E: Evaluator> Deepening<'_, E> {
    /// One pass. `found` keeps the lines of the leading candidates, in their order.
    fn search(&mut self, depth: i32, found: &mut Vec<Pv>) -> Option<()> {
        for index in 0..self.candidates.len() {
            let candidate = self.candidates[index];
            let child = self.node.after(self.tree.rules(), candidate.mv);
            let to_beat = found.get(self.lines - 1).map(|last| {
                let score = last.value + self.candidates[self.lines - 1].bonus_at(last.value);
                score - candidate.bonus_at(score)
            });
            let alpha = to_beat.unwrap_or(-WIN);
            if to_beat.is_some()
                && -self.tree.search(&child, depth - 1, -alpha - 1, -alpha)? <= alpha
            {
                continue;
            }
            let value = -self.tree.search(&child, depth - 1, -WIN, -alpha)?;
            if value > alpha {
                let leaders = found.iter().zip(&self.candidates);
                let place = leaders
                    .map(|(pv, leader)| pv.value + leader.bonus_at(pv.value))
                    .take_while(|&score| score >= value + candidate.bonus_at(value))
                    .count();
                self.candidates[place..=index].rotate_right(1);
                let (mv, continuation) = (candidate.mv, self.tree.line_from(&child));
                found.insert(place, Pv { mv, continuation, value, depth: depth.unsigned_abs() });
                found.truncate(self.lines);
            }
        }
        Some(())
    }

    /// The best candidates by static evaluation, for when even the first pass is too long.
    fn without_search(&mut self) -> Vec<Pv> {
        let pv = |&Candidate { mv, .. }: &Candidate| {
            let value = -self.tree.evaluate(&self.node.after(self.tree.rules(), mv));
            Pv { mv, continuation: Vec::new(), value, depth: 0 }
        };
        let mut all: Vec<_> = self.candidates.iter().map(pv).collect();
        all.sort_by_cached_key(|pv| -pv.value);
        all.truncate(self.lines);
        all
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::engine::evaluator::{Captures, Pruning};
    use crate::game::Game;
    use crate::rules::{Board, Lis, Variant};

    const EVALUATIONS_BEFORE_STOP: u64 = 5_000;

    /// Requests the stop in the middle of the search.
    struct Interrupter<'a>(&'a Stop, &'a Cell<u64>);

    impl Evaluator for Interrupter<'_> {
        type Rules = Lis;

        fn rules(&self) -> Lis {
            Lis::PLAIN
        }

        fn evaluate(&mut self, _: &Board) -> Value {
            self.1.set(self.1.get() + 1);
            if self.1.get() == EVALUATIONS_BEFORE_STOP {
                self.0.request();
            }
            0
        }

        fn probe(&self, _: &Board, _: usize) -> Option<Value> {
            None
        }

        fn captures(&self, _: &Board) -> Captures {
            Captures::None
        }

        fn pruning(&self) -> Pruning {
            Pruning::None
        }
    }

    #[test]
    fn a_stop_interrupts_a_running_search_at_its_next_check() {
        let (stop, evaluations) = (Stop::new(), Cell::new(0));
        let root = Root::of(&Game::new(Variant::LIS.start()));
        let limits = Limits::NONE.nodes(1_000_000);
        let table = &mut TranspositionTable::default();
        let search = Search { root: &root, table, limits, stop: &stop, progress: &mut |_| () };
        assert!(run(search, Interrupter(&stop, &evaluations)).is_none());
        let late = evaluations.get().checked_sub(EVALUATIONS_BEFORE_STOP).unwrap();
        assert!(late <= Budget::NODES_BETWEEN_CHECKS, "{late} more evaluations");
    }
}
