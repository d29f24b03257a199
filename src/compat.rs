//! The deprecated [`RuleSet`] and all that takes or gives it, kept for released programs.
//!
//! [`Variant`] replaces it. `rules` and `record` re-export these items at their released paths.
#![allow(deprecated)]

use std::fmt;
use std::str::FromStr;

use crate::game::Game;
use crate::record::FenError;
use crate::rules::{
    BaseSet, CaptureChoice, GameRules, HouseRule, Position, Setup, SetupError, SquareSet, Variant,
    WarcabyRules,
};

/// One of five common variants, which converts into a [`Variant`].
///
/// It displays and parses as `box`, `classic`, `box huffing`, `classic huffing` or `lis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[deprecated(note = "use `Variant`")]
pub enum RuleSet {
    /// Draughts on the 8x8 board.
    Warcaby(Warcaby),
    /// Fox and Geese.
    Lis,
}

/// The options of a game of warcaby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[deprecated(note = "use `Variant`")]
pub struct Warcaby {
    /// Which captures are allowed, and which endings are drawn.
    pub edition: Edition,
    /// What happens to a player who does not capture.
    pub missed_capture: MissedCapture,
}

/// The two sets of warcaby rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[deprecated(note = "use `BaseSet`")]
pub enum Edition {
    /// The box's leaflet: any piece may capture, and only a king must take the most that it can.
    #[default]
    Box,
    /// Warcaby klasyczne, with Brazilian moves: the capture that takes the most must be made.
    Classic,
}

/// What happens to a quiet move while a capture is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[deprecated(note = "use `HouseRule::Huffing`")]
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
        self.variant().has_huffing()
    }

    /// The squares on which pieces stand: the 32 blue ones, or the 33 points of the cross.
    pub const fn squares(self) -> SquareSet {
        self.variant().squares()
    }

    /// How many files, and ranks, the board has.
    pub const fn size(self) -> u8 {
        self.variant().size()
    }

    const fn variant(self) -> Variant {
        let Self::Warcaby(Warcaby { edition, missed_capture }) = self else { return Variant::LIS };
        let rules = WarcabyRules::new(match edition {
            Edition::Box => BaseSet::Box,
            Edition::Classic => BaseSet::Classic,
        });
        Variant::new(GameRules::Warcaby(match missed_capture {
            MissedCapture::Refused => rules,
            MissedCapture::Huffed => rules.with(HouseRule::Huffing),
        }))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Variant::from(*self).fmt(f)
    }
}

/// The text names none of the five sets of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated(note = "use `VariantError`")]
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

impl From<RuleSet> for Variant {
    fn from(rules: RuleSet) -> Self {
        rules.variant()
    }
}

impl Variant {
    /// The [`RuleSet`] that is most like these rules: it keeps the game, huffing, and whether the
    /// longest capture is due.
    #[deprecated(note = "use the `Variant` itself")]
    pub const fn nearest_rule_set(self) -> RuleSet {
        let GameRules::Warcaby(rules) = self.rules() else { return RuleSet::Lis };
        let edition = match rules.capture_choice() {
            CaptureChoice::Longest => Edition::Classic,
            CaptureChoice::Free | CaptureChoice::KingTakesMost => Edition::Box,
        };
        let missed =
            if self.has_huffing() { MissedCapture::Huffed } else { MissedCapture::Refused };
        RuleSet::warcaby(edition, missed)
    }
}

impl Position {
    /// The usual starting position.
    #[deprecated(note = "use `Variant::start`")]
    pub const fn start(rules: RuleSet) -> Self {
        rules.variant().start()
    }

    /// The [nearest](Variant::nearest_rule_set) of the five common sets to the rules in force.
    #[deprecated(note = "use `Position::variant`")]
    pub const fn rules(&self) -> RuleSet {
        self.variant().nearest_rule_set()
    }
}

impl Setup {
    /// The position that these pieces make.
    #[deprecated(note = "use `Variant::set_up`")]
    pub fn validate(&self, rules: RuleSet) -> Result<Position, SetupError> {
        rules.variant().set_up(self)
    }
}

impl Game {
    /// The [nearest](Variant::nearest_rule_set) of the five common sets to the rules in force.
    #[deprecated(note = "use `Game::variant`")]
    pub const fn rules(&self) -> RuleSet {
        self.start().rules()
    }
}

/// Reads a position.
#[deprecated(note = "use `Variant::read_fen`")]
pub fn read_fen(text: &str, rules: RuleSet) -> Result<Position, FenError> {
    rules.variant().read_fen(text)
}
