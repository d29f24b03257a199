//! The positions of a search: its root, the nodes below, and their keys.

use fastrand::Rng;

use crate::engine::score::{Value, plies_to_end};
use crate::game::Game;
use crate::rules::{Board, Move, Position, Rules};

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
    pub(in crate::engine) bonus: Value,
}

impl Candidate {
    /// A bonus must never pick a slower win.
    pub(super) fn bonus_at(self, value: Value) -> Value {
        if plies_to_end(value).is_some() { 0 } else { self.bonus }
    }
}

impl Root {
    pub(in crate::engine) fn of(game: &Game) -> Self {
        let position = *game.position();
        let moves = position.legal_moves().into_iter();
        Self {
            position,
            plies: game.turns().len(),
            quiet: game.quiet_plies(),
            candidates: moves.map(|mv| Candidate { mv, bonus: 0 }).collect(),
            past: game.repeatable().map(|earlier| key(earlier.board())).collect(),
        }
    }

    /// The same root without some of its candidates.
    pub(in crate::engine) fn without(&self, moves: &[Move]) -> Self {
        let mut root = self.clone();
        root.candidates.retain(|candidate| !moves.contains(&candidate.mv));
        root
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
    pub(in crate::engine) fn add_noise(&mut self, most: Value, rng: &mut Rng) {
        rng.shuffle(&mut self.candidates);
        for candidate in &mut self.candidates {
            candidate.bonus = rng.i32(0..=most);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) board: Board,
    /// Plies without progress.
    pub(super) quiet: usize,
    /// Plies from the root.
    pub(super) ply: usize,
}

impl Node {
    #[inline(always)]
    pub(super) fn after(&self, rules: impl Rules, mv: Move) -> Self {
        Self {
            board: rules.play(&self.board, mv),
            quiet: if rules.is_progress(&self.board, mv) { 0 } else { self.quiet + 1 },
            ply: self.ply + 1,
        }
    }
}

/// A hash of the board. With three words to mix, this is quicker than keeping a Zobrist key.
#[inline]
pub(super) fn key(board: &Board) -> u64 {
    let pieces = mix(board.own.0 ^ 0x243f_6a88_85a3_08d3, board.enemy.0 ^ 0x1319_8a2e_0370_7344);
    mix(pieces ^ 0xa409_3822_299f_31d0, board.kings.0 ^ 0x9e37_79b9_7f4a_7c15) ^ board.turn as u64
}

#[inline]
pub(super) fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}
