//! The engine's memory, and the one place that starts a search.

use std::fmt;
use std::time::Instant;

use super::evaluator::Knowledge;
use super::fox::{self, FoxEvaluator};
use super::search::{self, Analysis, Limits, Root, TranspositionTable};
use super::stop::Stop;
use super::warcaby::{WarcabyEvaluator, endings_near};
use crate::rules::RuleSet;

/// The computer player and coach, for every set of rules.
///
/// It allocates nothing until it is used, and then keeps what it has learnt between calls. Each
/// call blocks while it thinks, and gives `None` soon after its [`Stop`] is requested.
///
/// The exact tables, which take up to 44 MB, are solved on threads of their own. They are shared
/// by all engines, and last as long as the process.
#[derive(Default)]
pub struct Engine {
    table: TranspositionTable,
    /// The rules and the knowledge that the table's values hold for.
    table_for: Option<(RuleSet, Knowledge)>,
}

impl Engine {
    /// An engine that has not thought yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the next search independent of those before it.
    pub(super) fn clear_table(&mut self) {
        self.table_for = None;
    }

    /// The best of the root's candidates, or `None` if there are none or the search is stopped.
    pub(super) fn analyse(
        &mut self,
        root: &Root,
        knowledge: Knowledge,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Analysis> {
        let rules = root.position.rules();
        let is_valid = self.table_for.replace((rules, knowledge)) == Some((rules, knowledge));
        // Exact values must not mix with the estimates of earlier searches.
        if !is_valid || fox::is_solved(&root.position) {
            self.table = TranspositionTable::default();
        }
        let started = Instant::now();
        let endings = (knowledge == Knowledge::Tables)
            .then(|| endings_near(&root.position, limits.time / 2, stop))
            .flatten();
        let limits = limits.time(limits.time.saturating_sub(started.elapsed()));
        let table = &mut self.table;
        match rules {
            RuleSet::Warcaby(rules) => search::run(
                WarcabyEvaluator::new(rules, knowledge, endings),
                table,
                root,
                limits,
                stop,
            ),
            RuleSet::Lis => {
                let best = search::run(
                    FoxEvaluator::new(root, knowledge, stop)?,
                    table,
                    root,
                    limits,
                    stop,
                )?;
                Some(Analysis { value: fox::with_claim(&root.position, best.value), ..best })
            }
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
