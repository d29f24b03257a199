//! What can go wrong with the files of people, progress and the tournament.

use std::path::PathBuf;

use super::storage::{self, StorageError};
use super::{Lang, Phrase};
use crate::club::FormatError;

#[derive(Debug)]
pub(crate) enum SharedFileError {
    /// The file was damaged, and is kept under the second path. What could be read is in use.
    SetAside(PathBuf, FormatError, PathBuf),
    /// The file is left for the program that wrote it.
    Newer(PathBuf, FormatError),
    Disk(StorageError),
}

impl Phrase for SharedFileError {
    fn say(&self, lang: Lang) -> String {
        let not_saved = |why| say!(lang, "Not being saved: {why}.", "Brak zapisu: {why}.");
        match self {
            Self::SetAside(path, why, aside) => say!(
                lang,
                "In {}, {}. All that could be read is in use, and the old file is kept as {}.",
                "W pliku {} {}. Odczytano, co się dało, a stary plik to teraz {}.",
                storage::file_name(path),
                why.say(lang),
                storage::path(aside)
            ),
            Self::Newer(path, why) => {
                not_saved(format!("{}: {}", storage::path(path), why.say(lang)))
            }
            Self::Disk(error) => not_saved(error.say(lang)),
        }
    }
}

impl Phrase for FormatError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Line(line) => {
                say!(lang, "line {line} is damaged", "wiersz {line} jest uszkodzony")
            }
            Self::Newer(version) => say!(
                lang,
                "it is from a newer plansza (format {version})",
                "pochodzi z nowszej wersji programu (format {version})"
            ),
        }
    }
}
