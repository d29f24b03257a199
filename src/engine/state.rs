//! The engine's memory, and the one place that starts a search.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::evaluator::Knowledge;
use super::fox::{self, FoxEvaluator};
use super::score::{DRAW, Value};
use super::search::{self, Limits, Pv, Root, TranspositionTable};
use super::stop::Stop;
use super::warcaby::{self, Endings, WarcabyEvaluator};
use crate::game::Game;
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
    /// The endings last used. Holding them keeps them in memory.
    endings: Option<Arc<Endings>>,
}

impl Engine {
    /// An engine that has not thought yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the last `plies` moves were all made in a dead draw: an ending of warcaby with up
    /// to four pieces that neither side could win by force. With 0 it judges the position alone.
    ///
    /// It solves the exact tables only if the pieces have been that few for so long, which takes a
    /// second or two. Gives `None` if it needs them and is stopped.
    pub(crate) fn is_dead_draw(&mut self, game: &Game, plies: usize, stop: &Stop) -> Option<bool> {
        if !Self::may_be_dead_draw(game, plies) {
            return Some(false);
        }
        let last = game.turns().len();
        self.await_tables(game.position_at(last - plies), stop)?;
        let mut replay = game.clone();
        Some((last - plies..=last).all(|ply| {
            replay.seek(ply);
            self.exact_value(replay.position(), replay.quiet_plies()) == Some(DRAW)
        }))
    }

    /// The part of [`Self::is_dead_draw`] that costs nothing.
    pub(crate) fn may_be_dead_draw(game: &Game, plies: usize) -> bool {
        let first = game.turns().len().checked_sub(plies).map(|ply| game.position_at(ply));
        first.is_some_and(Self::is_in_tables)
    }

    /// Whether `position` is of warcaby, with few enough pieces for the exact tables.
    pub(super) fn is_in_tables(position: &Position) -> bool {
        !position.variant().is_lis() && Endings::cover(position.board())
    }

    /// The mover's value in an ending of warcaby, if the tables last used have it.
    pub(super) fn exact_value(&self, position: &Position, quiet: usize) -> Option<Value> {
        self.endings.as_ref()?.probe(position.board(), quiet)
    }

    /// Makes the next search independent of those before it.
    pub(super) fn clear_table(&mut self) {
        self.table_for = None;
    }

    /// Waits for all the tables that a search from `position` would use, unless it is stopped.
    pub(super) fn await_tables(&mut self, position: &Position, stop: &Stop) -> Option<()> {
        if let Some(endings) = self.endings_near(position) {
            endings.wait(position.board(), Duration::MAX, stop);
        }
        fox::await_tables(position, stop).filter(|()| !stop.is_requested())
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
        let position = &root.position;
        let purpose = (position.variant(), knowledge);
        // Exact values must not mix with the estimates of earlier searches.
        if self.table_for.replace(purpose) != Some(purpose) || fox::is_solved(position) {
            self.table = TranspositionTable::default();
        }
        let endings = (knowledge == Knowledge::Tables).then(|| self.endings_near(position));
        let (endings, table) = (endings.flatten(), &mut self.table);
        match position.variant().warcaby_rules() {
            Some(rules) => {
                let mut root = root.clone();
                if let Some(endings) = endings.as_ref().filter(|_| Endings::cover(position.board()))
                {
                    endings.wait(position.board(), limits.table_timeout, stop);
                    warcaby::favour_traps(&mut root, endings);
                }
                let evaluator = WarcabyEvaluator::new(rules, knowledge, endings.as_deref());
                search::run(evaluator, table, &root, limits, stop, progress)
            }
            None => {
                let evaluator = FoxEvaluator::new(root, knowledge, stop)?;
                let mut lines = search::run(evaluator, table, root, limits, stop, progress)?;
                for pv in lines.iter_mut().filter(|_| knowledge == Knowledge::Tables) {
                    pv.value = fox::with_claim(position, pv);
                }
                Some(lines)
            }
        }
    }

    fn endings_near(&mut self, position: &Position) -> Option<Arc<Endings>> {
        // Letting go first allows the tables of other rules to be dropped.
        let last_used = self.endings.take();
        let rules = position.variant().warcaby_rules()?;
        let last_used = last_used.filter(|endings| endings.are_for(rules));
        let near = Endings::near(rules, position.board());
        self.endings = near.clone().or(last_used);
        near
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
