//! The keys that hold the options of a new game.

use toml_edit::{Array, Value};

use super::{Key, quoted};
use crate::app::{GameOption, Seat, Setting};
use crate::club::Odds;
use crate::record::printable;
use crate::rules::{GameKind, Side, Variant};

const NONE: &str = "none";
const COMPUTER: [(&str, Option<Side>); 3] =
    [(NONE, None), ("white", Some(Side::White)), ("black", Some(Side::Black))];
const FIRST_MOVE: [(&str, Option<Seat>); 3] =
    [("lots", None), ("first", Some(Seat::First)), ("second", Some(Seat::Second))];

pub(super) const KEYS: &[Key] = &[
    Key {
        name: "rules",
        read: |value| {
            let rules = value.as_str()?.parse::<Variant>().ok().filter(|rules| !rules.is_lis());
            option(GameOption::Rules(rules?))
        },
        allowed: || quoted(&["box", "classic", "russian", "english", "box huffing short-kings"]),
    },
    Key {
        name: "computer",
        read: |value| option(GameOption::Computer(named(&COMPUTER, value)?)),
        allowed: || quoted(&COMPUTER.map(|(name, _)| name)),
    },
    Key {
        name: "level",
        read: |value| option(GameOption::Level(text(value)?.parse().ok()?)),
        allowed: || vec!["1…5".into()],
    },
    Key {
        name: "first_move",
        read: |value| option(GameOption::Starter(named(&FIRST_MOVE, value)?)),
        allowed: || quoted(&FIRST_MOVE.map(|(name, _)| name)),
    },
    Key {
        name: "clock",
        read: |value| match joined(value).or_else(|| text(value))? {
            text if text.eq_ignore_ascii_case(NONE) => option(GameOption::Clocks(None)),
            text => option(GameOption::Clocks(Some(text.parse().ok()?))),
        },
        allowed: || quoted(&[NONE, "5+3", "1+0,5+3"]),
    },
    Key {
        name: "warcaby_odds",
        read: |value| option(GameOption::Odds(GameKind::Warcaby, odds(value, Variant::BOX)?)),
        allowed: || odds_range(Variant::BOX),
    },
    Key {
        name: "lis_odds",
        read: |value| option(GameOption::Odds(GameKind::Lis, odds(value, Variant::LIS)?)),
        allowed: || odds_range(Variant::LIS),
    },
    Key {
        name: "safety_net",
        read: |value| {
            let names = value.as_array()?.iter().map(|name| name.as_str().map(printable));
            Some(vec![Setting::SafetyNets(names.collect::<Option<_>>()?)])
        },
        allowed: || vec![r#"["Ola"]"#.into(), "[]".into()],
    },
];

pub(super) fn entry(option: GameOption) -> (&'static str, Value) {
    match option {
        GameOption::Rules(rules) => ("rules", rules.to_string().into()),
        GameOption::Computer(side) => ("computer", name_of(&COMPUTER, side)),
        GameOption::Level(level) => ("level", (level as i64).into()),
        GameOption::Starter(seat) => ("first_move", name_of(&FIRST_MOVE, seat)),
        GameOption::Clocks(clocks) => {
            ("clock", clocks.map_or(NONE.into(), |it| it.to_string().into()))
        }
        GameOption::Odds(GameKind::Warcaby, odds) => {
            ("warcaby_odds", i64::from(odds.signed()).into())
        }
        GameOption::Odds(GameKind::Lis, odds) => ("lis_odds", i64::from(odds.signed()).into()),
    }
}

pub(super) fn safety_net_entry(names: &[String]) -> (&'static str, Value) {
    ("safety_net", Array::from_iter(names).into())
}

fn option(option: GameOption) -> Option<Vec<Setting>> {
    Some(vec![Setting::Game(option)])
}

/// A string, or a whole number as one.
fn text(value: &Value) -> Option<String> {
    value
        .as_str()
        .map(|text| text.trim().to_owned())
        .or(value.as_integer().map(|it| it.to_string()))
}

/// Texts with commas between them, which without quotes were read as a list.
fn joined(value: &Value) -> Option<String> {
    Some(value.as_array()?.iter().map(text).collect::<Option<Vec<_>>>()?.join(","))
}

fn named<T: Copy>(names: &[(&str, T)], value: &Value) -> Option<T> {
    let text = text(value)?;
    names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&text)).map(|&(_, it)| it)
}

fn name_of<T: Copy + PartialEq>(names: &[(&str, T)], wanted: T) -> Value {
    names.iter().find(|&&(_, it)| it == wanted).map_or("", |&(name, _)| name).into()
}

fn odds(value: &Value, variant: Variant) -> Option<Odds> {
    Odds::new(text(value)?.parse().ok()?, variant)
}

fn odds_range(variant: Variant) -> Vec<String> {
    vec![format!("-{0}…{0}", Odds::most(variant))]
}
