//! One alpha-beta search for both games. The root is searched ever deeper until a limit is met.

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

/// The best move found.
#[derive(Clone, Debug)]
pub(super) struct Analysis {
    pub(super) mv: Move,
    /// The play expected after it.
    pub(super) continuation: Vec<Move>,
    pub(super) value: Value,
    pub(super) depth: u32,
}

impl Analysis {
    pub(super) fn line(&self) -> impl Iterator<Item = Move> {
        std::iter::once(self.mv).chain(self.continuation.iter().copied())
    }

    /// Whether a deeper search is unlikely to find a quicker end. Reductions hide some, so the
    /// depth must exceed the distance by a margin.
    fn is_final(&self) -> bool {
        plies_to_end(self.value).is_some_and(|plies| self.depth >= 2 * plies + 2)
    }
}

/// The best of the root's candidates, or `None` if there are none or the search is stopped.
pub(super) fn run(
    evaluator: impl Evaluator,
    table: &mut TranspositionTable,
    root: &Root,
    limits: Limits,
    stop: &Stop,
) -> Option<Analysis> {
    let budget = Budget::start(limits, stop);
    table.prepare(limits.likely_nodes());
    let mut deepening = Deepening {
        tree: Tree::new(evaluator, table, budget, limits.horizon, &root.past),
        node: Node { board: *root.position.board(), quiet: root.quiet, ply: 0 },
        candidates: root.candidates.clone(),
        best: None,
    };
    for depth in 1..=limits.depth {
        if deepening.search(depth).is_none() {
            break;
        }
        deepening.tree.budget.note_answer();
        if deepening.tree.budget.is_spent()
            || deepening.best.as_ref().is_none_or(Analysis::is_final)
        {
            break;
        }
    }
    deepening.best.filter(|_| !stop.is_requested())
}

struct Deepening<'a, E> {
    tree: Tree<'a, E>,
    node: Node,
    /// The best comes first, so that whatever beats it in an unfinished pass can be trusted.
    candidates: Vec<Candidate>,
    best: Option<Analysis>,
}

impl<E: Evaluator> Deepening<'_, E> {
    fn search(&mut self, depth: i32) -> Option<()> {
        let mut to_beat = None;
        for index in 0..self.candidates.len() {
            let Candidate { mv, noise } = self.candidates[index];
            // Noise must never pick a slower win.
            let noise_at = |value| if plies_to_end(value).is_some() { 0 } else { noise };
            let child = self.node.after(self.tree.rules(), mv);
            let alpha = to_beat.map_or(-WIN, |score| score - noise_at(score));
            if to_beat.is_some()
                && -self.tree.search(&child, depth - 1, -alpha - 1, -alpha)? <= alpha
            {
                continue;
            }
            let value = -self.tree.search(&child, depth - 1, -WIN, -alpha)?;
            if value > alpha {
                to_beat = Some(value + noise_at(value));
                self.candidates[..=index].rotate_right(1);
                let continuation = self.tree.line_from(&child);
                self.best = Some(Analysis { mv, continuation, value, depth: depth.unsigned_abs() });
            }
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::engine::evaluator::Captures;
    use crate::game::Game;
    use crate::rules::{Board, Lis, Position, RuleSet};

    const EVALUATIONS_BEFORE_STOP: u64 = 5_000;

    /// Requests the stop in the middle of the search.
    struct Interrupter<'a>(&'a Stop, &'a Cell<u64>);

    impl Evaluator for Interrupter<'_> {
        type Rules = Lis;

        fn rules(&self) -> Lis {
            Lis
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

        fn probcut_margin(&self, _: i32) -> Option<Value> {
            None
        }
    }

    #[test]
    fn a_stop_interrupts_a_running_search_at_its_next_check() {
        let (stop, evaluations) = (Stop::new(), Cell::new(0));
        let root = Root::of(&Game::new(Position::start(RuleSet::Lis)));
        let limits = Limits::NONE.nodes(1_000_000);
        let table = &mut TranspositionTable::default();
        assert!(run(Interrupter(&stop, &evaluations), table, &root, limits, &stop).is_none());
        let late = evaluations.get().checked_sub(EVALUATIONS_BEFORE_STOP).unwrap();
        assert!(late <= Budget::NODES_BETWEEN_CHECKS, "{late} more evaluations");
    }
}
