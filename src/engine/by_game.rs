//! The one place in which the engine tells the two games apart.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::evaluator::Knowledge;
use super::level::Strength;
use super::score::{Score, Value};
use super::search::{Pv, Root, Search};
use super::stop::Stop;
use super::warcaby::Endings;
use super::{fox, warcaby};
use crate::game::Level;
use crate::rules::{GameRules, Position};

/// An engine's hold on the exact tables.
#[derive(Default)]
pub(super) struct Tables {
    /// The warcaby endings last used, which stay in memory while they are held.
    endings: Option<Arc<Endings>>,
}

impl Tables {
    /// Whether `position` is of warcaby, with few enough pieces for the tables.
    pub(super) fn cover_ending(position: &Position) -> bool {
        position.variant().warcaby_rules().is_some() && Endings::cover(position.board())
    }

    /// The mover's value in an ending of warcaby, if the tables last used have it.
    pub(super) fn ending_value(&self, position: &Position, quiet: usize) -> Option<Value> {
        self.endings.as_ref()?.probe(position.board(), quiet)
    }

    /// Waits for all the tables that a search from `position` would use, or for `stop`.
    pub(super) fn wait(&mut self, position: &Position, stop: &Stop) {
        let board = position.board();
        match (position.variant().rules(), self.endings_near(position)) {
            (GameRules::Warcaby(_), Some(endings)) => endings.wait(board, Duration::MAX, stop),
            (GameRules::Warcaby(_), None) => {}
            (GameRules::Lis(rules), _) => fox::await_tables(rules, board, stop),
        }
    }

    pub(super) fn search(&mut self, search: Search, knowledge: Knowledge) -> Option<Vec<Pv>> {
        let position = &search.root.position;
        let endings = (knowledge == Knowledge::Tables).then(|| self.endings_near(position));
        match position.variant().rules() {
            GameRules::Warcaby(rules) => {
                warcaby::search(search, rules, knowledge, endings.flatten().as_deref())
            }
            GameRules::Lis(rules) => fox::search(search, rules, knowledge),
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

/// How `level` plays this move. A weak one may also drop or favour some of the root's candidates.
pub(super) fn strength(level: Level, root: &mut Root, rng: &mut Rng) -> Strength {
    match root.position.variant().rules() {
        GameRules::Warcaby(rules) => warcaby::strength(level, rules, root.plies),
        GameRules::Lis(rules) => fox::strength(level, rules, root, rng),
    }
}

/// The score of `position`, which a search has found to be worth `value`. The tables are asked
/// about `probed`: the same position, or the one after the move that is scored.
pub(super) fn score(position: &Position, probed: &Position, value: Value) -> Score {
    match position.variant().rules() {
        GameRules::Warcaby(_) => Score::of(value),
        GameRules::Lis(rules) => fox::score(rules, position.board(), probed.board(), value),
    }
}
