//! The simple moves of warcaby, in bulk.

use crate::rules::batch::{Batch, Steps, Visitor, behind};
use crate::rules::direction::Direction;
use crate::rules::moves::Move;
use crate::rules::square::Square;
use crate::rules::square_set::SquareSet;

/// The steps of men, to the left and to the right.
pub(super) struct Advances(pub(super) [Steps; 2]);

impl Batch for Advances {
    #[inline(always)]
    fn len(&self) -> usize {
        count_both(self.0[0].landings, self.0[1].landings)
    }

    #[inline(always)]
    fn visit(&self, visitor: &mut impl Visitor) {
        self.0[0].visit(visitor);
        self.0[1].visit(visitor);
    }
}

/// Single short jumps, by their landings in each of [`Direction::DIAGONAL`].
pub(super) struct Jumps(pub(super) [SquareSet; 4]);

impl Batch for Jumps {
    #[inline(always)]
    fn len(&self) -> usize {
        count_both(self.0[0], self.0[1]) + count_both(self.0[2], self.0[3])
    }

    #[inline(always)]
    fn visit(&self, visitor: &mut impl Visitor) {
        for (direction, landings) in Direction::DIAGONAL.into_iter().zip(self.0) {
            for to in landings {
                let victim = behind(to, direction);
                visitor.meet(Move::capture(behind(victim, direction), to, SquareSet::of(victim)));
            }
        }
    }
}

/// A king's move from `from` onto each of `landings`.
pub(super) struct Slides {
    pub(super) from: Square,
    pub(super) landings: SquareSet,
}

impl Batch for Slides {
    #[inline(always)]
    fn len(&self) -> usize {
        self.landings.len()
    }

    #[inline(always)]
    fn visit(&self, visitor: &mut impl Visitor) {
        for to in self.landings {
            visitor.meet(Move::step(self.from, to));
        }
    }
}

/// Counts two sets of blue squares at once: one rank up, the second lies on the light squares.
/// A portable build has no instruction for counting bits, so each count is dear.
#[inline(always)]
fn count_both(first: SquareSet, second: SquareSet) -> usize {
    SquareSet(first.0 | second.0.rotate_left(8)).len()
}
