//! Reading record files, and listing folders of them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::app::{Browsed, Listing, OpenedGame, Origin};
use crate::record::{
    FileError, GameError, GameText, GameWarning, Limit, Record, RecordFile, Summary,
};
use crate::rules::Variant;
use crate::text::{ContentError, Lang, Phrase, storage};

/// Only so many files of a folder, each of at most so many bytes, are read to describe them.
const MOST_DESCRIBED: usize = 1000;
const LARGEST_DESCRIBED: u64 = 16 << 10;
/// So many bytes of a folder's text files are searched for moves. The files beyond them are listed.
const MOST_SEARCHED: u64 = 8 << 20;

/// Why a file gave no record. It reads `FILE: …`, or `FILE:LINE: …`.
#[derive(Debug)]
pub(crate) struct ReadError {
    pub(super) path: PathBuf,
    kind: ReadErrorKind,
}

#[derive(Debug)]
pub(crate) enum ReadErrorKind {
    Io(io::Error),
    File(FileError),
    Game(GameError),
    Content(ContentError),
}

impl ReadError {
    pub(crate) fn new(path: &Path, kind: ReadErrorKind) -> Self {
        Self { path: path.to_owned(), kind }
    }
}

impl Phrase for ReadError {
    fn say(&self, lang: Lang) -> String {
        let path = storage::path(&self.path);
        match &self.kind {
            ReadErrorKind::Io(error) => format!("{path}: {}", error.say(lang)),
            ReadErrorKind::File(error) => format!("{path}: {}", error.say(lang)),
            ReadErrorKind::Game(error) => format!("{path}:{}: {}", error.line, error.say(lang)),
            ReadErrorKind::Content(error) => format!("{path}: {}", error.say(lang)),
        }
    }
}

/// Reads a file of games. The path `-` is standard input.
pub(crate) fn read_records(path: &Path, lang: Lang) -> Result<RecordFile> {
    records(path, None).map_err(|kind| failure(path, kind, lang))
}

fn records(path: &Path, rules: Option<Variant>) -> Result<RecordFile, ReadErrorKind> {
    let bytes =
        if path == Path::new("-") { read_limited(io::stdin().lock(), 0) } else { read(path) };
    let file = RecordFile::new(bytes?).map_err(ReadErrorKind::File)?;
    Ok(file.with_rules(rules))
}

/// Reads a file of games, or lists a folder. `rules` hold for the games that name none.
pub(super) fn browse(path: &Path, rules: Option<Variant>) -> Result<Browsed, ReadError> {
    let browsed = if path.is_dir() {
        list(path, rules)
            .map(|listings| Browsed::Folder(path.into(), listings))
            .map_err(ReadErrorKind::Io)
    } else {
        records(path, rules).map(|file| Browsed::File(path.into(), file))
    };
    browsed.map_err(|kind| ReadError::new(path, kind))
}

/// The subfolders and then the record files, each by name. Hidden ones are left out, and so are text
/// files without moves.
fn list(folder: &Path, rules: Option<Variant>) -> io::Result<Vec<Listing>> {
    let (mut entries, mut searched) = (Vec::new(), 0);
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = storage::file_name(&path).to_lowercase();
        let Ok(facts) = fs::metadata(&path) else { continue };
        let is_record = facts.is_file() && (name.ends_with(".pdn") || name.ends_with(".txt"));
        if is_record && name.ends_with(".txt") && searched + facts.len() <= MOST_SEARCHED {
            searched += facts.len();
            if lacks_moves(&path) {
                continue;
            }
        }
        if !name.starts_with('.') && (is_record || facts.is_dir()) {
            entries.push((is_record, in_natural_order(&name), path, facts.len()));
        }
    }
    entries.sort_unstable();
    let listings = entries.into_iter().enumerate().map(|(index, (is_record, _, path, size))| {
        let is_described = is_record && index < MOST_DESCRIBED && size <= LARGEST_DESCRIBED;
        let summary = is_described.then(|| only_game(&path, rules)).flatten();
        Listing { origin: Origin::InFolder { path, is_folder: !is_record }, summary }
    });
    Ok(listings.collect())
}

/// A position of its own counts as moves do. A file that cannot be read says why when it is opened.
fn lacks_moves(path: &Path) -> bool {
    let is_empty =
        |it: Summary| it.plies == 0 && it.start.is_some_and(|it| it == it.variant().start());
    match records(path, None) {
        Ok(file) => file.games().all(|game| is_empty(game.summary())),
        Err(error) => {
            matches!(error, ReadErrorKind::File(FileError::NoGame | FileError::NoGameNearStart))
        }
    }
}

/// A key by which `round 2` comes before `round 10`.
fn in_natural_order(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for part in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if part[0].is_ascii_digit() {
            key.extend([b'0', part.len() as u8]);
        }
        key.extend(part);
    }
    key
}

fn only_game(path: &Path, rules: Option<Variant>) -> Option<Summary> {
    let file = records(path, rules).ok()?;
    let mut games = file.games();
    games.next().filter(|_| games.next().is_none()).map(|game| game.summary())
}

/// Replays the game with this number, from 1, of a file that came from `path`.
pub(crate) fn pick_game(
    file: &RecordFile,
    path: &Path,
    number: usize,
    lang: Lang,
) -> Result<OpenedGame> {
    let no_such_game = || ContentError::NoSuchGame { number, games: file.games().count() };
    let game = file.games().find(|game| game.number() == number);
    let game = game.ok_or_else(|| failure(path, ReadErrorKind::Content(no_such_game()), lang))?;
    open_game(&game, path, lang)
}

pub(crate) fn open_game(game: &GameText<'_>, path: &Path, lang: Lang) -> Result<OpenedGame> {
    OpenedGame::new(game, path, lang)
        .map_err(|error| failure(path, ReadErrorKind::Game(error), lang))
}

fn failure(path: &Path, kind: ReadErrorKind, lang: Lang) -> anyhow::Error {
    anyhow!(ReadError::new(path, kind).say(lang))
}

/// Replays a file that is as a save leaves it: one game, with its closing result or `*`.
pub(super) fn read_saved(
    bytes: Vec<u8>,
) -> Result<(Record, Summary, Vec<GameWarning>), ReadErrorKind> {
    let file = RecordFile::new(bytes).map_err(ReadErrorKind::File)?;
    let mut games = file.games();
    let game = games.next().ok_or(ReadErrorKind::File(FileError::NoGame))?;
    if !game.is_terminated() {
        return Err(ReadErrorKind::Content(ContentError::CutShort));
    }
    if games.next().is_some() {
        return Err(ReadErrorKind::Content(ContentError::SeveralGames));
    }
    let (record, warnings) = game.replay_with_warnings();
    Ok((record.map_err(ReadErrorKind::Game)?, game.summary(), warnings))
}

/// The bytes of a record file. One that is too large is refused unread.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, ReadErrorKind> {
    let file = File::open(path).map_err(ReadErrorKind::Io)?;
    let size = file.metadata().map_err(ReadErrorKind::Io)?.len();
    read_limited(file, size)
}

/// A pipe has no size to ask for, so the reading itself stops just past the limit.
fn read_limited(source: impl Read, known_size: u64) -> Result<Vec<u8>, ReadErrorKind> {
    let most = Limit::FileSize.most() as u64;
    if known_size > most {
        return Err(ReadErrorKind::File(FileError::TooLarge));
    }
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(known_size as usize)
        .map_err(|_| ReadErrorKind::File(FileError::OutOfMemory))?;
    source.take(most + 1).read_to_end(&mut bytes).map_err(ReadErrorKind::Io)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_lists_its_subfolders_and_records_in_natural_order() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["r10.pdn", "R2.TXT", "photo.jpg", ".hidden.pdn"] {
            fs::write(folder.path().join(name), "1. c3-d4 *").unwrap();
        }
        fs::write(folder.path().join("many.pdn"), "1. c3-d4 * 1. a3-b4 *").unwrap();
        fs::write(folder.path().join("shopping.txt"), "Date: 24-12\n1. milk\n2. eggs").unwrap();
        fs::write(folder.path().join("tags.txt"), "[Event \"Soon\"]").unwrap();
        fs::create_dir(folder.path().join("z")).unwrap();
        let describe = |listing: Listing| match listing.origin {
            Origin::InFolder { path, .. } => (storage::file_name(&path), listing.summary.is_some()),
            origin => panic!("{origin:?}"),
        };
        let listed: Vec<_> = list(folder.path(), None).unwrap().into_iter().map(describe).collect();
        let expected = [("z", false), ("many.pdn", false), ("R2.TXT", true), ("r10.pdn", true)];
        assert_eq!(listed, expected.map(|(name, is_described)| (name.to_owned(), is_described)));
    }

    #[test]
    fn a_game_is_loaded_by_its_number() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("two.pdn");
        std::fs::write(&path, "1. c3-d4 * 1. c3-d4 f6-e5 *").unwrap();
        let file = read_records(&path, Lang::En).unwrap();
        assert_eq!(pick_game(&file, &path, 2, Lang::En).unwrap().record.game.turns().len(), 2);
        let message = pick_game(&file, &path, 3, Lang::En).unwrap_err().to_string();
        assert!(message.ends_with("two.pdn: there is no game 3; the last is game 2"), "{message}");
    }
}
