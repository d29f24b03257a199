//! What tags call our games.

use crate::rules::{HouseRule, Variant, VariantError};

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
