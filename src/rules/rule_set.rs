//! A closed list of five common variants. [`Variant`] has them all, and is what a position carries.

use std::fmt;
use std::str::FromStr;

use super::square_set::SquareSet;
use super::variant::Variant;

/// One of five common variants, which converts into a [`Variant`].
///
/// It displays and parses as `box`, `classic`, `box huffing`, `classic huffing` or `lis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// Draughts on the 8x8 board.
    Warcaby(Warcaby),
    /// Fox and Geese.
    Lis,
}

/// The options of a game of warcaby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Warcaby {
    /// Which captures are allowed, and which endings are drawn.
    pub edition: Edition,
    /// What happens to a player who does not capture.
    pub missed_capture: MissedCapture,
}

/// The two sets of warcaby rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edition {
    /// The box's leaflet: any piece may capture, and only a king must take the most that it can.
    #[default]
    Box,
    /// Warcaby klasyczne, with Brazilian moves: the capture that takes the most must be made.
    Classic,
}

/// What happens to a quiet move while a capture is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MissedCapture {
    /// The move is illegal.
    #[default]
    Refused,
    /// The move stands, and the piece that should have captured is lost.
    Huffed,
}

impl RuleSet {
    /// Warcaby by the box's leaflet, without huffing.
    pub const BOX: Self = Self::warcaby(Edition::Box, MissedCapture::Refused);
    /// Warcaby klasyczne, without huffing.
    pub const CLASSIC: Self = Self::warcaby(Edition::Classic, MissedCapture::Refused);
    /// All five.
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
        Variant::of(self).has_huffing()
    }

    /// The squares on which pieces stand: the 32 blue ones, or the 33 points of the cross.
    pub const fn squares(self) -> SquareSet {
        Variant::of(self).squares()
    }

    /// How many files, and ranks, the board has.
    pub const fn size(self) -> u8 {
        Variant::of(self).size()
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Variant::from(*self).fmt(f)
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
            .find(|rules| rules.to_string().eq_ignore_ascii_case(&name))
            .ok_or(UnknownRules)
    }
}
