//! How the records of each game are written. No other file of `record` asks which game it is.

use crate::rules::{
    BaseSet, GameKind, GameResult, HouseRule, Position, Side, Variant, VariantError,
};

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
    /// Whether some programs give White the first move, against the rules.
    white_may_open: bool,
}

impl Conventions {
    pub(super) fn of(variant: Variant) -> Self {
        let is_lis = variant.kind() == GameKind::Lis;
        let is_english = variant.set() == Some(BaseSet::English);
        Self {
            reads_numbers: !is_lis,
            writes_numbers: is_english,
            writes_routes: is_lis,
            claimant: is_lis.then_some(Side::FOX),
            scores_black_first: is_english,
            white_may_open: is_english,
        }
    }

    /// The usual start with White to move, for rules under which some programs begin so.
    pub(super) fn start_with_white(variant: Variant) -> Option<Position> {
        let start = Position::from_board(variant, *Variant::BOX.start().board());
        Self::of(variant).white_may_open.then_some(start)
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

/// The rules that a tag names, by our name for them or by a common one.
pub(super) fn named_rules(name: &str) -> Result<Variant, VariantError> {
    let name = name.to_lowercase().replace(['-', '_', '+', ',', '(', ')'], " ");
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let hyphenated = HouseRule::OF_BOTH_GAMES
        .iter()
        .fold(name.clone(), |name, rule| name.replace(&rule.name().replace('-', " "), rule.name()));
    hyphenated.parse().or_else(|error| common_name(&name).ok_or(error))
}

fn common_name(name: &str) -> Option<Variant> {
    let is_game = |word: &&str| matches!(*word, "draughts" | "checkers" | "warcaby" | "шашки");
    let words: Vec<_> = name.split(' ').filter(|word| !is_game(word)).collect();
    match words.join(" ").as_str() {
        "fox" | "fox and geese" | "lis i gęsi" => Some(Variant::LIS),
        "klasyczne" => Some(Variant::CLASSIC),
        "russian" | "rosyjskie" | "русские" => Some(Variant::RUSSIAN),
        "english" | "american" | "american/english" | "angielskie" | "английские" => {
            Some(Variant::ENGLISH)
        }
        _ => ["brazil", "brazyl", "бразил"]
            .iter()
            .any(|stem| name.contains(stem))
            .then_some(Variant::CLASSIC),
    }
}
