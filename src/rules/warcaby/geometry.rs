//! The warcaby board, which is the same under all rules.

use crate::rules::direction::Direction;
use crate::rules::side::Side;
use crate::rules::square_set::SquareSet;

pub(crate) const SQUARES: SquareSet = SquareSet(0xaa55_aa55_aa55_aa55);
pub(crate) const LONG_DIAGONAL: SquareSet = SquareSet(0x8040_2010_0804_0201);

pub(crate) const fn crowning_row(side: Side) -> SquareSet {
    match side {
        Side::White => SquareSet(0xaa << 56),
        Side::Black => SquareSet(0x55),
    }
}

pub(crate) const fn forward(side: Side) -> [Direction; 2] {
    match side {
        Side::White => [Direction::NorthWest, Direction::NorthEast],
        Side::Black => [Direction::SouthWest, Direction::SouthEast],
    }
}
