//! The engine's memory, and the one door from its services to the search.

use std::fmt;
use std::time::Instant;

use super::fox::{self, FoxJudge};
use super::judge::Insight;
use super::search::{self, Analysis, Limits, Root, Transpositions};
use super::stop::Stop;
use super::warcaby::{WarcabyJudge, endings_near};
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
    table: Transpositions,
    /// The rules and the insight that the table's values hold for.
    table_for: Option<(RuleSet, Insight)>,
}

impl Engine {
    /// An engine that has not thought yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the next search independent of those before it.
    pub(super) fn forget(&mut self) {
        self.table_for = None;
    }

    /// The best of the root's candidates, or `None` if there are none or the search is stopped.
    pub(super) fn analyse(
        &mut self,
        root: &Root,
        insight: Insight,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Analysis> {
        let rules = root.position.rules();
        let same_view = self.table_for.replace((rules, insight)) == Some((rules, insight));
        // Exact values must not mix with the estimates of earlier searches.
        if !same_view || fox::is_solved(&root.position) {
            self.table = Transpositions::default();
        }
        let started = Instant::now();
        let endings = (insight == Insight::Exact)
            .then(|| endings_near(&root.position, limits.time / 2, stop))
            .flatten();
        let limits = limits.time(limits.time.saturating_sub(started.elapsed()));
        let table = &mut self.table;
        match rules {
            RuleSet::Warcaby(rules) => {
                search::run(WarcabyJudge::new(rules, insight, endings), table, root, limits, stop)
            }
            RuleSet::Lis => {
                let best =
                    search::run(FoxJudge::new(root, insight, stop)?, table, root, limits, stop)?;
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
