//! `config.toml`. A change touches only its own key, and a file with a fault is never written.
//!
//! A new setting needs a row in [`KEYS`] and an arm in [`entry`].

mod game_options;
mod statement;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use toml_edit::{Array, Value};

use self::statement::Statement;
use super::atomic::{create_folder, write_atomically};
use crate::app::{CursorStyle, Graphics, Overwrite, Seat, Setting, Theme};
use crate::record::{decode, printable};
use crate::text::storage::{self, DiskFault, SettingFault};
use crate::text::{Lang, Phrase};

/// A key of the file, with the settings that a value gives and the values to suggest.
struct Key {
    name: &'static str,
    read: fn(&Value) -> Option<Vec<Setting>>,
    allowed: fn() -> Vec<String>,
}

const KEYS: &[Key] = &[
    Key {
        name: "language",
        read: |value| Some(vec![Setting::Lang(Lang::from_code(value.as_str()?)?)]),
        allowed: || quoted(&Lang::ALL.map(Lang::code)),
    },
    Key {
        name: "theme",
        read: |value| Some(vec![Setting::Theme(Theme::from_code(value.as_str()?)?)]),
        allowed: || quoted(&Theme::ALL.map(Theme::code)),
    },
    Key {
        name: "flip_each_turn",
        read: |value| Some(vec![Setting::FlipEachTurn(switch(value)?)]),
        allowed: true_or_false,
    },
    Key {
        name: "cursor",
        read: |value| Some(vec![Setting::Cursor(CursorStyle::from_code(value.as_str()?)?)]),
        allowed: || quoted(&CursorStyle::ALL.map(CursorStyle::code)),
    },
    Key {
        name: "graphics",
        read: |value| Some(vec![Setting::Graphics(Graphics::from_code(value.as_str()?)?)]),
        allowed: || quoted(&Graphics::ALL.map(Graphics::code)),
    },
    Key {
        name: "animation",
        read: |value| Some(vec![Setting::Animation(switch(value)?)]),
        allowed: true_or_false,
    },
    Key {
        name: "learner",
        read: |value| Some(vec![Setting::Learner(printable(value.as_str()?))]),
        allowed: || quoted(&["Ola"]),
    },
    Key { name: "players", read: names, allowed: || vec![r#"["Ola", "Jan"]"#.into()] },
];

/// The key and the value that hold a setting, in a file that now has the `old` settings.
fn entry(setting: &Setting, old: &[Setting]) -> (&'static str, Value) {
    match setting {
        Setting::Lang(lang) => ("language", lang.code().into()),
        Setting::Theme(theme) => ("theme", theme.code().into()),
        Setting::FlipEachTurn(flips) => ("flip_each_turn", (*flips).into()),
        Setting::Cursor(style) => ("cursor", style.code().into()),
        Setting::Graphics(graphics) => ("graphics", graphics.code().into()),
        Setting::Animation(is_on) => ("animation", (*is_on).into()),
        Setting::Learner(name) => ("learner", name.into()),
        Setting::Game(option) => game_options::entry(*option),
        Setting::SafetyNets(names) => game_options::safety_net_entry(names),
        Setting::Name(..) => {
            let mut names = [""; Seat::BOTH.len()];
            for setting in old.iter().chain([setting]) {
                if let Setting::Name(seat, name) = setting {
                    names[*seat as usize] = name;
                }
            }
            ("players", Array::from_iter(names).into())
        }
    }
}

fn quoted(codes: &[&str]) -> Vec<String> {
    codes.iter().map(|code| format!("\"{code}\"")).collect()
}

fn true_or_false() -> Vec<String> {
    vec!["true".into(), "false".into()]
}

fn switch(value: &Value) -> Option<bool> {
    let word = value.as_str().map(str::to_lowercase);
    match (value.as_integer(), word.as_deref()) {
        (Some(1), _) | (_, Some("true" | "yes" | "on" | "tak")) => Some(true),
        (Some(0), _) | (_, Some("false" | "no" | "off" | "nie")) => Some(false),
        _ => value.as_bool(),
    }
}

fn names(value: &Value) -> Option<Vec<Setting>> {
    let names = value.as_array().filter(|names| names.len() <= Seat::BOTH.len())?;
    let setting =
        |(seat, name): (Seat, &Value)| Some(Setting::Name(seat, printable(name.as_str()?)));
    Seat::BOTH.into_iter().zip(names).map(setting).collect()
}

/// The file's place, if there is a home folder.
pub(crate) struct Config(pub(crate) Option<PathBuf>);

#[derive(Debug)]
pub(crate) enum ConfigError {
    Disk(DiskFault),
    Line(PathBuf, usize, SettingFault),
}

impl Phrase for ConfigError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Disk(fault) => fault.say(lang),
            Self::Line(path, line, fault) => {
                format!("{}:{line}: {}", storage::path(path), fault.say(lang))
            }
        }
    }
}

impl Config {
    /// The settings that can be read, and the first fault.
    pub(crate) fn read(&self) -> (Vec<Setting>, Option<ConfigError>) {
        let Some(path) = &self.0 else { return (Vec::new(), None) };
        match load(path) {
            Ok(file) => settings(&file, path),
            Err(error) => (Vec::new(), Some(error)),
        }
    }

    /// Reads the file again first, since the user or another copy may have changed it.
    pub(super) fn remember(&self, setting: &Setting) -> Result<(), ConfigError> {
        let path = self.0.as_ref().ok_or(ConfigError::Disk(DiskFault::NoHome))?;
        let file = load(path)?;
        let (key, value) = match settings(&file, path) {
            (old, None) => entry(setting, &old),
            (_, Some(error)) => return Err(error),
        };
        create_folder(path.parent().unwrap_or(path))
            .and_then(|()| {
                write_atomically(path, &statement::with(&file, key, &value), Overwrite::Replace)
            })
            .map_err(|error| ConfigError::Disk(DiskFault::At(path.clone(), error)))
    }
}

fn load(path: &Path) -> Result<Vec<Statement>, ConfigError> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        read => read.map_err(|error| ConfigError::Disk(DiskFault::At(path.into(), error)))?,
    };
    let text =
        decode(bytes).ok_or_else(|| ConfigError::Line(path.into(), 1, SettingFault::NotText))?;
    Ok(statement::parse(&text))
}

fn settings(file: &[Statement], path: &Path) -> (Vec<Setting>, Option<ConfigError>) {
    let (mut settings, mut first_fault) = (Vec::new(), None);
    let mut seen = Vec::new();
    for statement in file {
        match read(statement, &mut seen) {
            Ok(read) => settings.extend(read),
            Err(fault) => {
                first_fault.get_or_insert(ConfigError::Line(path.into(), statement.line, fault));
            }
        }
    }
    (settings, first_fault)
}

/// The settings of one statement. `seen` has the keys that are already read, with their lines.
fn read(
    statement: &Statement,
    seen: &mut Vec<(&'static str, usize)>,
) -> Result<Vec<Setting>, SettingFault> {
    let Some(pair) = statement.pair.as_ref().map_err(Clone::clone)? else { return Ok(Vec::new()) };
    let keys = || KEYS.iter().chain(game_options::KEYS);
    let key = keys().find(|key| key.name == pair.key).ok_or_else(|| {
        let known = keys().map(|key| key.name).collect();
        SettingFault::UnknownKey { key: pair.key.clone(), known }
    })?;
    if let Some(&(key, first_line)) = seen.iter().find(|(name, _)| *name == key.name) {
        return Err(SettingFault::KeyTwice { key, first_line });
    }
    let settings = (pair.value.as_ref().and_then(key.read))
        .ok_or_else(|| SettingFault::BadValue { key: key.name, allowed: (key.allowed)() })?;
    seen.push((key.name, statement.line));
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::GameOption;
    use crate::club::Odds;
    use crate::game::Level;
    use crate::rules::GameKind;
    use crate::rules::{Side, Variant};

    const CLEAN: &str = "language = \"pl\"\ntheme = \"wood\"\nflip_each_turn = true\n\
                         players = [\"Żaneta\", \"O'Hara #2\"]\n";

    fn config(bytes: &[u8]) -> (tempfile::TempDir, PathBuf, Config) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, bytes).unwrap();
        (folder, path.clone(), Config(Some(path)))
    }

    #[track_caller]
    fn assert_reads_as_clean(bytes: &[u8]) {
        let expected = [
            Setting::Lang(Lang::Pl),
            Setting::Theme(Theme::Wood),
            Setting::FlipEachTurn(true),
            Setting::Name(Seat::First, "Żaneta".into()),
            Setting::Name(Seat::Second, "O'Hara #2".into()),
        ];
        let (settings, fault) = config(bytes).2.read();
        let text = String::from_utf8_lossy(bytes);
        assert!(settings == expected && fault.is_none(), "{text}\n{settings:?}\n{fault:?}");
    }

    #[test]
    fn a_slip_with_one_meaning_is_understood() {
        for (right, typed) in [
            ("\"wood\"", "wood"),
            ("\"wood\"", "'Wood'"),
            ("\"wood\"", "„wood” # warm"),
            ("\"wood\"", "\"wood"),
            ("\"wood\"", "\"wood\";"),
            ("true", "True"),
            ("true", "\"true\""),
            ("true", "tak"),
            ("flip_each_turn", "Flip-Each-Turn"),
            (" = ", "\u{a0}=\u{a0}"),
            (" = ", ": "),
            ("\n", "\r"),
            ("\n", "\r\n"),
            ("\n", "\n\u{a0}\n; a note\n"),
            ("\"Żaneta\"", "“Żaneta”"),
            ("\"Żaneta\"", "Żaneta"),
            ("\"Żaneta\",", "\n  \"Żaneta\", # first\n "),
            ("\"Żaneta\",", "\n  „Żaneta”,\n "),
            ("[\"Żaneta\", \"O'Hara #2\"]", "\"Żaneta\", \"O'Hara #2\""),
        ] {
            assert_reads_as_clean(CLEAN.replace(right, typed).as_bytes());
        }
    }

    #[test]
    fn the_file_is_read_however_an_editor_encoded_it() {
        let marked = format!("\u{feff}{CLEAN}");
        assert_reads_as_clean(marked.as_bytes());
        assert_reads_as_clean(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)));
        assert_reads_as_clean(&encoding_rs::WINDOWS_1250.encode(CLEAN).0);
    }

    #[test]
    fn every_option_of_a_game_is_read_back() {
        let (_folder, _, config) = config(CLEAN.as_bytes());
        let options = [
            GameOption::Rules("english huffing giveaway".parse().unwrap()),
            GameOption::Computer(Some(Side::Black)),
            GameOption::Level(Level::Casual),
            GameOption::Starter(Some(Seat::Second)),
            GameOption::Clocks("0.5+0,5+3".parse().ok()),
            GameOption::Odds(GameKind::Warcaby, Odds::new(-8, Variant::BOX).unwrap()),
            GameOption::Odds(GameKind::Lis, Odds::new(4, Variant::LIS).unwrap()),
        ];
        let mut settings = Vec::from(options.map(Setting::Game));
        settings.push(Setting::SafetyNets(vec!["Żaneta \"Z\"".into()]));
        settings.iter().for_each(|setting| config.remember(setting).unwrap());
        assert!(config.read().0.ends_with(&settings), "{:?}", config.read());

        for off in [GameOption::Clocks(None), GameOption::Computer(None), GameOption::Starter(None)]
        {
            config.remember(&Setting::Game(off)).unwrap();
            assert!(config.read().0.contains(&Setting::Game(off)));
        }
    }

    #[test]
    fn two_clocks_need_no_quotes() {
        let expected = [Setting::Game(GameOption::Clocks(Some("1+0,5+3".parse().unwrap())))];
        for line in ["clock = 1+0,5+3", "clock = 1+0, 5+3", "clock = ['1+0', '5+3']"] {
            assert_eq!(config(line.as_bytes()).2.read().0, expected, "{line}");
        }
    }

    #[test]
    fn a_change_keeps_the_comments_and_the_other_keys() {
        let (_folder, path, config) = config(b"# mine\ntheme = wood # warm\nlanguage: pl");
        config.remember(&Setting::Theme(Theme::Night)).unwrap();
        config.remember(&Setting::Name(Seat::Second, "Jan".into())).unwrap();
        config.remember(&Setting::Name(Seat::First, "Ola".into())).unwrap();
        let expected =
            "# mine\ntheme = \"night\" # warm\nlanguage: pl\nplayers = [\"Ola\", \"Jan\"]\n";
        assert_eq!(fs::read_to_string(path).unwrap(), expected);
    }

    #[test]
    fn a_fault_is_named_with_its_line_and_the_other_lines_apply() {
        for (line, message) in [
            ("theme = pink", "theme must be \"box\", \"wood\""),
            ("lis_odds = 5", "lis_odds must be -4…4"),
            ("rules = 'lis'", "rules must be"),
            (&format!("players = ['{}']", "a".repeat(70_000)), "the value is longer than 64 KiB"),
            ("theme =", "theme must be"),
            ("theme wood", "a line looks like theme = \"wood\""),
            ("[screen]", "a line looks like"),
            ("langauge = 'pl'", "\"langauge\" is not language, theme"),
            ("language = 'en'", "language is already set on line 1"),
            ("players = ['a', 'b', 'c']", "players must be"),
            ("players = [\"a\" \"b\"]", "players must be"),
            ("players = [\"a\",", "players must be"),
        ] {
            let text = format!("language = 'pl'\r{line}\rflip_each_turn = true");
            let (_folder, path, config) = config(text.as_bytes());
            let (settings, fault) = config.read();
            assert_eq!(settings, [Setting::Lang(Lang::Pl), Setting::FlipEachTurn(true)], "{line}");
            let said = fault.unwrap().say(Lang::En);
            assert!(said.contains(&format!("config.toml:2: {message}")), "{said}");
            assert!(config.remember(&Setting::Lang(Lang::Pl)).is_err());
            assert_eq!(fs::read_to_string(path).unwrap(), text);
        }
    }
}
