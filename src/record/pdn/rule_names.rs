//! What tags call our games, and the customs that go with each name.

use crate::rules::{BaseSet, GameResult, HouseRule, Variant, VariantError};

/// The standard's numbers. The moves of Brazilian draughts, 26, are those of `classic`.
const GAME_TYPES: [(u8, Variant); 3] =
    [(21, Variant::ENGLISH), (25, Variant::RUSSIAN), (26, Variant::CLASSIC)];

/// The rules that a `GameType` number stands for, if they are ours.
pub(super) fn numbered_rules(number: u8) -> Option<Variant> {
    GAME_TYPES.iter().find(|&&(it, _)| it == number).map(|&(_, variant)| variant)
}

/// The `GameType` to write. House rules get none, since another program would misplay them.
pub(super) fn game_type(variant: Variant) -> Option<u8> {
    // The leaflet's rules, huffing included, go by Brazilian's number for want of their own.
    let is_polish = matches!(variant.without(HouseRule::Huffing), Variant::BOX | Variant::CLASSIC);
    let known_as = if is_polish { Variant::CLASSIC } else { variant };
    GAME_TYPES.iter().find(|&&(_, it)| it == known_as).map(|&(number, _)| number)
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
    variant.set() == Some(BaseSet::English)
}

/// Turns a result as we spell it into the score in a record, or back: English records give
/// Black's score first.
pub(super) fn in_score_order(result: GameResult, variant: Variant) -> GameResult {
    match result {
        GameResult::Win(side) if variant.set() == Some(BaseSet::English) => {
            GameResult::Win(side.opponent())
        }
        _ => result,
    }
}
