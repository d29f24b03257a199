//! Simple moves, held as the sets of squares on which they land.

use super::direction::Direction;
use super::moves::Move;
use super::square::Square;
use super::square_set::SquareSet;

/// Moves that can be counted without being made one by one.
pub(crate) trait Batch {
    fn len(&self) -> usize;

    fn visit(&self, sink: &mut impl MoveSink);
}

/// Where a generator puts its moves.
pub(crate) trait MoveSink: Sized {
    /// The list for moves that come one by one.
    fn list(&mut self) -> &mut Vec<Move>;

    /// Takes simple moves together, which a sink may count or play without listing them.
    #[inline(always)]
    fn add(&mut self, batch: impl Batch) {
        batch.visit(self);
    }

    /// Takes one move of a batch. Unlike a closure, it is sure to be inlined.
    #[inline(always)]
    fn meet(&mut self, mv: Move) {
        self.list().push(mv);
    }
}

impl MoveSink for Vec<Move> {
    #[inline(always)]
    fn list(&mut self) -> &mut Vec<Move> {
        self
    }
}

/// A step in `direction` onto each of `landings`.
pub(super) struct Steps {
    pub(super) direction: Direction,
    pub(super) landings: SquareSet,
}

impl Batch for Steps {
    #[inline(always)]
    fn len(&self) -> usize {
        self.landings.len()
    }

    #[inline(always)]
    fn visit(&self, sink: &mut impl MoveSink) {
        for to in self.landings {
            sink.meet(Move::step(behind(to, self.direction), to));
        }
    }
}

/// The square from which a step in `direction` leads to `square`.
#[inline(always)]
pub(super) fn behind(square: Square, direction: Direction) -> Square {
    Square::from_index((square.index() as u32).wrapping_add_signed(-i32::from(direction as i8)))
}
