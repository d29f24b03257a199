//! What is said of saved games and of the settings file.

use std::io;
use std::path::{Path, PathBuf};

use super::counts::one_of;
use super::{Lang, Phrase, Words};
use crate::record::{GameWarning, Record, printable};

pub(crate) const FILE_PROMPT: Words = Words("Save as:", "Zapisz jako:");
pub(crate) const SAVED_AGAIN: Words =
    Words("The game is being saved again.", "Partia znów się zapisuje.");
pub(crate) const GAME_IS_FULL: Words = Words(
    "The game is as long as a saved game can be. To go on, start a new one from its FEN.",
    "Dłuższej partii nie da się zapisać. Aby grać dalej, zacznij nową od jej pozycji FEN.",
);
pub(crate) const NOTHING_TO_RESUME: Words =
    Words("there is no unfinished game to resume", "nie ma niedokończonej partii do wznowienia");
pub(crate) const HOW_TO_RESUME: Words = Words(
    "The game is saved. To go on, run: plansza resume",
    "Partia jest zapisana. Aby grać dalej, uruchom: plansza resume",
);
pub(crate) const TAKEN: Words = Words(
    "The game was opened in another window, so it is closed here.",
    "Partię otwarto w innym oknie, więc tutaj została zamknięta.",
);
pub(crate) const KEEP_THIS_RECORD: Words = Words(
    "Here is its record. Put it in a file, and open that with: plansza open FILE",
    "Oto jej zapis. Wklej go do pliku i otwórz poleceniem: plansza open PLIK",
);
pub(crate) const NO_RECORDS: Words =
    Words("This folder has no .pdn or .txt files.", "W tym folderze nie ma plików .pdn ani .txt.");
pub(crate) const GAME_OF_FOLDER: Words =
    Words("--game needs a file, and this is a folder", "--game wymaga pliku, a to jest folder");
pub(crate) const SOURCE_IS_KEPT: Words = Words(
    "that is the file you opened, so choose another name",
    "ten plik jest teraz otwarty; wybierz inną nazwę",
);

pub(crate) fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The last part of a path, or all of one that has no name, such as `..`.
pub(crate) fn file_name(place: &Path) -> String {
    path(place.file_name().map_or(place, Path::new))
}

/// Why a file or a folder could not be used.
#[derive(Debug)]
pub(crate) enum StorageError {
    NoHome,
    /// Another window has taken the game up.
    Taken,
    At(PathBuf, io::Error),
}

impl Phrase for StorageError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoHome => say!(lang, "there is no home folder", "nie ma folderu domowego"),
            Self::Taken => say!(lang, "another window has it", "przejęło ją inne okno"),
            Self::At(place, error) => format!("{} ({})", error.say(lang), path(place)),
        }
    }
}

pub(crate) fn not_saved(error: &str, lang: Lang) -> String {
    say!(lang, "The game is not saved: {error}.", "Nie udało się zapisać partii: {error}.")
}

/// A file name from the letters and digits of the players' names, such as `Ola-Jan.pdn`.
pub(crate) fn suggested_name(record: &Record, lang: Lang) -> String {
    const LONGEST_PART: usize = 20;
    let [white, black] = [&record.players.white, &record.players.black].map(|player| {
        String::from_iter(player.name.chars().filter(|it| it.is_alphanumeric()).take(LONGEST_PART))
    });
    if white.is_empty() || black.is_empty() {
        return say!(lang, "game.pdn", "partia.pdn");
    }
    format!("{white}-{black}.pdn")
}

pub(crate) fn copy_saved(place: &Path, lang: Lang) -> String {
    say!(lang, "Saved as {}", "Zapisano jako {}", path(place))
}

pub(crate) fn no_copy(error: &str, lang: Lang) -> String {
    say!(lang, "No copy was saved: {error}.", "Nie zapisano kopii: {error}.")
}

pub(crate) fn ask_overwrite(place: &Path, lang: Lang) -> String {
    say!(lang, "{} exists. Replace it?", "Plik {} już istnieje. Zastąpić go?", path(place))
}

/// A warning that reads `FILE:LINE: …`.
pub(crate) fn located_warning(place: &Path, warning: &GameWarning, lang: Lang) -> String {
    format!("{}:{}: {}", path(place), warning.line, warning.say(lang))
}

/// The warnings about a file's game. It says the first, and how many follow.
pub(crate) struct FileWarnings(pub(crate) PathBuf, pub(crate) Vec<GameWarning>);

impl Phrase for FileWarnings {
    fn say(&self, lang: Lang) -> String {
        let name = file_name(&self.0);
        let all: Vec<_> =
            self.1.iter().map(|it| located_warning(name.as_ref(), it, lang)).collect();
        first_of(&all).unwrap_or_default()
    }
}

/// The first of some messages, and how many follow it.
pub(crate) fn first_of(messages: &[String]) -> Option<String> {
    Some(match messages {
        [] => return None,
        [only] => only.clone(),
        [first, others @ ..] => format!("{first} (+{})", others.len()),
    })
}

pub(crate) fn damaged(first: &str, count: usize, lang: Lang) -> String {
    let others = if count > 1 { format!(" (+{})", count - 1) } else { String::new() };
    say!(
        lang,
        "A damaged file is left as it is: {first}{others}",
        "Uszkodzony plik zostaje bez zmian: {first}{others}"
    )
}

pub(crate) fn not_counted(error: &str, lang: Lang) -> String {
    say!(lang, "A damaged game is not counted: {error}", "Uszkodzona partia się nie liczy: {error}")
}

pub(crate) fn settings_ignored(error: &str, lang: Lang) -> String {
    say!(lang, "Broken settings: {error}", "Błąd w ustawieniach: {error}")
}

pub(crate) fn not_remembered(error: &str, lang: Lang) -> String {
    say!(lang, "Not remembered: {error}", "Nie zapamiętano: {error}")
}

/// What is wrong on a line of the settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SettingError {
    NotText,
    NotAPair,
    TooLong { most_kib: usize, most_lines: usize },
    KeyTwice { key: &'static str, first_line: usize },
    UnknownKey { key: String, known: Vec<&'static str> },
    BadValue { key: &'static str, allowed: Vec<String> },
}

impl Phrase for SettingError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotText => {
                say!(lang, "save the file as plain text", "zapisz plik jako zwykły tekst")
            }
            Self::NotAPair => say!(
                lang,
                "a line looks like theme = \"wood\"",
                "wiersz powinien wyglądać tak: theme = \"wood\""
            ),
            Self::TooLong { most_kib, most_lines } => say!(
                lang,
                "the file is longer than {most_kib} KiB or {most_lines} lines",
                "plik ma ponad {most_kib} KiB albo ponad {most_lines} wierszy"
            ),
            Self::KeyTwice { key, first_line } => say!(
                lang,
                "{key} is already set on line {first_line}",
                "{key} ustawiono już w wierszu {first_line}"
            ),
            Self::UnknownKey { key, known } => say!(
                lang,
                "\"{}\" is not {}",
                "nieznany klucz „{}”; można użyć {}",
                printable(key),
                one_of(known, lang)
            ),
            Self::BadValue { key, allowed } => {
                say!(lang, "{key} must be {}", "{key} musi mieć wartość {}", one_of(allowed, lang))
            }
        }
    }
}
