//! The bitboards behind a position.

use super::moves::Move;
use super::side::Side;
use super::square_set::SquareSet;

/// The pieces as the player to move sees them, with no knowledge of the game they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) own: SquareSet,
    pub(crate) enemy: SquareSet,
    /// The kings of both sides.
    pub(crate) kings: SquareSet,
    pub(crate) turn: Side,
}

impl Board {
    pub(crate) const fn new(
        white: SquareSet,
        black: SquareSet,
        kings: SquareSet,
        turn: Side,
    ) -> Self {
        match turn {
            Side::White => Self { own: white, enemy: black, kings, turn },
            Side::Black => Self { own: black, enemy: white, kings, turn },
        }
    }

    pub(crate) fn pieces(&self, side: Side) -> SquareSet {
        if side == self.turn { self.own } else { self.enemy }
    }

    pub(crate) fn occupied(&self) -> SquareSet {
        self.own | self.enemy
    }

    /// The board after `mv`, with a piece that ends on `crowning` made a king.
    #[inline(always)]
    pub(super) fn after(&self, mv: Move, crowning: SquareSet) -> Self {
        let (from, to) = (SquareSet::of(mv.from()), SquareSet::of(mv.to()));
        let crowned = if self.kings.intersects(from) { to } else { to & crowning };
        let huffed = mv.huffed().map_or(SquareSet::EMPTY, SquareSet::of);
        Self {
            own: self.enemy - mv.captured(),
            enemy: ((self.own - from) | to) - huffed,
            kings: ((self.kings - from - mv.captured()) | crowned) - huffed,
            turn: self.turn.opponent(),
        }
    }
}
