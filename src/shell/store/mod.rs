//! The folder of saved games: one PDN file for each.

mod game_file;
#[cfg(test)]
mod tests;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{self, ReadError, ReadErrorKind};
use crate::app::{DiskError, Listing, Origin};
use crate::record::{FileError, GameText, GameWarning, Record, RecordFile};
use crate::rules::GameResult;
use crate::text::ContentError;
use crate::text::storage::StorageError;

pub(crate) use game_file::GameFile;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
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
            let (record, warnings) = look_at(bytes.clone(), |it| Ok(it.replay_with_warnings()))?;
            let folder = path.parent().unwrap_or(&self.folder).into();
            Ok((
                record.map_err(ReadErrorKind::Game)?,
                GameFile::resume(folder, path.into(), bytes),
                warnings,
            ))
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

    pub(crate) fn listing(path: PathBuf) -> Listing {
        let summary = files::read(&path).and_then(|bytes| look_at(bytes, |it| Ok(it.summary())));
        Listing { summary: summary.ok(), origin: Origin::Saved(path) }
    }

    /// The game of a file, if it can be resumed.
    pub(crate) fn read_resumable(path: &Path) -> Result<Option<Record>, ReadError> {
        let replay = |game: &GameText<'_>| match game.summary().result {
            GameResult::Unfinished => game.replay().map(Some).map_err(ReadErrorKind::Game),
            _ => Ok(None),
        };
        let record = files::read(path).and_then(|bytes| look_at(bytes, replay));
        Ok(record.map_err(|kind| ReadError::new(path, kind))?.filter(is_resumable))
    }

    /// Every saved game, the last played first.
    pub(crate) fn newest_first(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut games = Vec::new();
        for entry in entries {
            let entry = entry?;
            let path = entry.path();
            // The entry is the quicker to ask, but does not follow a link.
            let own = || entry.metadata().ok().filter(fs::Metadata::is_file);
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdn"))
                && let Some(facts) =
                    own().or_else(|| fs::metadata(&path).ok().filter(fs::Metadata::is_file))
            {
                games.push((facts.modified().unwrap_or(SystemTime::UNIX_EPOCH), path));
            }
        }
        games.sort_unstable_by(|a, b| (b.0, b.1.as_os_str()).cmp(&(a.0, a.1.as_os_str())));
        Ok(games.into_iter().map(|(_, path)| path).collect())
    }
}

/// A game whose moves were all undone has nothing to go on with, and must not hide one that has.
pub(crate) fn is_resumable(record: &Record) -> bool {
    record.game.outcome().is_none() && !record.game.turns().is_empty()
}

/// Hands over the game of a file that is as a save leaves it: one game, with its end.
fn look_at<T>(
    bytes: Vec<u8>,
    look: impl FnOnce(&GameText<'_>) -> Result<T, ReadErrorKind>,
) -> Result<T, ReadErrorKind> {
    let file = RecordFile::new(bytes).map_err(ReadErrorKind::File)?;
    let mut games = file.games();
    let game = games.next().ok_or(ReadErrorKind::File(FileError::NoGame))?;
    if !game.is_terminated() {
        return Err(ReadErrorKind::Content(ContentError::CutShort));
    }
    if games.next().is_some() {
        return Err(ReadErrorKind::Content(ContentError::SeveralGames));
    }
    look(&game)
}
