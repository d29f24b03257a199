//! Iterative deepening: the root is searched ever deeper until a limit is met.

use super::limits::{Limits, Meter};
use super::node::Node;
use super::root::{Candidate, Root};
use super::table::Transpositions;
use super::tree::Tree;
use crate::engine::judge::Judge;
use crate::engine::score::{Value, WIN, plies_to_end};
use crate::engine::stop::Stop;
use crate::rules::Move;

/// The best move found.
#[derive(Clone, Debug)]
pub(in crate::engine) struct Analysis {
    pub(in crate::engine) mv: Move,
    /// The play expected after it.
    pub(in crate::engine) sequel: Vec<Move>,
    pub(in crate::engine) value: Value,
    pub(in crate::engine) depth: u32,
}

impl Analysis {
    pub(in crate::engine) fn line(&self) -> impl Iterator<Item = Move> {
        std::iter::once(self.mv).chain(self.sequel.iter().copied())
    }

    /// Whether a deeper search is unlikely to find a quicker end. Reductions hide some, so the
    /// depth must exceed the distance by a margin.
    fn is_final(&self) -> bool {
        plies_to_end(self.value).is_some_and(|plies| self.depth >= 2 * plies + 2)
    }
}

/// The best of the root's candidates, or `None` if there are none or the search is stopped.
pub(in crate::engine) fn run(
    judge: impl Judge,
    table: &mut Transpositions,
    root: &Root,
    limits: Limits,
    stop: &Stop,
) -> Option<Analysis> {
    let meter = Meter::start(limits, stop);
    table.prepare(limits.likely_nodes());
    let mut deepening = Deepening {
        tree: Tree::new(judge, table, meter, limits.horizon, &root.past),
        node: Node { board: *root.position.board(), quiet: root.quiet, ply: 0 },
        candidates: root.candidates.clone(),
        best: None,
    };
    for depth in 1..=limits.depth {
        if deepening.search(depth).is_none() {
            break;
        }
        deepening.tree.meter.note_answer();
        if deepening.tree.meter.is_spent() || deepening.best.as_ref().is_none_or(Analysis::is_final)
        {
            break;
        }
    }
    deepening.best.filter(|_| !stop.is_requested())
}

struct Deepening<'a, J> {
    tree: Tree<'a, J>,
    node: Node,
    /// The best comes first, so that whatever beats it in an unfinished pass can be trusted.
    candidates: Vec<Candidate>,
    best: Option<Analysis>,
}

impl<J: Judge> Deepening<'_, J> {
    fn search(&mut self, depth: i32) -> Option<()> {
        let mut to_beat = None;
        for index in 0..self.candidates.len() {
            let Candidate { mv, whim } = self.candidates[index];
            // A whim must never pick a slower win.
            let whim_at = |value| if plies_to_end(value).is_some() { 0 } else { whim };
            let child = self.node.after(self.tree.rules(), mv);
            let alpha = to_beat.map_or(-WIN, |appeal| appeal - whim_at(appeal));
            if to_beat.is_some()
                && -self.tree.search(&child, depth - 1, -alpha - 1, -alpha)? <= alpha
            {
                continue;
            }
            let value = -self.tree.search(&child, depth - 1, -WIN, -alpha)?;
            if value > alpha {
                to_beat = Some(value + whim_at(value));
                self.candidates[..=index].rotate_right(1);
                let sequel = self.tree.line_from(&child);
                self.best = Some(Analysis { mv, sequel, value, depth: depth.unsigned_abs() });
            }
        }
        Some(())
    }
}
