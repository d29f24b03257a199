//! `config.toml`. A change touches only its own key, and a broken file is never written.

use std::fs;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Array, Document, DocumentMut, Item, Value};

use super::atomic::write_atomically;
use crate::app::{Overwrite, Seat, Setting, Theme};
use crate::record::printable;
use crate::text::storage::{self, DiskFault, SettingFault};
use crate::text::{Lang, Phrase};

const LANGUAGE: &str = "language";
const THEME: &str = "theme";
const FLIP_EACH_TURN: &str = "flip_each_turn";
const PLAYERS: &str = "players";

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
        match parse(path) {
            Ok(file) => settings(&file, path),
            Err(error) => (Vec::new(), Some(error)),
        }
    }

    /// Reads the file again first, since the user or another copy may have changed it.
    pub(super) fn remember(&self, setting: &Setting) -> Result<(), ConfigError> {
        let path = self.0.as_ref().ok_or(ConfigError::Disk(DiskFault::NoHome))?;
        let file = parse(path)?;
        if let (_, Some(error)) = settings(&file, path) {
            return Err(error);
        }
        let mut file = file.into_mut();
        set(&mut file, setting);
        fs::create_dir_all(path.parent().unwrap_or(path))
            .and_then(|()| write_atomically(path, &file.to_string(), Overwrite::Replace))
            .map_err(|error| ConfigError::Disk(DiskFault::At(path.clone(), error)))
    }
}

fn parse(path: &Path) -> Result<Document<String>, ConfigError> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        read => read.map_err(|error| ConfigError::Disk(DiskFault::At(path.into(), error)))?,
    };
    let text = str::from_utf8(&bytes)
        .map_err(|error| fault_at(path, &bytes, error.valid_up_to(), SettingFault::NotUtf8))?;
    Document::parse(text.to_owned())
        .map_err(|error| fault_at(path, &bytes, start(error.span()), SettingFault::NotToml))
}

fn settings(file: &Document<String>, path: &Path) -> (Vec<Setting>, Option<ConfigError>) {
    let (mut settings, mut first_fault) = (Vec::new(), None);
    for (key, item) in file.iter() {
        match setting(key, item) {
            Ok(read) => settings.extend(read),
            Err(fault) => {
                let offset = start(file.key(key).and_then(toml_edit::Key::span));
                first_fault.get_or_insert(fault_at(path, file.raw().as_bytes(), offset, fault));
            }
        }
    }
    (settings, first_fault)
}

fn setting(key: &str, item: &Item) -> Result<Vec<Setting>, SettingFault> {
    let quoted = |codes: &[&str]| codes.iter().map(|code| format!("\"{code}\"")).collect();
    let (read, allowed) = match key {
        LANGUAGE => (
            item.as_str().and_then(Lang::from_code).map(|lang| vec![Setting::Lang(lang)]),
            quoted(&Lang::ALL.map(Lang::code)),
        ),
        THEME => (
            item.as_str().and_then(Theme::from_code).map(|theme| vec![Setting::Theme(theme)]),
            quoted(&Theme::ALL.map(Theme::code)),
        ),
        FLIP_EACH_TURN => (
            item.as_bool().map(|flips| vec![Setting::FlipEachTurn(flips)]),
            vec!["true".into(), "false".into()],
        ),
        PLAYERS => (names(item), vec![r#"["Ola", "Jan"]"#.into()]),
        _ => {
            let known = vec![LANGUAGE, THEME, FLIP_EACH_TURN, PLAYERS];
            return Err(SettingFault::UnknownKey { key: key.into(), known });
        }
    };
    read.ok_or_else(|| SettingFault::BadValue { key: key.into(), allowed })
}

fn names(item: &Item) -> Option<Vec<Setting>> {
    let names = item.as_array().filter(|names| names.len() <= Seat::BOTH.len())?;
    let setting =
        |(seat, name): (Seat, &Value)| Some(Setting::Name(seat, printable(name.as_str()?)));
    Seat::BOTH.into_iter().zip(names).map(setting).collect()
}

fn set(file: &mut DocumentMut, setting: &Setting) {
    let (key, mut value): (_, Value) = match setting {
        Setting::Lang(lang) => (LANGUAGE, lang.code().into()),
        Setting::Theme(theme) => (THEME, theme.code().into()),
        Setting::FlipEachTurn(flips) => (FLIP_EACH_TURN, (*flips).into()),
        Setting::Name(changed, name) => {
            let old = |seat: Seat| file.get(PLAYERS)?.get(seat as usize)?.as_str();
            let name = |seat| if seat == *changed { name } else { old(seat).unwrap_or_default() };
            (PLAYERS, Array::from_iter(Seat::BOTH.map(name)).into())
        }
    };
    // The spacing and the comment that follow the old value stay.
    if let Some(old) = file.get(key).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    file[key] = value.into();
}

fn start(span: Option<Range<usize>>) -> usize {
    span.map_or(0, |span| span.start)
}

fn fault_at(path: &Path, bytes: &[u8], offset: usize, fault: SettingFault) -> ConfigError {
    let line = 1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count();
    ConfigError::Line(path.into(), line, fault)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(bytes: &[u8]) -> (tempfile::TempDir, PathBuf, Config) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, bytes).unwrap();
        (folder, path.clone(), Config(Some(path)))
    }

    #[test]
    fn the_first_format_is_read_however_an_editor_saved_it() {
        let text = "language = \"pl\"\ntheme = 'Wood'\nflip_each_turn = true\nplayers = [\"Żaneta\", \"\"]\n";
        let expected = [
            Setting::Lang(Lang::Pl),
            Setting::Theme(Theme::Wood),
            Setting::FlipEachTurn(true),
            Setting::Name(Seat::First, "Żaneta".into()),
            Setting::Name(Seat::Second, String::new()),
        ];
        for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let (settings, fault) = config(text.as_bytes()).2.read();
            assert_eq!(settings, expected, "{fault:?}");
        }
    }

    #[test]
    fn a_change_keeps_the_comments_and_the_other_keys() {
        let (_folder, path, config) = config(b"# mine\ntheme = \"wood\" # warm\n");
        config.remember(&Setting::Theme(Theme::Night)).unwrap();
        config.remember(&Setting::Name(Seat::Second, "Jan".into())).unwrap();
        config.remember(&Setting::Name(Seat::First, "Ola".into())).unwrap();
        let expected = "# mine\ntheme = \"night\" # warm\nplayers = [\"Ola\", \"Jan\"]\n";
        assert_eq!(fs::read_to_string(path).unwrap(), expected);
    }

    #[test]
    fn a_broken_file_is_named_with_its_line_and_left_untouched() {
        for (bytes, message) in [
            (&b"\ntheme = wood"[..], ":2: each key stands once"),
            (b"language = 'pl'\n\ntheme = 'pink'", ":3: theme must be \"box\", \"wood\""),
            (b"langauge = 'pl'", ":1: \"langauge\" is not language, theme"),
            (b"\nplayers = ['a', 'b', 'c']", ":2: players must be"),
            (b"\n\nplayers = ['\xa3ucja']", ":3: save the file as UTF-8"),
        ] {
            let (_folder, path, config) = config(bytes);
            let said = config.read().1.unwrap().say(Lang::En);
            assert!(said.contains(&format!("config.toml{message}")), "{said}");
            assert!(config.remember(&Setting::Lang(Lang::Pl)).is_err());
            assert_eq!(fs::read(path).unwrap(), bytes);
        }
    }
}
