//! The keys of the settings file: how each is read and written.

use toml_edit::{Array, Value};

use crate::app::{GameOption, Preference, Seat, Setting};
use crate::club::Odds;
use crate::record::printable;
use crate::rules::{GameKind, Side, Variant};

const NONE: &str = "none";
const COMPUTER: [(&str, Option<Side>); 3] =
    [(NONE, None), ("white", Some(Side::White)), ("black", Some(Side::Black))];
const FIRST_MOVE: [(&str, Option<Seat>); 3] =
    [("lots", None), ("first", Some(Seat::First)), ("second", Some(Seat::Second))];

/// These are read, and then moved to the file of people.
pub(super) const OF_PEOPLE: [&str; 4] = ["safety_net", "clock", "warcaby_odds", "lis_odds"];

/// The key for the rules of each of [`GameKind::BOTH`].
const RULES: [&str; 2] = ["rules", "lis_rules"];

/// The settings that a value gives, or else the values to suggest.
type Reading = Result<Vec<Setting>, Vec<String>>;
type Reader = fn(&Value) -> Reading;

/// The keys of people and of new games. The others come from [`Preference`].
const KEYS: [(&str, Reader); 11] = [
    ("learner", |value| {
        let name = value.as_str().ok_or_else(|| literals(&["Ola"]))?;
        Ok(vec![Setting::Learner(printable(name))])
    }),
    ("players", |value| {
        let names = names(value).filter(|names| names.len() <= Seat::BOTH.len());
        let seated = Seat::BOTH.into_iter().zip(names.ok_or([r#"["Ola", "Jan"]"#.into()])?);
        Ok(seated.map(|(seat, name)| Setting::Name(seat, name)).collect())
    }),
    ("safety_net", |value| {
        Ok(vec![Setting::SafetyNets(names(value).ok_or([r#"["Ola"]"#.into(), "[]".into()])?)])
    }),
    (RULES[0], |value| {
        let examples = ["box", "classic", "russian", "english", "box huffing short-kings"];
        rules(value, GameKind::Warcaby, &examples)
    }),
    (RULES[1], |value| {
        rules(value, GameKind::Lis, &["lis", "lis diagonals forward-only must-capture"])
    }),
    ("computer", |value| named(value, COMPUTER, GameOption::Computer)),
    ("first_move", |value| named(value, FIRST_MOVE, GameOption::Starter)),
    ("level", |value| {
        let level = text(value).parse().map_err(|_| ["1…5".into()])?;
        Ok(vec![Setting::Game(GameOption::Level(level))])
    }),
    ("clock", |value| {
        let clocks = text(value).parse().ok();
        let is_valid = clocks.is_some() || text(value).eq_ignore_ascii_case(NONE);
        option(is_valid.then_some(GameOption::Clocks(clocks)), &[NONE, "5+3", "1+0,5+3"])
    }),
    ("warcaby_odds", |value| odds(value, Variant::BOX)),
    ("lis_odds", |value| odds(value, Variant::LIS)),
];

pub(super) fn all() -> impl Iterator<Item = &'static str> {
    Preference::ALL.iter().map(|it| it.declaration().key).chain(KEYS.map(|(key, _)| key))
}

pub(super) fn read(key: &str, value: &Value) -> Reading {
    let Some(preference) = Preference::ALL.iter().find(|it| it.declaration().key == key) else {
        return KEYS.iter().find(|(name, _)| *name == key).ok_or([])?.1(value);
    };
    let code = text(value).to_lowercase();
    let synonym = match code.as_str() {
        "1" | "yes" | "on" | "tak" => "true",
        "0" | "no" | "off" | "nie" => "false",
        other => other,
    };
    let setting = preference.parse(&code).or_else(|| preference.parse(synonym));
    Ok(vec![setting.ok_or_else(|| literals(&preference.codes()))?])
}

/// The key and the value that hold a setting, in a file that has the `old` settings.
pub(super) fn entry(setting: &Setting, old: &[Setting]) -> Option<(String, Value)> {
    let (key, value) = match setting {
        Setting::Learner(name) => ("learner", name.into()),
        Setting::Name(..) => {
            let mut names = [""; Seat::BOTH.len()];
            for setting in old.iter().chain([setting]) {
                if let Setting::Name(seat, name) = setting {
                    names[*seat as usize] = name;
                }
            }
            ("players", Array::from_iter(names).into())
        }
        Setting::Game(option) => match *option {
            GameOption::Rules(rules) => (RULES[rules.kind() as usize], rules.to_string().into()),
            GameOption::Computer(side) => ("computer", name_of(COMPUTER, side)?),
            GameOption::Starter(seat) => ("first_move", name_of(FIRST_MOVE, seat)?),
            GameOption::Level(level) => ("level", (level as i64).into()),
            GameOption::Clocks(_) | GameOption::Odds(..) => return None,
        },
        _ => Preference::ALL.iter().find_map(|preference| {
            let value = preference.values().into_iter().find(|it| it.setting == *setting)?;
            Some((preference.declaration().key, literal(value.code)))
        })?,
    };
    Some((key.to_owned(), value))
}

/// A value without its quotes. A list is joined, since `1+0,5+3` without quotes is read as one.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(","),
        other => other.clone().decorated("", "").to_string(),
    }
}

/// A code as a value: `true` and `false` stand without quotes.
fn literal(code: &str) -> Value {
    code.parse::<bool>().map_or_else(|_| code.into(), Value::from)
}

fn literals(codes: &[&str]) -> Vec<String> {
    codes.iter().map(|code| literal(code).to_string()).collect()
}

fn names(value: &Value) -> Option<Vec<String>> {
    value.as_array()?.iter().map(|name| name.as_str().map(printable)).collect()
}

fn option(option: Option<GameOption>, examples: &[&str]) -> Reading {
    Ok(vec![Setting::Game(option.ok_or_else(|| literals(examples))?)])
}

fn named<T>(value: &Value, names: [(&str, T); 3], make: fn(T) -> GameOption) -> Reading {
    let codes = names.each_ref().map(|(name, _)| *name);
    let found = names.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&text(value)));
    option(found.map(|(_, it)| make(it)), &codes)
}

fn name_of<T: PartialEq>(names: [(&str, T); 3], wanted: T) -> Option<Value> {
    names.into_iter().find(|(_, it)| *it == wanted).map(|(name, _)| name.into())
}

fn rules(value: &Value, game: GameKind, examples: &[&str]) -> Reading {
    let rules = text(value).parse().ok().filter(|rules: &Variant| rules.kind() == game);
    option(rules.map(GameOption::Rules), examples)
}

fn odds(value: &Value, rules: Variant) -> Reading {
    let odds = text(value).parse().ok().and_then(|pieces| Odds::new(pieces, rules));
    let odds = odds.ok_or_else(|| [format!("-{0}…{0}", Odds::most(rules))])?;
    Ok(vec![Setting::Game(GameOption::Odds(rules.kind(), odds))])
}
