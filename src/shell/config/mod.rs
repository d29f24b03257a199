//! `config.toml`. A change touches only its own key, and a file with an error is never written.

mod file;
mod keys;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use toml_edit::InlineTable;

use self::file::{Entry, File};
use super::atomic::{Lock, read_if_present};
use crate::app::{Overwrite, Setting};
use crate::record::decode;
use crate::text::storage::{self, SettingError, StorageError};
use crate::text::{Lang, Phrase};

/// Room for any names that can be typed. Far longer ones would not fit in a saved game.
const MOST_KIB: usize = 64;
const MOST_LINES: usize = 1000;

/// The file's place, if there is a home folder.
pub(crate) struct Config(pub(crate) Option<PathBuf>);

#[derive(Debug)]
pub(crate) enum ConfigError {
    Disk(StorageError),
    Line(PathBuf, usize, SettingError),
}

impl Phrase for ConfigError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Disk(error) => error.say(lang),
            Self::Line(path, line, error) => {
                format!("{}:{line}: {}", storage::path(path), error.say(lang))
            }
        }
    }
}

impl Config {
    /// The settings that can be read, and the first error.
    pub(crate) fn read(&self) -> (Vec<Setting>, Option<ConfigError>) {
        let Some(path) = &self.0 else { return (Vec::new(), None) };
        load(path).map_or_else(|error| (Vec::new(), Some(error)), |file| settings(&file, path))
    }

    pub(super) fn remember(&self, setting: &Setting) -> Result<(), ConfigError> {
        self.change(|file, old| {
            keys::entry(setting, old).map(|(key, value)| file.with(&key, value))
        })
    }

    /// Removes the keys whose values belong in the file of people.
    pub(super) fn forget_terms(&self) -> Result<(), ConfigError> {
        self.change(|file, _| file.without(&keys::OF_PEOPLE))
    }

    /// Reads the file again first, since the user or another window may have changed it.
    fn change(
        &self,
        edit: impl FnOnce(File, &[Setting]) -> Option<String>,
    ) -> Result<(), ConfigError> {
        let path = self.0.as_ref().ok_or(ConfigError::Disk(StorageError::NoHome))?;
        let failed = |error| ConfigError::Disk(StorageError::At(path.clone(), error));
        let lock = Lock::take(path).map_err(failed)?;
        let file = load(path)?;
        let (old, error) = settings(&file, path);
        error.map_or(Ok(()), Err)?;
        let Some(text) = edit(file, &old) else { return Ok(()) };
        lock.write(path, &text, Overwrite::Replace).map_err(failed)
    }
}

fn load(path: &Path) -> Result<File, ConfigError> {
    let bytes =
        read_if_present(path).map_err(|it| ConfigError::Disk(StorageError::At(path.into(), it)))?;
    let refused = |error| ConfigError::Line(path.into(), 1, error);
    let text = decode(bytes.unwrap_or_default()).map_err(|_| refused(SettingError::NotText))?;
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    if text.len() > MOST_KIB << 10 || text.lines().count() > MOST_LINES {
        return Err(refused(SettingError::TooLong { most_kib: MOST_KIB, most_lines: MOST_LINES }));
    }
    File::parse(&text).ok_or_else(|| refused(SettingError::NotAPair))
}

fn settings(file: &File, path: &Path) -> (Vec<Setting>, Option<ConfigError>) {
    let (mut settings, mut first_error) = (Vec::new(), None);
    for (index, entry) in file.entries.iter().enumerate() {
        match read(entry, &file.entries[..index]) {
            Ok(read) => settings.extend(read),
            Err(error) => {
                let line = entry.lines.start + 1;
                first_error.get_or_insert(ConfigError::Line(path.into(), line, error));
            }
        }
    }
    (settings, first_error)
}

fn read(entry: &Entry, earlier: &[Entry]) -> Result<Vec<Setting>, SettingError> {
    let typed = entry.key.as_ref().ok_or(SettingError::NotAPair)?;
    let unknown = || SettingError::UnknownKey { key: typed.clone(), known: keys::all().collect() };
    let key = keys::all().find(|key| key == typed).ok_or_else(unknown)?;
    if let Some(first) = earlier.iter().find(|other| other.key == entry.key) {
        return Err(SettingError::KeyTwice { key, first_line: first.lines.start + 1 });
    }
    // No key takes a table, so one stands in for a value that could not be parsed.
    let value = entry.value.clone().unwrap_or_else(|| InlineTable::new().into());
    keys::read(key, &value).map_err(|allowed| SettingError::BadValue { key, allowed })
}
