//! A whole turn.

use super::square::Square;
use super::square_set::SquareSet;

/// A whole turn: start, end, victims and the huffed piece.
///
/// Routes with the same start, end and victims are one move; see [`Route`](super::Route).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    captured: SquareSet,
    from: Square,
    to: Square,
    huffed: Option<Square>,
}

impl Move {
    pub(crate) const fn step(from: Square, to: Square) -> Self {
        Self::capture(from, to, SquareSet::EMPTY)
    }

    pub(crate) const fn capture(from: Square, to: Square, captured: SquareSet) -> Self {
        Self { captured, from, to, huffed: None }
    }

    pub(super) const fn huffing(self, huffed: Square) -> Self {
        Self { huffed: Some(huffed), ..self }
    }

    /// Where the piece starts.
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece ends. A capture may end where it began.
    pub const fn to(self) -> Square {
        self.to
    }

    /// The enemy pieces taken.
    pub const fn captured(self) -> SquareSet {
        self.captured
    }

    /// Whether the move takes an enemy piece.
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }

    /// The mover's own piece that is lost for not capturing, where it stands after the step.
    pub const fn huffed(self) -> Option<Square> {
        self.huffed
    }
}
