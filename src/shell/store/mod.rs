//! The folder of saved games: one PDN file for each.

mod game_file;
mod index;
#[cfg(test)]
mod tests;

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use self::index::Index;
use super::atomic::hidden_beside;
use super::files::{self, ReadError, read_saved};
use crate::app::DiskError;
use crate::club::StoredGame;
use crate::record::{GameWarning, Record};
use crate::text::storage::StorageError;

pub(crate) use game_file::{GameFile, SaveError};

/// File times are coarse, so a file this new could change again and keep its stamp.
const TOO_NEW_TO_INDEX: Duration = Duration::from_millis(50);

/// A saved game, or why its file is damaged.
pub(crate) type Entry = Result<StoredGame, ReadError>;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub(super) folder: PathBuf,
}

impl Store {
    /// Touches no disk: the folder is made by the first save.
    pub(crate) const fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The folder beside this one, in which studies are kept as games are here.
    pub(crate) fn studies(&self) -> Self {
        Self::new(self.folder.with_file_name("studies"))
    }

    /// Replays a saved game or study, and gives a handle that goes on in its file.
    pub(crate) fn open(
        &self,
        path: &Path,
    ) -> Result<(Record, GameFile, Vec<GameWarning>), ReadError> {
        let opened = files::read(path).and_then(|bytes| {
            let (record, _, warnings) = read_saved(bytes.clone())?;
            let folder = path.parent().unwrap_or(&self.folder).into();
            Ok((record, GameFile::resume(folder, path.into(), bytes), warnings))
        });
        opened.map_err(|kind| ReadError::new(path, kind))
    }

    /// A handle for a game that has no file yet.
    pub(crate) fn new_game(&self) -> GameFile {
        GameFile::new(self.folder.clone())
    }

    /// A failure in the folder.
    pub(crate) fn error(&self, error: io::Error) -> DiskError {
        Box::new(StorageError::At(self.folder.clone(), error))
    }

    /// Every saved game, the last played first, up to and with the one for which `is_last` holds.
    pub(crate) fn scan(&self, is_last: impl Fn(&Entry) -> bool) -> Result<Vec<Entry>, DiskError> {
        let index_path = hidden_beside(&self.folder, "index");
        let (mut old, mut new) = (index::read(&index_path), Index::new());
        let (old_count, mut entries) = (old.len(), Vec::new());
        for (path, file) in self.newest_first().map_err(|error| self.error(error))? {
            let stamp = index::stamp(&path, &file);
            let age = file.modified().ok().and_then(|time| time.elapsed().ok());
            let line = old.remove(&stamp).map_or_else(|| index_line(&path), Ok);
            entries.push(line.map(|line| {
                let game = index::game(&path, &line);
                new.extend(age.is_none_or(|age| age > TOO_NEW_TO_INDEX).then_some((stamp, line)));
                game
            }));
            if entries.last().is_some_and(&is_last) {
                return Ok(entries);
            }
        }
        if !old.is_empty() || new.len() != old_count {
            index::write(&index_path, &new);
        }
        Ok(entries)
    }

    fn newest_first(&self) -> io::Result<Vec<(PathBuf, Metadata)>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut games = Vec::new();
        for entry in entries {
            let entry = entry?;
            let path = entry.path();
            // The entry is the quicker to ask, but does not follow a link.
            let own = || entry.metadata().ok().filter(Metadata::is_file);
            let linked = || fs::metadata(&path).ok().filter(Metadata::is_file);
            let is_pdn = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdn"));
            if is_pdn && let Some(file) = own().or_else(linked) {
                games.push((path, file));
            }
        }
        let time = |file: &Metadata| file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        games.sort_unstable_by(|a, b| {
            (time(&b.1), b.0.as_os_str()).cmp(&(time(&a.1), a.0.as_os_str()))
        });
        Ok(games)
    }
}

fn index_line(path: &Path) -> Result<String, ReadError> {
    let read = files::read(path).and_then(read_saved);
    let (record, summary, _) = read.map_err(|kind| ReadError::new(path, kind))?;
    Ok(index::line(&summary, &record))
}
