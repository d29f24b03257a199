//! The 64-square federation's limits on endings, after which either player may claim a draw.

use crate::rules::{Position, Side, Variant, warcaby};

/// An ending that is limited to so many moves each, counted from its last capture or crowning.
///
/// Article 7.2.4, with 15 moves for three or more kings against one, needs no claim: the draw by
/// kings alone comes on the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawLimit {
    /// Article 7.2.8: a king, alone or with one more piece, against a lone king.
    LoneKing,
    /// Article 7.2.7: three pieces with a king among them, against a lone king that stays on the
    /// long diagonal.
    LongDiagonal,
    /// Article 7.2.6: four or five pieces, with a king on each side.
    FivePieces,
    /// Article 7.2.6: six or seven pieces, with a king on each side.
    SevenPieces,
}

impl DrawLimit {
    const ALL: [Self; 4] =
        [Self::LoneKing, Self::LongDiagonal, Self::FivePieces, Self::SevenPieces];

    pub(crate) fn applies_to(variant: Variant) -> bool {
        [Variant::CLASSIC, Variant::RUSSIAN].contains(&variant)
    }

    pub(crate) const fn moves(self) -> usize {
        match self {
            Self::LoneKing | Self::LongDiagonal => 5,
            Self::FivePieces => 30,
            Self::SevenPieces => 60,
        }
    }

    /// The limit that a game has reached, given its positions from the last one backwards.
    pub(super) fn reached<'a>(past: impl Iterator<Item = &'a Position> + Clone) -> Option<Self> {
        let now = past.clone().next().filter(|now| Self::applies_to(now.variant()))?;
        Self::ALL.into_iter().find(|limit| {
            let counts = |it: &&Position| limit.covers(it) && material(it) == material(now);
            past.clone().take_while(counts).nth(2 * limit.moves()).is_some()
        })
    }

    fn covers(self, position: &Position) -> bool {
        let sides = Side::BOTH.map(|side| position.pieces(side));
        let pieces = position.board().occupied().len();
        let holds_diagonal =
            sides.iter().any(|side| side.len() == 1 && side.intersects(warcaby::LONG_DIAGONAL));
        sides.iter().all(|side| side.intersects(position.kings()))
            && match self {
                Self::LoneKing => pieces <= 3,
                Self::LongDiagonal => pieces == 4 && holds_diagonal,
                Self::FivePieces => matches!(pieces, 4 | 5),
                Self::SevenPieces => matches!(pieces, 6 | 7),
            }
    }
}

/// What a capture or a crowning changes for good.
fn material(position: &Position) -> (usize, usize) {
    (position.board().occupied().len(), position.kings().len())
}
