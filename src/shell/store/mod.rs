//! The folder of saved games: one PDN file for each.

mod game_file;
#[cfg(test)]
mod tests;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{self, Cause, ReadError};
use crate::app::{Listing, Origin};
use crate::record::{FileError, GameText, Record, RecordFile};
use crate::rules::GameResult;
use crate::text::FileFault;

pub(crate) use game_file::GameFile;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

/// What a search for a game to resume has found.
#[derive(Debug, Default)]
pub(crate) struct Resumable {
    /// The game, with a handle that goes on in its file.
    pub(crate) game: Option<(Record, GameFile)>,
    /// The newer files that could not be read. They are left as they are.
    pub(crate) damaged: Vec<ReadError>,
}

impl Store {
    /// Touches no disk: the folder is made by the first save.
    pub(crate) const fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Replays a saved game, and gives a handle that goes on in its file.
    pub(crate) fn open(&self, path: &Path) -> Result<(Record, GameFile), ReadError> {
        let opened = files::read(path).and_then(|bytes| {
            let record = look_at(bytes.clone(), |game| game.replay().map_err(Cause::Game))?;
            Ok((record, GameFile::resume(self.folder.clone(), path.into(), bytes)))
        });
        opened.map_err(|cause| ReadError::new(path, cause))
    }

    /// A handle for a game that has no file yet.
    pub(crate) fn new_game(&self) -> GameFile {
        GameFile::new(self.folder.clone())
    }

    /// Every saved game, the last played first.
    pub(crate) fn list(&self) -> io::Result<Vec<Listing>> {
        let listed = |path: PathBuf| {
            let summary =
                files::read(&path).and_then(|bytes| look_at(bytes, |it| Ok(it.summary())));
            Listing { summary: summary.ok(), origin: Origin::Saved(path) }
        };
        Ok(self.newest_first()?.into_iter().map(listed).collect())
    }

    /// The unfinished game that was played last.
    pub(crate) fn newest_unfinished(&self) -> io::Result<Resumable> {
        let mut found = Resumable::default();
        for path in self.newest_first()? {
            match self.open_unfinished(&path) {
                Ok(None) => {}
                Ok(game) => return Ok(Resumable { game, ..found }),
                Err(cause) => found.damaged.push(ReadError::new(&path, cause)),
            }
        }
        Ok(found)
    }

    fn open_unfinished(&self, path: &Path) -> Result<Option<(Record, GameFile)>, Cause> {
        let bytes = files::read(path)?;
        let record = look_at(bytes.clone(), |game| match game.summary().result {
            GameResult::Unfinished => game.replay().map(Some).map_err(Cause::Game),
            _ => Ok(None),
        })?;
        let record = record.filter(|record| record.game.outcome().is_none());
        Ok(record.map(|record| (record, GameFile::resume(self.folder.clone(), path.into(), bytes))))
    }

    fn newest_first(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut games = Vec::new();
        for entry in entries {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdn"))
                && let Some(facts) = fs::metadata(&path).ok().filter(fs::Metadata::is_file)
            {
                games.push((facts.modified().unwrap_or(SystemTime::UNIX_EPOCH), path));
            }
        }
        games.sort_unstable_by(|one, other| other.cmp(one));
        Ok(games.into_iter().map(|(_, path)| path).collect())
    }
}

/// Hands over the game of a file that is as a save leaves it: one game, with its end.
fn look_at<T>(
    bytes: Vec<u8>,
    look: impl FnOnce(&GameText<'_>) -> Result<T, Cause>,
) -> Result<T, Cause> {
    let file = RecordFile::new(bytes).map_err(Cause::File)?;
    let mut games = file.games();
    let game = games.next().ok_or(Cause::File(FileError::NoGame))?;
    if !game.is_terminated() {
        return Err(Cause::Other(FileFault::CutShort));
    }
    if games.next().is_some() {
        return Err(Cause::Other(FileFault::SeveralGames));
    }
    look(&game)
}
