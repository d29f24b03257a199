//! What tags call our games.

use crate::rules::RuleSet;

/// The standard's number for Brazilian draughts, whose moves are those of `classic`.
pub(super) const GAME_TYPE: u8 = 26;

/// The rules that a tag names, by our name for them or by a common one.
pub(super) fn named_rules(name: &str) -> Option<RuleSet> {
    let name = name.to_lowercase().replace(['-', '_', '+', ',', '(', ')'], " ");
    name.parse().ok().or_else(|| match name.as_str() {
        "fox" | "fox and geese" | "lis i gęsi" => Some(RuleSet::Lis),
        "klasyczne" | "warcaby klasyczne" => Some(RuleSet::CLASSIC),
        _ => ["brazil", "brazyl", "бразил"]
            .iter()
            .any(|stem| name.contains(stem))
            .then_some(RuleSet::CLASSIC),
    })
}
