//! A game with all its options, and the questions that can be asked of it.

use std::fmt;
use std::str::FromStr;

use super::game_kind::GameKind;
use super::generator::Rules;
use super::house_rule::HouseRule;
use super::lis::Lis;
use super::side::Side;
use super::square::Square;
use super::square_set::SquareSet;
use super::warcaby::{BaseSet, CaptureChoice, WarcabyRules};

/// The rules of a game: Fox and Geese or a set of warcaby rules, with any house rules.
///
/// It displays and parses as the set, followed by its house rules: `box huffing short-kings`.
///
/// ```
/// use plansza::rules::{HouseRule, Side, Variant};
///
/// let ours = Variant::RUSSIAN.with(HouseRule::ForwardOnly)?;
/// assert_eq!(ours, "russian forward-only".parse()?);
/// assert!(ours.kings_fly() && !ours.men_capture_backward());
/// assert_eq!(Variant::ENGLISH.start().turn(), Side::Black);
/// # Ok::<(), plansza::rules::VariantError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant(GameRules);

/// The rules of one game or the other, which generate its moves. Match it without a wildcard.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum GameRules {
    Warcaby(WarcabyRules),
    Lis(Lis),
}

/// Why there is no such variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// The name does not begin with a set.
    #[error("{0:?} is not box, classic, russian, english or lis")]
    UnknownSet(String),
    /// A word of the name is not a house rule.
    #[error("{0:?} is not a house rule: warcaby has {warcaby}; lis has {lis}", warcaby = HouseRule::list(HouseRule::ALL), lis = HouseRule::list(HouseRule::LIS))]
    UnknownHouseRule(String),
    /// Huffing punishes a missed capture, and `optional-capture` allows it at no cost.
    #[error("huffing punishes a missed capture and optional-capture allows it, so choose one")]
    HuffingWithOptionalCapture,
    /// A house rule of warcaby was given to Fox and Geese.
    #[error("{0} is a rule of warcaby only; the house rules of lis are {lis}", lis = HouseRule::list(HouseRule::LIS))]
    HouseRuleInLis(HouseRule),
    /// A house rule of Fox and Geese was given to warcaby.
    #[error("{0} is a rule of lis only; the house rules of warcaby are {warcaby}", warcaby = HouseRule::list(HouseRule::ALL))]
    HouseRuleInWarcaby(HouseRule),
}

impl Variant {
    /// Warcaby by the box's leaflet, which is the default.
    pub const BOX: Self = Self::warcaby(BaseSet::Box);
    /// Warcaby klasyczne.
    pub const CLASSIC: Self = Self::warcaby(BaseSet::Classic);
    /// Russian draughts.
    pub const RUSSIAN: Self = Self::warcaby(BaseSet::Russian);
    /// English draughts.
    pub const ENGLISH: Self = Self::warcaby(BaseSet::English);
    /// Fox and Geese.
    pub const LIS: Self = Self(GameRules::Lis(Lis::PLAIN));

    /// Warcaby by `set` alone.
    pub const fn warcaby(set: BaseSet) -> Self {
        Self(GameRules::Warcaby(WarcabyRules::new(set)))
    }

    /// These rules with `rule` in force.
    ///
    /// # Errors
    /// The rule contradicts one that is in force, or belongs to the other game.
    pub fn with(self, rule: HouseRule) -> Result<Self, VariantError> {
        let exists = self.possible_house_rules().contains(&rule);
        let changed = Self(match self.0 {
            GameRules::Warcaby(rules) if exists => GameRules::Warcaby(rules.with(rule)),
            GameRules::Warcaby(_) => return Err(VariantError::HouseRuleInWarcaby(rule)),
            GameRules::Lis(rules) if exists => GameRules::Lis(rules.with(rule)),
            GameRules::Lis(_) => return Err(VariantError::HouseRuleInLis(rule)),
        });
        if changed.has_huffing() && changed.has(HouseRule::OptionalCapture) {
            return Err(VariantError::HuffingWithOptionalCapture);
        }
        Ok(changed)
    }

    /// These rules without `rule`, unless the set itself includes it.
    #[must_use]
    pub fn without(self, rule: HouseRule) -> Self {
        Self(match self.0 {
            GameRules::Warcaby(rules) => GameRules::Warcaby(rules.without(rule)),
            GameRules::Lis(rules) => GameRules::Lis(rules.without(rule)),
        })
    }

    /// Warcaby by `set`, with the house rules of warcaby that were added to these rules.
    #[must_use]
    pub fn with_set(self, set: BaseSet) -> Self {
        let kept = self.house_rules().filter(|_| self.set().is_some());
        Self(GameRules::Warcaby(kept.fold(WarcabyRules::new(set), WarcabyRules::with)))
    }

    /// Every variant, each once.
    pub fn all() -> impl Iterator<Item = Self> {
        let bases = BaseSet::ALL.iter().map(|&set| Self::warcaby(set)).chain([Self::LIS]);
        bases.flat_map(|base| {
            let mut all = vec![base];
            for &rule in base.possible_house_rules().iter().filter(|&&rule| !base.has(rule)) {
                all.extend(Vec::from_iter(
                    all.iter().filter_map(|variant| variant.with(rule).ok()),
                ));
            }
            all
        })
    }

    /// The set of warcaby rules, or `None` for Fox and Geese.
    pub fn set(self) -> Option<BaseSet> {
        self.warcaby_rules().map(WarcabyRules::set)
    }

    /// The house rules that this game has, in the order in which a name gives them.
    pub const fn possible_house_rules(self) -> &'static [HouseRule] {
        self.kind().layout().house_rules
    }

    /// The house rules that are added to the set, in the order in which a name gives them.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        let is_added =
            move |rule| self.has(rule) && !self.set().is_some_and(|it| it.includes(rule));
        self.possible_house_rules().iter().copied().filter(move |&rule| is_added(rule))
    }

    /// Whether `rule` is in force, be it added or part of the set.
    pub const fn has(self, rule: HouseRule) -> bool {
        match self.0 {
            GameRules::Warcaby(rules) => rules.has(rule),
            GameRules::Lis(rules) => rules.has(rule),
        }
    }

    /// The box's rules for a game.
    pub(crate) const fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::Warcaby => Self::BOX,
            GameKind::Lis => Self::LIS,
        }
    }

    pub(crate) const fn kind(self) -> GameKind {
        match self.0 {
            GameRules::Warcaby(_) => GameKind::Warcaby,
            GameRules::Lis(_) => GameKind::Lis,
        }
    }

    /// Whether the game is Fox and Geese.
    pub const fn is_lis(self) -> bool {
        matches!(self.0, GameRules::Lis(_))
    }

    /// The squares on which pieces stand: the 32 blue ones, or the 33 points of the cross.
    pub const fn squares(self) -> SquareSet {
        self.kind().layout().squares
    }

    /// The points of the cross that a diagonal line joins to `point`.
    pub(crate) fn diagonal_neighbours(self, point: Square) -> SquareSet {
        let point = SquareSet::of(point) & Lis::POINTS;
        self.lis_rules()
            .map_or(SquareSet::EMPTY, |it| it.neighbours(point) - Lis::PLAIN.neighbours(point))
    }

    /// How many files, and ranks, the board has.
    pub const fn size(self) -> u8 {
        self.kind().layout().size
    }

    /// The side that moves first from the usual start.
    pub const fn opener(self) -> Side {
        match self.0 {
            GameRules::Warcaby(rules) => rules.opener(),
            GameRules::Lis(_) => Side::GEESE,
        }
    }

    /// The side that starts on the first ranks, at the bottom of a diagram.
    pub const fn bottom_side(self) -> Side {
        self.kind().layout().bottom_side
    }

    /// How many pieces a side may have. The flock may be larger than at the usual start, as odds.
    pub const fn most_pieces(self, side: Side) -> usize {
        let most = self.kind().layout().most_pieces;
        match side {
            Side::White => most.white,
            Side::Black => most.black,
        }
    }

    /// Whether a missed capture costs a piece.
    pub const fn has_huffing(self) -> bool {
        self.has(HouseRule::Huffing)
    }

    /// Whether a step is illegal while there is a capture.
    pub fn capture_is_mandatory(self) -> bool {
        self.has(HouseRule::MustCapture)
            || self.warcaby_rules().is_some_and(WarcabyRules::capture_is_mandatory)
    }

    /// Which of several captures may be made.
    pub fn capture_choice(self) -> CaptureChoice {
        self.warcaby_rules().map_or(CaptureChoice::Free, WarcabyRules::capture_choice)
    }

    /// Whether there are men, and they capture backward too.
    pub fn men_capture_backward(self) -> bool {
        self.warcaby_rules().is_some_and(WarcabyRules::men_capture_backward)
    }

    /// Whether there are kings, and they move and capture from afar.
    pub fn kings_fly(self) -> bool {
        self.warcaby_rules().is_some_and(WarcabyRules::kings_fly)
    }

    /// Whether a man that reaches the last row in a capture is a king at once, and goes on as one.
    pub fn crowns_in_passing(self) -> bool {
        self.warcaby_rules().is_some_and(WarcabyRules::crowns_in_passing)
    }

    /// Whether the player with no pieces, or no move, wins.
    pub const fn is_giveaway(self) -> bool {
        self.has(HouseRule::Giveaway)
    }

    /// Whether one king against one is drawn, and so are two against one on the long diagonal.
    pub fn draws_bare_kings(self) -> bool {
        self.warcaby_rules().is_some_and(WarcabyRules::draws_bare_kings)
    }

    /// So many plies without progress draw the game.
    pub fn quiet_limit(self) -> usize {
        match self.0 {
            GameRules::Warcaby(rules) => rules.quiet_limit(),
            GameRules::Lis(rules) => rules.quiet_limit(),
        }
    }

    pub(crate) const fn new(rules: GameRules) -> Self {
        Self(rules)
    }

    pub(crate) const fn rules(self) -> GameRules {
        self.0
    }

    pub(crate) const fn warcaby_rules(self) -> Option<WarcabyRules> {
        match self.0 {
            GameRules::Warcaby(rules) => Some(rules),
            GameRules::Lis(_) => None,
        }
    }

    pub(crate) const fn lis_rules(self) -> Option<Lis> {
        match self.0 {
            GameRules::Warcaby(_) => None,
            GameRules::Lis(rules) => Some(rules),
        }
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::BOX
    }
}

const LIS_NAME: &str = "lis";

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let set = self.set().map_or(LIS_NAME, BaseSet::name);
        let words: Vec<_> =
            [set].into_iter().chain(self.house_rules().map(HouseRule::name)).collect();
        f.pad(&words.join(" "))
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    /// Ignores letter case, spacing and the order of the house rules.
    fn from_str(text: &str) -> Result<Self, VariantError> {
        let mut words = text.split_whitespace();
        let first = words.next().unwrap_or_default();
        let base = match BaseSet::ALL.iter().find(|set| set.name().eq_ignore_ascii_case(first)) {
            Some(&set) => Self::warcaby(set),
            None if first.eq_ignore_ascii_case(LIS_NAME) => Self::LIS,
            None => return Err(VariantError::UnknownSet(first.to_owned())),
        };
        words.try_fold(base, |variant, word| {
            let rule = HouseRule::OF_BOTH_GAMES
                .iter()
                .copied()
                .find(|rule| rule.name().eq_ignore_ascii_case(word));
            variant.with(rule.ok_or_else(|| VariantError::UnknownHouseRule(word.to_owned()))?)
        })
    }
}
