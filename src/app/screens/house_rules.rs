//! Turning house rules on and off in a menu.

use crate::app::widgets::menu::Row;
use crate::rules::{HouseRule, Variant};
use crate::text::{Lang, capitalised, menus, variants};

/// A row for each rule, which runs the command that `toggle` makes.
pub(super) fn rows<Own>(rules: Variant, toggle: fn(HouseRule) -> Own, lang: Lang) -> Vec<Row<Own>> {
    let rule_row = |&rule: &HouseRule| {
        let label = capitalised(variants::rule_name(rule, rules.kind()).of(lang));
        let row = if rules.set().is_some_and(|set| set.includes(rule)) {
            Row::new(toggle(rule), label).value(variants::ALWAYS)
        } else {
            Row::choice(|_| toggle(rule), label).value(menus::on_or_off(rules.has(rule), lang))
        };
        row.about(variants::about_rule(rule, rules.kind()))
    };
    rules.possible_house_rules().iter().map(rule_row).collect()
}

/// The rules with `rule` turned on or off, or why that cannot be.
pub(super) fn toggled(rules: Variant, rule: HouseRule, lang: Lang) -> Result<Variant, String> {
    match rules.set().filter(|set| set.includes(rule)) {
        Some(set) => Err(variants::part_of_set(set, lang)),
        None if rules.has(rule) => Ok(rules.without(rule)),
        None => rules.with(rule).map_err(|conflict| variants::contradiction(&conflict, lang)),
    }
}
