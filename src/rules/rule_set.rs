//! The five sets of rules, and their names.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::lis::Lis;
use super::side::Side;
use super::square_set::SquareSet;
use super::warcaby::{Edition, MissedCapture, Warcaby};

/// A game with its options.
///
/// It displays and parses as `box`, `classic`, `box huffing`, `classic huffing` or `lis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// Draughts on the 8x8 board.
    Warcaby(Warcaby),
    /// Fox and Geese.
    Lis,
}

impl RuleSet {
    /// Warcaby by the box's leaflet, without huffing.
    pub const BOX: Self = Self::warcaby(Edition::Box, MissedCapture::Refused);
    /// Warcaby klasyczne, without huffing.
    pub const CLASSIC: Self = Self::warcaby(Edition::Classic, MissedCapture::Refused);
    /// Every set of rules.
    pub const ALL: &[Self] = &[
        Self::BOX,
        Self::CLASSIC,
        Self::warcaby(Edition::Box, MissedCapture::Huffed),
        Self::warcaby(Edition::Classic, MissedCapture::Huffed),
        Self::Lis,
    ];

    /// Warcaby with the given options.
    pub const fn warcaby(edition: Edition, missed_capture: MissedCapture) -> Self {
        Self::Warcaby(Warcaby { edition, missed_capture })
    }

    /// Whether a missed capture costs a piece.
    pub const fn has_huffing(self) -> bool {
        matches!(self, Self::Warcaby(Warcaby { missed_capture: MissedCapture::Huffed, .. }))
    }

    /// The squares on which pieces stand: the 32 blue ones, or the 33 points of the cross.
    pub const fn squares(self) -> SquareSet {
        match self {
            Self::Warcaby(_) => Warcaby::SQUARES,
            Self::Lis => Lis::POINTS,
        }
    }

    /// How many files, and ranks, the board has.
    pub const fn size(self) -> u8 {
        match self {
            Self::Warcaby(_) => 8,
            Self::Lis => 7,
        }
    }

    /// The side that moves first from the usual start.
    pub(crate) const fn opener(self) -> Side {
        self.start().turn
    }

    pub(super) const fn start(self) -> Board {
        match self {
            Self::Warcaby(_) => Warcaby::START,
            Self::Lis => Lis::START,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Warcaby(Warcaby { edition, missed_capture }) => match (edition, missed_capture) {
                (Edition::Box, MissedCapture::Refused) => "box",
                (Edition::Classic, MissedCapture::Refused) => "classic",
                (Edition::Box, MissedCapture::Huffed) => "box huffing",
                (Edition::Classic, MissedCapture::Huffed) => "classic huffing",
            },
            Self::Lis => "lis",
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names none of the five sets of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownRules;

impl fmt::Display for UnknownRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not box, classic, box huffing, classic huffing or lis")
    }
}

impl std::error::Error for UnknownRules {}

impl FromStr for RuleSet {
    type Err = UnknownRules;

    /// Ignores letter case and spacing.
    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Self::ALL
            .iter()
            .copied()
            .find(|rules| rules.name().eq_ignore_ascii_case(&name))
            .ok_or(UnknownRules)
    }
}
