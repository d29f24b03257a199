//! One game's file, kept whole and kept from other running copies without any lock.
//!
//! To rewrite a file, a copy of the program
//!
//! 1. writes a draft into the drafts folder,
//! 2. removes every other draft of that file,
//! 3. checks that the file is still what it last read or wrote, and
//! 4. renames its draft onto the file.
//!
//! Of two copies doing so at once, the later to write its draft either removes the other's draft
//! or finds the file changed. So at most one rename succeeds, and a copy that loses goes on in a
//! new file. Step 2 also clears away what a killed copy has left.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::app::Overwrite;
use crate::record::{Record, write_readable_game};
use crate::shell::atomic::{Draft, create_folder};

/// The drafts have a folder of their own, so that a save need not list thousands of games.
pub(super) const DRAFTS: &str = ".saving";
/// No save takes this long, so an older draft of any game was left by a killed copy.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
/// How often a step is tried that another copy can get in the way of.
const ATTEMPTS: usize = 20;

#[derive(Debug)]
pub(crate) struct GameFile {
    folder: PathBuf,
    saved: Option<Saved>,
}

/// A file as this handle last read or wrote it.
#[derive(Debug)]
struct Saved {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl GameFile {
    pub(super) const fn new(folder: PathBuf) -> Self {
        Self { folder, saved: None }
    }

    pub(super) const fn resume(folder: PathBuf, path: PathBuf, bytes: Vec<u8>) -> Self {
        Self { folder, saved: Some(Saved { path, bytes }) }
    }

    /// The file that holds the game, once there is one.
    #[cfg(test)]
    pub(super) fn path(&self) -> Option<&Path> {
        self.saved.as_ref().map(|saved| saved.path.as_path())
    }

    /// Puts the record on disk. A failure leaves the last good file, and a later save may succeed.
    pub(crate) fn save(&mut self, record: &Record) -> io::Result<()> {
        let text = write_readable_game(record).map_err(io::Error::other)?;
        let path = self.store(&text);
        // This fails while another copy has a draft there, and then that copy tidies up.
        let _ = fs::remove_dir(self.folder.join(DRAFTS));
        self.saved = Some(Saved { path: path?, bytes: text.into_bytes() });
        Ok(())
    }

    fn store(&self, text: &str) -> io::Result<PathBuf> {
        if let Some(saved) = &self.saved {
            let is_there = saved.bytes == text.as_bytes() && saved.path.exists();
            match if is_there { Ok(()) } else { self.rewrite(saved, text) } {
                Err(error) if is_lost_race(&error) => {}
                done => return done.map(|()| saved.path.clone()),
            }
        }
        persistently(|| self.create(text))
    }

    fn create(&self, text: &str) -> io::Result<PathBuf> {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d_%H%M%S");
        let path = self.folder.join(format!("{time}_{:04x}.pdn", fastrand::u16(..)));
        self.sole_draft(&path, text)?.publish(&path, Overwrite::Refuse)?;
        Ok(path)
    }

    fn rewrite(&self, saved: &Saved, text: &str) -> io::Result<()> {
        let draft = self.sole_draft(&saved.path, text)?;
        if fs::read(&saved.path)? != saved.bytes {
            return Err(ErrorKind::AlreadyExists.into());
        }
        draft.publish(&saved.path, Overwrite::Replace)
    }

    /// Writes a draft of `target`, and removes its rivals.
    fn sole_draft(&self, target: &Path, text: &str) -> io::Result<Draft> {
        let drafts = self.folder.join(DRAFTS);
        let prefix = format!("{}.", target.file_name().unwrap_or_default().to_string_lossy());
        let draft = persistently(|| {
            create_folder(&drafts)?;
            Draft::write(&drafts, &prefix, text)
        })?;
        for entry in fs::read_dir(&drafts)? {
            let entry = entry?;
            let name = entry.file_name();
            if draft.path().file_name() == Some(&name) {
                continue;
            }
            if name.to_string_lossy().starts_with(&prefix) {
                match fs::remove_file(entry.path()) {
                    Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                    _ => {}
                }
            } else if age(&entry).is_some_and(|age| age > ABANDONED_AFTER) {
                // Litter that will not go is no reason to lose a move.
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(draft)
    }
}

fn age(entry: &fs::DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}

/// Whether something was taken away, or put in the way, by someone else.
fn is_lost_race(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::AlreadyExists)
}

fn persistently<T>(mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let mut early = (1..ATTEMPTS).map(|_| step());
    early.find(|done| !done.as_ref().is_err_and(is_lost_race)).unwrap_or_else(step)
}
