//! Where a search starts.

use fastrand::Rng;

use super::node::key;
use crate::engine::score::Value;
use crate::game::Game;
use crate::rules::{Move, Position};

/// A position with as much of its past as the draw rules need, and the moves to choose from.
#[derive(Clone)]
pub(in crate::engine) struct Root {
    pub(in crate::engine) position: Position,
    /// Plies since the start of the game.
    pub(in crate::engine) plies: usize,
    /// Plies without progress.
    pub(in crate::engine) quiet: usize,
    pub(in crate::engine) candidates: Vec<Candidate>,
    /// The keys of the positions that could come again, ending with this one.
    pub(super) past: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(in crate::engine) struct Candidate {
    pub(in crate::engine) mv: Move,
    /// Counts towards the choice of this move, but not towards its value.
    pub(super) whim: Value,
}

impl Root {
    pub(in crate::engine) fn of(game: &Game) -> Self {
        let position = *game.position();
        let moves = position.legal_moves().into_iter();
        Self {
            position,
            plies: game.turns().len(),
            quiet: game.quiet_plies(),
            candidates: moves.map(|mv| Candidate { mv, whim: 0 }).collect(),
            past: game.repeatable().map(|earlier| key(earlier.board())).collect(),
        }
    }

    /// Whether some position has stood twice, and would draw the game by coming again.
    pub(in crate::engine) fn has_repeated(&self) -> bool {
        self.past.iter().enumerate().any(|(ply, key)| self.past[..ply].contains(key))
    }

    /// A generator that one seed sets differently for each move of a game.
    pub(in crate::engine) fn rng(&self, seed: u64) -> Rng {
        let moment = key(self.position.board()).wrapping_add(self.plies as u64);
        Rng::with_seed(Rng::with_seed(seed).u64(..) ^ moment)
    }

    /// Favours each candidate by up to `most`, so that games vary.
    pub(in crate::engine) fn add_whims(&mut self, most: Value, rng: &mut Rng) {
        rng.shuffle(&mut self.candidates);
        for candidate in &mut self.candidates {
            candidate.whim = rng.i32(0..=most);
        }
    }
}
