//! The simple moves of warcaby, in bulk.

use crate::rules::batch::{Batch, MoveSink, Steps, behind};
use crate::rules::direction::Direction;
use crate::rules::jump::Reach;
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
    fn visit(&self, sink: &mut impl MoveSink) {
        self.0[0].visit(sink);
        self.0[1].visit(sink);
    }
}

/// Single short jumps, by their landings in each of [`Direction::DIAGONAL`].
pub(super) struct Jumps(pub(super) [SquareSet; 4]);

impl Jumps {
    /// The first jumps of `pieces`, if they all have this `reach`.
    #[inline(always)]
    pub(super) fn new(reach: Reach, pieces: SquareSet, prey: SquareSet, free: SquareSet) -> Self {
        // A build without LTO does not inline an array's `map`.
        let [a, b, c, d] = Direction::DIAGONAL;
        let jump = |way| reach.short_landings(pieces, way, prey, free);
        Self([jump(a), jump(b), jump(c), jump(d)])
    }

    #[inline(always)]
    pub(super) fn landings(&self) -> SquareSet {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// The landings from which there is a second jump. The first one's start is not `free`, so the
    /// way back over its victim does not count.
    #[inline(always)]
    pub(super) fn stopovers(&self, reach: Reach, prey: SquareSet, free: SquareSet) -> SquareSet {
        reach.jumpers(self.landings(), prey, free)
    }

    /// A square for each jump, in a set for each diagonal. No piece can be jumped both ways along
    /// one diagonal, so opposite jumps never share the square just north of their victim.
    #[inline(always)]
    pub(super) fn by_diagonal(&self) -> [SquareSet; 2] {
        let [north_west, north_east, south_west, south_east] = self.0;
        let back = |landings: SquareSet, way| landings.shift(way).shift(way);
        [
            north_west | back(south_east, Direction::NorthWest),
            north_east | back(south_west, Direction::NorthEast),
        ]
    }
}

impl Batch for Jumps {
    #[inline(always)]
    fn len(&self) -> usize {
        let [left, right] = self.by_diagonal();
        count_both(left, right)
    }

    #[inline(always)]
    fn visit(&self, sink: &mut impl MoveSink) {
        for (direction, landings) in Direction::DIAGONAL.into_iter().zip(self.0) {
            for to in landings {
                let victim = behind(to, direction);
                sink.meet(Move::capture(behind(victim, direction), to, SquareSet::of(victim)));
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
    fn visit(&self, sink: &mut impl MoveSink) {
        for to in self.landings {
            sink.meet(Move::step(self.from, to));
        }
    }
}

/// Counts two sets of blue squares at once: one rank up, the second lies on the light squares.
/// A portable build has no instruction for counting bits, so each count is dear.
#[inline(always)]
pub(super) fn count_both(first: SquareSet, second: SquareSet) -> usize {
    SquareSet(first.0 | second.0.rotate_left(8)).len()
}
