//! How the records of each game are written. No other file of `record` asks which game it is.

use crate::rules::{BaseSet, GameKind, GameResult, HouseRule, Side, Variant};

/// The standard's `GameType` numbers. The moves of Brazilian draughts, 26, are those of `classic`.
const GAME_TYPES: [(u8, Variant); 3] =
    [(21, Variant::ENGLISH), (25, Variant::RUSSIAN), (26, Variant::CLASSIC)];

/// What is particular to the records of a game, whatever its house rules.
#[derive(Clone, Copy)]
pub(super) struct Conventions {
    /// Whether a number can name a square.
    pub(super) reads_numbers: bool,
    pub(super) writes_numbers: bool,
    /// Whether a capture gives its route even where its start and end would do.
    pub(super) writes_routes: bool,
    /// The side that can claim a win.
    pub(super) claimant: Option<Side>,
    scores_black_first: bool,
}

impl Conventions {
    const WARCABY: Self = Self {
        reads_numbers: true,
        writes_numbers: false,
        writes_routes: false,
        claimant: None,
        scores_black_first: false,
    };
    const ENGLISH: Self = Self { writes_numbers: true, scores_black_first: true, ..Self::WARCABY };
    const LIS: Self = Self {
        reads_numbers: false,
        writes_numbers: false,
        writes_routes: true,
        claimant: Some(Side::FOX),
        scores_black_first: false,
    };

    pub(super) fn of(variant: Variant) -> Self {
        match variant.kind() {
            GameKind::Warcaby if variant.set() == Some(BaseSet::English) => Self::ENGLISH,
            GameKind::Warcaby => Self::WARCABY,
            GameKind::Lis => Self::LIS,
        }
    }

    /// Turns a result with White first into the score in a record, or back.
    pub(super) const fn in_score_order(self, result: GameResult) -> GameResult {
        match result {
            GameResult::Win(side) if self.scores_black_first => GameResult::Win(side.opponent()),
            _ => result,
        }
    }
}

/// The rules that a `GameType` number stands for, if they are ours.
pub(super) fn rules_of_game_type(number: u8) -> Option<Variant> {
    GAME_TYPES.into_iter().find(|&(it, _)| it == number).map(|(_, rules)| rules)
}

/// The `GameType` to write. House rules get none, since another program would misplay them.
pub(super) fn game_type(variant: Variant) -> Option<u8> {
    // The leaflet's rules, huffing included, have no number of their own and use Brazilian's.
    let is_polish = matches!(variant.without(HouseRule::Huffing), Variant::BOX | Variant::CLASSIC);
    let known_as = if is_polish { Variant::CLASSIC } else { variant };
    GAME_TYPES.into_iter().find(|&(_, rules)| rules == known_as).map(|(number, _)| number)
}
