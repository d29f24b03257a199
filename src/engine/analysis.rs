//! The engine's memory, and the one door from its services to the search.

use std::fmt;
use std::time::Instant;

use super::fox::{self, FoxJudge};
use super::judge::Insight;
use super::search::{self, Analysis, Limits, Root, Table};
use super::stop::Stop;
use super::warcaby::{Endings, WarcabyJudge};
use crate::rules::{Position, RuleSet};

/// The computer player and coach, for every set of rules.
///
/// It allocates nothing until it is used, and then keeps what it has learnt between calls. Each
/// call blocks while it thinks, and gives `None` soon after its [`Stop`] is requested.
#[derive(Default)]
pub struct Engine {
    table: Table,
    /// The rules and the insight that the table's values hold for.
    table_for: Option<(RuleSet, Insight)>,
    endings: Option<Endings>,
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

    /// Solves the king endings if `position` may soon lead to them, unless the engine is stopped.
    pub(super) fn study_endings(&mut self, position: &Position, stop: &Stop) -> Option<()> {
        if let RuleSet::Warcaby(rules) = position.rules()
            && Endings::are_near(position)
            && self.endings.as_ref().is_none_or(|endings| endings.rules() != rules)
        {
            self.endings = Some(Endings::solve(rules, stop)?);
        }
        Some(())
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
            self.table = Table::default();
        }
        let started = Instant::now();
        if insight == Insight::Exact && limits.time >= Endings::TIME_TO_SPARE {
            self.study_endings(&root.position, stop)?;
        }
        let limits = limits.time(limits.time.saturating_sub(started.elapsed()));
        let table = &mut self.table;
        match rules {
            RuleSet::Warcaby(rules) => {
                let endings = self.endings.as_ref().filter(|endings| {
                    insight == Insight::Exact
                        && endings.rules() == rules
                        && Endings::are_near(&root.position)
                });
                search::run(WarcabyJudge::new(rules, insight, endings), table, root, limits, stop)
            }
            RuleSet::Lis => {
                search::run(FoxJudge::new(root, insight, stop)?, table, root, limits, stop)
            }
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
