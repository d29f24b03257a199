//! A good move, and what it achieves.

use std::time::Duration;

use super::by_game::coach_of;
use super::gain::Gain;
use super::safety_net::PlainLoss;
use crate::engine::evaluator::Knowledge;
use crate::engine::search::{Limits, Root};
use crate::engine::state::Engine;
use crate::engine::stop::Stop;
use crate::game::Game;
use crate::rules::{Move, Position};

const THINKING_TIME: Duration = Duration::from_millis(500);

/// A suggestion for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// What it achieves, where that can be said.
    pub gain: Option<Gain>,
}

impl Engine {
    /// Suggests a move after about half a second, unless the game is over or the engine is stopped.
    pub fn hint(&mut self, game: &Game, stop: &Stop) -> Option<Hint> {
        if game.outcome().is_some() {
            return None;
        }
        let root = Root::of(game);
        let best = self.search(&root, Knowledge::Tables, Limits::NONE.time(THINKING_TIME), stop)?;
        let gain = coach_of(game.variant())
            .gain(&self.forecast(&root, best.line().collect(), best.value))
            .or_else(|| keeps_pieces(best.mv, game.position()).then_some(Gain::KeepsPieces));
        Some(Hint { mv: best.mv, gain })
    }
}

/// Whether `mv` gives nothing away, where some other move does.
fn keeps_pieces(mv: Move, position: &Position) -> bool {
    let is_gift =
        |mv| matches!(PlainLoss::of(mv, position), Some(PlainLoss::Pieces(_) | PlainLoss::Huffed));
    !is_gift(mv) && position.legal_moves().into_iter().any(is_gift)
}
