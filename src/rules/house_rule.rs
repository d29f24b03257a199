//! The changes that a family may make to the rules of either game.

use std::fmt;

/// A change to a [`BaseSet`](super::BaseSet) or to Fox and Geese. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// `huffing`: a missed capture is allowed, and costs the piece that should have made it.
    Huffing,
    /// `forward-only`: men do not capture backward. In Fox and Geese, the geese do not step back,
    /// and the fox wins by getting behind them all.
    ForwardOnly,
    /// `short-kings`: a king steps one square, and jumps only a neighbour.
    ShortKings,
    /// `optional-capture`: a missed capture is allowed, and costs nothing.
    OptionalCapture,
    /// `giveaway`: the player with no pieces, or no move, wins.
    Giveaway,
    /// `diagonals`: diagonal lines cross at d2, b4, d4, f4 and d6, for the fox and the geese.
    Diagonals,
    /// `must-capture`: the fox must jump if it can, and go on while it can.
    MustCapture,
}

impl HouseRule {
    /// Every house rule of warcaby, in the order in which a variant's name gives them.
    pub const ALL: &[Self] = &[
        Self::Huffing,
        Self::ForwardOnly,
        Self::ShortKings,
        Self::OptionalCapture,
        Self::Giveaway,
    ];
    /// Every house rule of Fox and Geese, likewise.
    pub const LIS: &[Self] = &[Self::Diagonals, Self::ForwardOnly, Self::MustCapture];
    pub(crate) const OF_BOTH_GAMES: &[Self] = &[
        Self::Huffing,
        Self::ForwardOnly,
        Self::ShortKings,
        Self::OptionalCapture,
        Self::Giveaway,
        Self::Diagonals,
        Self::MustCapture,
    ];

    /// The name in flags and records.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Huffing => "huffing",
            Self::ForwardOnly => "forward-only",
            Self::ShortKings => "short-kings",
            Self::OptionalCapture => "optional-capture",
            Self::Giveaway => "giveaway",
            Self::Diagonals => "diagonals",
            Self::MustCapture => "must-capture",
        }
    }

    /// The names of `rules`, with commas between.
    pub(crate) fn list(rules: &[Self]) -> String {
        Vec::from_iter(rules.iter().map(|rule| rule.name())).join(", ")
    }

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
