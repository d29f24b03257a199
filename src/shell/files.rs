//! Reading record files, and writing any file so that it is never seen half-written.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tempfile::NamedTempFile;

use crate::record::{FileError, GameError, Limit, Overwrite, Record, RecordFile, printable};
use crate::text::{FileFault, Lang, Phrase};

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
        let path = printable(&self.path.to_string_lossy());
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

/// Replays the game with this number, from 1, of a file that came from `path`.
pub(crate) fn pick_game(
    file: &RecordFile,
    path: &Path,
    number: usize,
    lang: Lang,
) -> Result<Record> {
    let record = match file.games().find(|game| game.number() == number) {
        Some(game) => game.replay().map_err(Cause::Game),
        None => Err(Cause::Other(FileFault::NoSuchGame { number, games: file.games().count() })),
    };
    record.map_err(|cause| failure(path, cause, lang))
}

/// Reads a file, and replays the game with this number, from 1.
pub(crate) fn load_game(path: &Path, number: usize, lang: Lang) -> Result<Record> {
    pick_game(&read_records(path, lang)?, path, number, lang)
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

/// Writes a whole file or, on any failure, leaves what was there.
pub(crate) fn write_atomically(path: &Path, text: &str, overwrite: Overwrite) -> io::Result<()> {
    // A link stays a link, and its target is what gets replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let draft = Draft::write(path.parent().unwrap_or(&path), ".plansza-", text)?;
    draft.publish(&path, overwrite)
}

/// A text that is safely on disk under a passing name. Dropping it removes it.
pub(super) struct Draft(NamedTempFile);

impl Draft {
    pub(super) fn write(folder: &Path, prefix: &str, text: &str) -> io::Result<Self> {
        // tempfile's own way of creating would keep the file from the user's group.
        let create = |path: &Path| File::create_new(path);
        let mut file =
            tempfile::Builder::new().prefix(prefix).suffix(".tmp").make_in(folder, create)?;
        file.as_file_mut().write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(Self(file))
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Gives the draft its lasting name, in one step.
    pub(super) fn publish(self, target: &Path, overwrite: Overwrite) -> io::Result<()> {
        match overwrite {
            Overwrite::Refuse => self.0.persist_noclobber(target)?,
            Overwrite::Replace => {
                if let Some(old) = fs::metadata(target).ok().filter(fs::Metadata::is_file) {
                    // Not every file system has permissions to set.
                    let _ = self.0.as_file().set_permissions(old.permissions());
                }
                self.0.persist(target)?
            }
        };
        // The file is in place by now, and Windows and some file systems cannot sync a folder.
        if let Some(Ok(folder)) = target.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_when_that_is_allowed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("copy.pdn");
        write_atomically(&path, "first", Overwrite::Refuse).unwrap();
        let refused = write_atomically(&path, "second", Overwrite::Refuse).unwrap_err();
        assert_eq!(refused.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");

        write_atomically(&path, "third", Overwrite::Replace).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "third");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_replaced_file_keeps_its_link_and_its_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [target, link] = ["target", "link"].map(|name| folder.path().join(name));
        fs::write(&target, "old").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&target, &link).unwrap();

        write_atomically(&link, "new", Overwrite::Replace).unwrap();
        assert_eq!(fs::read_to_string(&target).unwrap(), "new");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_game_is_loaded_by_its_number() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("two.pdn");
        fs::write(&path, "1. c3-d4 * 1. c3-d4 f6-e5 *").unwrap();
        assert_eq!(load_game(&path, 2, Lang::En).unwrap().game.turns().len(), 2);
        let message = load_game(&path, 3, Lang::En).unwrap_err().to_string();
        assert!(message.ends_with("two.pdn: there is no game 3; the last is game 2"), "{message}");
    }
}
