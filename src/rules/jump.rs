//! The geometry of a jump, on which move generation, routes and refusals all rest.

use super::direction::Direction;
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;

/// How a piece jumps. The fox's jumps are short ones, along its lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// Over a diagonal neighbour, towards the side's crowning row only.
    Forward(Side),
    /// Over any diagonal neighbour.
    Short,
    /// Along a diagonal, with any number of free squares before and after the victim.
    Flying,
}

/// The jumps over one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Jump {
    /// One square, or none.
    pub(super) victim: SquareSet,
    /// Empty if there is no jump.
    pub(super) landings: SquareSet,
}

impl Reach {
    #[inline(always)]
    const fn allows(self, direction: Direction) -> bool {
        match self {
            Self::Forward(Side::White) => direction as i8 > 0,
            Self::Forward(Side::Black) => (direction as i8) < 0,
            _ => true,
        }
    }

    /// The jump from `at` in one direction, over one of `prey`.
    #[inline(always)]
    pub(super) fn jump(
        self,
        at: Square,
        direction: Direction,
        prey: SquareSet,
        free: SquareSet,
    ) -> Jump {
        let start = SquareSet::of(at);
        if self == Self::Flying {
            let victim = (start | start.slide(direction, free)).shift(direction) & prey;
            Jump { victim, landings: victim.slide(direction, free) }
        } else {
            let landings = self.short_landings(start, direction, prey, free);
            Jump { victim: landings.shift(direction.reversed()), landings }
        }
    }

    /// Where any of `pieces` lands by jumping a neighbour in one direction.
    #[inline(always)]
    pub(super) fn short_landings(
        self,
        pieces: SquareSet,
        direction: Direction,
        prey: SquareSet,
        free: SquareSet,
    ) -> SquareSet {
        if self.allows(direction) { pieces.jump(direction, prey, free) } else { SquareSet::EMPTY }
    }

    /// Those of `starts` from which there is a jump over one of `prey`.
    #[inline(always)]
    pub(super) fn jumpers(self, starts: SquareSet, prey: SquareSet, free: SquareSet) -> SquareSet {
        let mut found = SquareSet::EMPTY;
        for back in Direction::DIAGONAL {
            if self.allows(back.reversed()) {
                // Look back from each piece that has a free square behind it.
                let mut line = free.shift(back) & prey;
                if self == Self::Flying {
                    line |= line.slide(back, free);
                }
                found |= line.shift(back);
            }
        }
        found & starts
    }
}
