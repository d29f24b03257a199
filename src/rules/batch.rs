//! Simple moves, held as the sets of squares on which they land.

use super::direction::Direction;
use super::moves::Move;
use super::square::Square;
use super::square_set::SquareSet;

/// Moves that can be counted without being made one by one.
pub(crate) trait Batch {
    fn len(&self) -> usize;

    fn visit(&self, visitor: &mut impl Visitor);
}

/// Takes the moves of a batch in turn. Unlike a closure, it is sure to be inlined.
pub(crate) trait Visitor {
    fn meet(&mut self, mv: Move);
}

impl Visitor for Vec<Move> {
    #[inline(always)]
    fn meet(&mut self, mv: Move) {
        self.push(mv);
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
    fn visit(&self, visitor: &mut impl Visitor) {
        for to in self.landings {
            visitor.meet(Move::step(behind(to, self.direction), to));
        }
    }
}

/// The square from which a step in `direction` leads to `square`.
#[inline(always)]
pub(super) fn behind(square: Square, direction: Direction) -> Square {
    Square::from_index((square.index() as u32).wrapping_add_signed(-i32::from(direction as i8)))
}
