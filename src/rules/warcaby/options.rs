//! The sets of warcaby rules with their house rules, as the switches that the generator reads.

use std::fmt;

use crate::rules::house_rule::HouseRule;
use crate::rules::jump::Reach;
use crate::rules::side::Side;

/// A set of warcaby rules, to which [`HouseRule`]s may be added. It displays as its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BaseSet {
    /// `box`: the leaflet. Only a king must take the most that it can.
    #[default]
    Box,
    /// `classic`: warcaby klasyczne. The capture that takes the most must be made.
    Classic,
    /// `russian`: any capture may be chosen, and a man is crowned in the middle of one.
    Russian,
    /// `english`: men capture forward only, kings step one square, and Black starts.
    English,
}

/// Which of several captures a player may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureChoice {
    /// Any.
    Free,
    /// Any piece may capture, but a king must take the most that it can.
    KingTakesMost,
    /// One that takes the most pieces.
    Longest,
}

/// All that tells one set from another.
struct Switches {
    name: &'static str,
    choice: CaptureChoice,
    crowns_in_passing: bool,
    draws_bare_kings: bool,
    opener: Side,
    /// The house rules that are part of the set.
    built_in: u8,
}

impl BaseSet {
    /// Every set.
    pub const ALL: &[Self] = &[Self::Box, Self::Classic, Self::Russian, Self::English];

    #[inline(always)]
    const fn switches(self) -> Switches {
        const PLAIN: Switches = Switches {
            name: "",
            choice: CaptureChoice::Free,
            crowns_in_passing: false,
            draws_bare_kings: false,
            opener: Side::White,
            built_in: 0,
        };
        match self {
            Self::Box => Switches {
                name: "box",
                choice: CaptureChoice::KingTakesMost,
                draws_bare_kings: true,
                ..PLAIN
            },
            Self::Classic => Switches { name: "classic", choice: CaptureChoice::Longest, ..PLAIN },
            Self::Russian => Switches { name: "russian", crowns_in_passing: true, ..PLAIN },
            Self::English => Switches {
                name: "english",
                opener: Side::Black,
                built_in: HouseRule::ForwardOnly.bit() | HouseRule::ShortKings.bit(),
                ..PLAIN
            },
        }
    }

    /// The name in flags and records.
    pub const fn name(self) -> &'static str {
        self.switches().name
    }

    /// Whether the set has `rule` by itself, as `english` has `short-kings`.
    pub const fn includes(self, rule: HouseRule) -> bool {
        self.switches().built_in & rule.bit() != 0
    }
}

impl fmt::Display for BaseSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set with its house rules: what a [`Variant`](crate::rules::Variant) of warcaby holds. The
/// questions are documented there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WarcabyRules {
    set: BaseSet,
    /// A bit for each house rule in force, the set's own included.
    house: u8,
}

impl WarcabyRules {
    pub(crate) const fn new(set: BaseSet) -> Self {
        Self { set, house: set.switches().built_in }
    }

    /// The caller sees to it that the rules do not contradict each other.
    pub(crate) const fn with(self, rule: HouseRule) -> Self {
        Self { house: self.house | rule.bit(), ..self }
    }

    pub(in crate::rules) const fn without(self, rule: HouseRule) -> Self {
        Self { house: self.house & !rule.bit() | self.set.switches().built_in, ..self }
    }

    pub(in crate::rules) const fn set(self) -> BaseSet {
        self.set
    }

    #[inline(always)]
    pub(crate) const fn has(self, rule: HouseRule) -> bool {
        self.house & rule.bit() != 0
    }

    #[inline(always)]
    pub(crate) const fn capture_is_mandatory(self) -> bool {
        !self.has(HouseRule::Huffing) && !self.has(HouseRule::OptionalCapture)
    }

    #[inline(always)]
    pub(crate) const fn capture_choice(self) -> CaptureChoice {
        self.set.switches().choice
    }

    #[inline(always)]
    pub(crate) const fn men_capture_backward(self) -> bool {
        !self.has(HouseRule::ForwardOnly)
    }

    #[inline(always)]
    pub(crate) const fn kings_fly(self) -> bool {
        !self.has(HouseRule::ShortKings)
    }

    #[inline(always)]
    pub(crate) const fn crowns_in_passing(self) -> bool {
        self.set.switches().crowns_in_passing
    }

    #[inline(always)]
    pub(crate) const fn is_giveaway(self) -> bool {
        self.has(HouseRule::Giveaway)
    }

    #[inline(always)]
    pub(crate) const fn draws_bare_kings(self) -> bool {
        self.set.switches().draws_bare_kings && self.kings_fly() && !self.is_giveaway()
    }

    pub(crate) const fn opener(self) -> Side {
        self.set.switches().opener
    }

    #[inline(always)]
    pub(in crate::rules) const fn man_reach(self, side: Side) -> Reach {
        if self.men_capture_backward() { Reach::Short } else { Reach::Forward(side) }
    }

    #[inline(always)]
    pub(in crate::rules) const fn king_reach(self) -> Reach {
        if self.kings_fly() { Reach::Flying } else { Reach::Short }
    }
}
