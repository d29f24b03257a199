//! The engine's memory, and the one place that starts a search.

use std::fmt;

use super::by_game::Tables;
use super::evaluator::Knowledge;
use super::search::{Limits, Pv, Root, Search, TranspositionTable};
use super::stop::Stop;
use crate::rules::{Position, Variant};

/// The computer player and coach, for every set of rules.
///
/// It allocates nothing until it is used, and then keeps what it has learnt between calls. Each
/// call blocks while it thinks, and gives `None` soon after its [`Stop`] is requested.
///
/// The exact tables are solved on threads of their own, and shared by all engines. Those of Fox
/// and Geese take up to 44 MB, and those of one variant of warcaby 15 MB.
#[derive(Default)]
pub struct Engine {
    table: TranspositionTable,
    /// The rules and the knowledge that the table's values hold for.
    table_for: Option<(Variant, Knowledge)>,
    pub(super) tables: Tables,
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

    /// Waits for all the tables that a search from `position` would use, unless it is stopped.
    pub(super) fn await_tables(&mut self, position: &Position, stop: &Stop) -> Option<()> {
        self.tables.wait(position, stop);
        (!stop.is_requested()).then_some(())
    }

    /// The best of the root's candidates, or `None` if there are none or the search is stopped.
    pub(super) fn search(
        &mut self,
        root: &Root,
        knowledge: Knowledge,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Pv> {
        self.search_lines(root, knowledge, limits, stop, &mut |_| ())?.into_iter().next()
    }

    /// As many of the root's candidates as the limits ask for, best first.
    pub(super) fn search_lines(
        &mut self,
        root: &Root,
        knowledge: Knowledge,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&[Pv]),
    ) -> Option<Vec<Pv>> {
        let purpose = (root.position.variant(), knowledge);
        if self.table_for.replace(purpose) != Some(purpose) {
            self.table = TranspositionTable::default();
        }
        self.tables
            .search(Search { root, table: &mut self.table, limits, stop, progress }, knowledge)
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
