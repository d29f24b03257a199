//! Which of the two games, and the board that each is played on.

use super::house_rule::HouseRule;
use super::lis::Lis;
use super::side::{BySide, Side};
use super::square_set::SquareSet;
use super::warcaby;

/// One of the two games, whatever its rules. Match it without a wildcard, so that the compiler
/// lists the places that a change must touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum GameKind {
    Warcaby,
    Lis,
}

/// What is the same under all the rules of a game. [`Variant`](super::Variant) documents it.
pub(super) struct Layout {
    pub(super) squares: SquareSet,
    pub(super) size: u8,
    pub(super) house_rules: &'static [HouseRule],
    pub(super) bottom_side: Side,
    pub(super) start: BySide<SquareSet>,
    pub(super) most_pieces: BySide<usize>,
}

impl GameKind {
    pub(crate) const BOTH: [Self; 2] = [Self::Warcaby, Self::Lis];

    /// The name in files and on the command line.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Warcaby => "warcaby",
            Self::Lis => "lis",
        }
    }

    pub(super) const fn layout(self) -> Layout {
        match self {
            Self::Warcaby => Layout {
                squares: warcaby::SQUARES,
                size: 8,
                house_rules: HouseRule::ALL,
                bottom_side: Side::White,
                start: BySide {
                    white: SquareSet(0x0055_aa55),
                    black: SquareSet(0x00aa_55aa << 40),
                },
                most_pieces: BySide { white: 12, black: 12 },
            },
            Self::Lis => Layout {
                squares: Lis::POINTS,
                size: 7,
                house_rules: HouseRule::LIS,
                bottom_side: Side::GEESE,
                start: BySide { white: SquareSet::of(Lis::CENTRE), black: Lis::FLOCK },
                // The usual 13 geese, and four more as odds.
                most_pieces: BySide { white: 1, black: 17 },
            },
        }
    }
}
