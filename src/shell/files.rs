//! Reading record files.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::record::{FileError, GameError, Limit, Record, RecordFile};
use crate::text::{FileFault, Lang, Phrase, storage};

/// Why a file gave no record. It reads `FILE: …`, or `FILE:LINE: …`.
#[derive(Debug)]
pub(crate) struct ReadError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
pub(crate) enum Cause {
    Io(io::Error),
    File(FileError),
    Game(GameError),
    Other(FileFault),
}

impl ReadError {
    pub(crate) fn new(path: &Path, cause: Cause) -> Self {
        Self { path: path.to_owned(), cause }
    }
}

impl Phrase for ReadError {
    fn say(&self, lang: Lang) -> String {
        let path = storage::path(&self.path);
        match &self.cause {
            Cause::Io(error) => format!("{path}: {}", error.say(lang)),
            Cause::File(error) => format!("{path}: {}", error.say(lang)),
            Cause::Game(error) => format!("{path}:{}: {}", error.line, error.say(lang)),
            Cause::Other(fault) => format!("{path}: {}", fault.say(lang)),
        }
    }
}

/// Reads a file of games. The path `-` is standard input.
pub(crate) fn read_records(path: &Path, lang: Lang) -> Result<RecordFile> {
    let bytes =
        if path == Path::new("-") { read_limited(io::stdin().lock(), 0) } else { read(path) };
    let file = bytes.and_then(|bytes| RecordFile::new(bytes).map_err(Cause::File));
    file.map_err(|cause| failure(path, cause, lang))
}

/// Replays the game with this number, from 1, of a file that came from `path`, and gives its
/// warnings in words.
pub(crate) fn pick_game(
    file: &RecordFile,
    path: &Path,
    number: usize,
    lang: Lang,
) -> Result<(Record, Vec<String>)> {
    let no_such_game = || FileFault::NoSuchGame { number, games: file.games().count() };
    let game = file.games().find(|game| game.number() == number);
    let game = game.ok_or_else(|| failure(path, Cause::Other(no_such_game()), lang))?;
    let (record, warnings) = game.replay_with_warnings();
    let record = record.map_err(|error| failure(path, Cause::Game(error), lang))?;
    Ok((record, warnings.iter().map(|it| storage::located_warning(path, it, lang)).collect()))
}

fn failure(path: &Path, cause: Cause, lang: Lang) -> anyhow::Error {
    anyhow!(ReadError::new(path, cause).say(lang))
}

/// The bytes of a record file. One that is too large is refused unread.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let file = File::open(path).map_err(Cause::Io)?;
    let size = file.metadata().map_err(Cause::Io)?.len();
    read_limited(file, size)
}

/// A pipe has no size to ask for, so the reading itself stops just past the limit.
fn read_limited(source: impl Read, known_size: u64) -> Result<Vec<u8>, Cause> {
    let most = Limit::FileSize.most() as u64;
    if known_size > most {
        return Err(Cause::File(FileError::TooLarge));
    }
    let mut bytes = Vec::with_capacity(known_size as usize);
    source.take(most + 1).read_to_end(&mut bytes).map_err(Cause::Io)?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_loaded_by_its_number() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("two.pdn");
        std::fs::write(&path, "1. c3-d4 * 1. c3-d4 f6-e5 *").unwrap();
        let file = read_records(&path, Lang::En).unwrap();
        assert_eq!(pick_game(&file, &path, 2, Lang::En).unwrap().0.game.turns().len(), 2);
        let message = pick_game(&file, &path, 3, Lang::En).unwrap_err().to_string();
        assert!(message.ends_with("two.pdn: there is no game 3; the last is game 2"), "{message}");
    }
}
