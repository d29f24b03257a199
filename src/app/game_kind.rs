//! Which of the two games.

use crate::rules::Variant;

/// One of the two games, whatever its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum GameKind {
    Warcaby,
    Lis,
}

impl GameKind {
    pub(crate) const BOTH: [Self; 2] = [Self::Warcaby, Self::Lis];

    pub(crate) const fn of(variant: Variant) -> Self {
        if variant.is_lis() { Self::Lis } else { Self::Warcaby }
    }

    /// The name in files and on the command line.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Warcaby => "warcaby",
            Self::Lis => "lis",
        }
    }

    /// The rules of its lessons and puzzles.
    pub(super) const fn variant(self) -> Variant {
        match self {
            Self::Warcaby => Variant::BOX,
            Self::Lis => Variant::LIS,
        }
    }
}
