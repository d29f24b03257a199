//! The whole game solved, which takes about half an hour and 8 GB.

use fastrand::Rng;
use plansza::engine::{Block, FoxTables};
use plansza::rules::{Move, Position, Side};

/// A player that knows the value of every position.
pub(crate) struct Perfect(FoxTables);

impl Perfect {
    pub(crate) fn solve() -> Self {
        let tables = FoxTables::new();
        tables.solve(usize::MAX);
        Self(tables)
    }

    pub(crate) fn value(&self, position: &Position) -> Block {
        self.0.probe(position).unwrap_or(Block::Never)
    }

    /// One of the moves that block soonest, or that resist longest.
    pub(crate) fn choose(&self, position: &Position, rng: &mut Rng) -> Option<Move> {
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        let value = |&mv: &Move| position.play(mv).map(|next| self.value(&next));
        if position.turn() == Side::GEESE {
            moves.into_iter().min_by_key(value)
        } else {
            moves.into_iter().max_by_key(value)
        }
    }
}
