//! What tags call our games, and the customs that go with each name.

use crate::rules::{GameResult, HouseRule, Variant, VariantError};

/// A game of the standard, with the customs of its records.
struct GameType {
    number: u8,
    rules: Variant,
    numbers_squares: bool,
    scores_black_first: bool,
}

/// The moves of Brazilian draughts, 26, are those of `classic`.
const GAME_TYPES: [GameType; 3] = [
    GameType {
        number: 21,
        rules: Variant::ENGLISH,
        numbers_squares: true,
        scores_black_first: true,
    },
    GameType {
        number: 25,
        rules: Variant::RUSSIAN,
        numbers_squares: false,
        scores_black_first: false,
    },
    GameType {
        number: 26,
        rules: Variant::CLASSIC,
        numbers_squares: false,
        scores_black_first: false,
    },
];

/// A set keeps its customs under any house rules.
fn customs(variant: Variant) -> Option<&'static GameType> {
    GAME_TYPES.iter().find(|it| it.rules.set() == variant.set())
}

/// The rules that a `GameType` number stands for, if they are ours.
pub(super) fn numbered_rules(number: u8) -> Option<Variant> {
    GAME_TYPES.iter().find(|it| it.number == number).map(|it| it.rules)
}

/// The `GameType` to write. House rules get none, since another program would misplay them.
pub(super) fn game_type(variant: Variant) -> Option<u8> {
    // The leaflet's rules, huffing included, go by Brazilian's number for want of their own.
    let is_polish = matches!(variant.without(HouseRule::Huffing), Variant::BOX | Variant::CLASSIC);
    let known_as = if is_polish { Variant::CLASSIC } else { variant };
    GAME_TYPES.iter().find(|it| it.rules == known_as).map(|it| it.number)
}

/// The rules that a tag names, by our name for them or by a common one.
pub(super) fn named_rules(name: &str) -> Result<Variant, VariantError> {
    let name = name.to_lowercase().replace(['-', '_', '+', ',', '(', ')'], " ");
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let hyphenated = HouseRule::ALL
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
        "english" | "american" | "angielskie" | "английские" => Some(Variant::ENGLISH),
        _ => ["brazil", "brazyl", "бразил"]
            .iter()
            .any(|stem| name.contains(stem))
            .then_some(Variant::CLASSIC),
    }
}

/// Whether records under these rules give squares as numbers.
pub(super) fn numbers_squares(variant: Variant) -> bool {
    customs(variant).is_some_and(|it| it.numbers_squares)
}

/// Turns a result as we spell it into the score in a record, or back: English records give
/// Black's score first.
pub(super) fn in_score_order(result: GameResult, variant: Variant) -> GameResult {
    match result {
        GameResult::Win(side) if customs(variant).is_some_and(|it| it.scores_black_first) => {
            GameResult::Win(side.opponent())
        }
        _ => result,
    }
}
