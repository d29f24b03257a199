//! One game's file, which one window owns at a time.
//!
//! The window that takes a game up last owns it, so a forgotten or suspended one is in nobody's
//! way. It says so in the folder's `owner` file. Every write happens under the folder's lock, after
//! a check that no other window has claimed or changed the game.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::app::Overwrite;
use crate::record::{Record, write_readable_game};
use crate::shell::atomic::{Lock, hidden_beside};
use crate::shell::files::read_saved;

#[derive(Debug)]
pub(crate) struct GameFile {
    folder: PathBuf,
    saved: Option<Saved>,
    /// The `owner` file as it was once this window had the game. Looking at a game claims nothing.
    owner_seen: Option<String>,
}

/// A file as this handle last read or wrote it.
#[derive(Debug)]
struct Saved {
    path: PathBuf,
    bytes: Vec<u8>,
}

#[derive(Debug)]
pub(crate) enum SaveError {
    /// Another window has the game, and nothing was written.
    Taken,
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FileState {
    Ours,
    Taken,
    /// It is missing or damaged, so the game needs a new one.
    Unusable,
}

impl GameFile {
    pub(super) const fn new(folder: PathBuf) -> Self {
        Self { folder, saved: None, owner_seen: None }
    }

    pub(super) const fn resume(folder: PathBuf, path: PathBuf, bytes: Vec<u8>) -> Self {
        Self { folder, saved: Some(Saved { path, bytes }), owner_seen: None }
    }

    /// The file that holds the game, once there is one.
    #[cfg(test)]
    pub(super) fn path(&self) -> Option<&Path> {
        self.saved.as_ref().map(|saved| saved.path.as_path())
    }

    pub(crate) fn is_taken(&self) -> bool {
        matches!(self.state(), Ok(FileState::Taken))
    }

    /// Puts the record on disk, and makes this window its owner. A failure leaves the last good
    /// file, and a later save may succeed.
    pub(crate) fn save(&mut self, record: &Record) -> Result<(), SaveError> {
        let text = write_readable_game(record).map_err(io::Error::other)?;
        let is_changed = self.saved.as_ref().is_none_or(|saved| saved.bytes != text.as_bytes());
        if is_changed || self.state()? != FileState::Ours {
            let lock = Lock::take(&self.folder)?;
            let (path, overwrite) = match (self.state()?, &self.saved) {
                (FileState::Taken, _) => return Err(SaveError::Taken),
                (FileState::Ours, Some(saved)) => (saved.path.clone(), Overwrite::Replace),
                _ => (self.unused_path(), Overwrite::Refuse),
            };
            lock.write(&path, &text, overwrite)?;
            if overwrite == Overwrite::Refuse {
                // No window can have claimed a new file.
                self.owner_seen = Some(String::new());
            }
            self.saved = Some(Saved { path, bytes: text.into_bytes() });
        }
        self.claim();
        Ok(())
    }

    fn state(&self) -> io::Result<FileState> {
        let Some(Saved { path, bytes }) = &self.saved else { return Ok(FileState::Unusable) };
        let is_claimed_since = |seen: &String| {
            let owner = self.owner();
            owner != *seen && owner.split_once(' ').is_some_and(|(_, game)| game == name(path))
        };
        Ok(match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => FileState::Unusable,
            Err(error) => return Err(error),
            Ok(found) if found != *bytes => {
                read_saved(found).map_or(FileState::Unusable, |_| FileState::Taken)
            }
            Ok(_) if self.owner_seen.as_ref().is_some_and(is_claimed_since) => FileState::Taken,
            Ok(_) => FileState::Ours,
        })
    }

    /// A random number and the name of the game that was claimed last.
    fn owner(&self) -> String {
        fs::read_to_string(hidden_beside(&self.folder, "owner")).unwrap_or_default()
    }

    fn claim(&mut self) {
        if let (Some(saved), None) = (&self.saved, &self.owner_seen) {
            let claim = format!("{:x} {}", fastrand::u64(..), name(&saved.path));
            // If this fails, the other window still finds out by the first move that is saved.
            let written = fs::write(hidden_beside(&self.folder, "owner"), &claim);
            self.owner_seen = Some(written.map_or_else(|_| self.owner(), |()| claim));
        }
    }

    fn unused_path(&self) -> PathBuf {
        let now = time::UtcDateTime::now();
        let (date, (hour, minute, second), random) = (now.date(), now.as_hms(), fastrand::u16(..));
        self.folder.join(format!("{date}_{hour:02}{minute:02}{second:02}_{random:04x}.pdn"))
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
