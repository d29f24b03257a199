//! Writing a file so that it is never seen half-written, and by one window at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, PersistError};

use crate::app::Overwrite;

/// The pauses before a rename is tried again, which come to a little over half a second.
const RETRY_PAUSES_MS: [u64; 6] = [10, 20, 40, 80, 160, 320];
/// A window that is suspended while it holds a lock must not hang the others.
const LONGEST_LOCK_WAIT: Duration = Duration::from_secs(3);

/// Creates a folder and those above it, private to the user as the XDG specification asks.
fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Keeps other windows from changing a shared file or folder, until it is dropped or the process dies.
pub(super) struct Lock {
    _file: File,
    /// The name of the folder for its drafts, unless the file system has no locks.
    drafts: Option<String>,
}

impl Lock {
    /// Take it before reading what is shared. It creates the folder above that.
    pub(super) fn take(shared: &Path) -> io::Result<Self> {
        create_folder(shared.parent().unwrap_or(shared))?;
        // A file is replaced by each change, so the lock is on a hidden one beside it.
        let path = hidden_beside(shared, "lock");
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let deadline = Instant::now() + LONGEST_LOCK_WAIT;
        let drafts = loop {
            match file.try_lock() {
                Ok(()) => break Some(hidden_name(shared, "saving")),
                // A file system without locks must not prevent saving.
                Err(TryLockError::Error(_)) => break None,
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(2))
                }
                Err(TryLockError::WouldBlock) => return Err(ErrorKind::ResourceBusy.into()),
            }
        };
        Ok(Self { _file: file, drafts })
    }

    /// As [`write_atomically`]. It also clears away any draft that a killed window has left.
    pub(super) fn write(&self, path: &Path, text: &str, overwrite: Overwrite) -> io::Result<()> {
        let path = behind_links(path)?;
        let Some(drafts) = self.drafts.as_ref().map(|name| path.with_file_name(name)) else {
            create_folder(path.parent().unwrap_or(&path))?;
            return write_atomically(&path, text, overwrite);
        };
        create_folder(&drafts)?;
        let written = write_through(&drafts, &path, text.as_bytes(), overwrite);
        let _ = fs::remove_dir_all(drafts);
        written
    }
}

/// `.NAME.EXTENSION`, beside the file or folder `NAME`.
pub(super) fn hidden_beside(path: &Path, extension: &str) -> PathBuf {
    path.with_file_name(hidden_name(path, extension))
}

fn hidden_name(path: &Path, extension: &str) -> String {
    format!(".{}.{extension}", path.file_name().unwrap_or_default().display())
}

/// Writes a whole file or, on any failure, leaves what was there.
pub(crate) fn write_atomically(
    path: &Path,
    contents: impl AsRef<[u8]>,
    overwrite: Overwrite,
) -> io::Result<()> {
    let path = behind_links(path)?;
    write_through(path.parent().unwrap_or(&path), &path, contents.as_ref(), overwrite)
}

/// A link stays a link, and its target is what gets written, even if that is not there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let target = || fs::read_link(path).map_or(path.into(), |target| path.with_file_name(target));
    fs::canonicalize(path).or_else(|_| std::path::absolute(target()))
}

/// Puts the contents safely on disk in the folder `drafts`, and then renames them in one step.
fn write_through(
    drafts: &Path,
    target: &Path,
    contents: &[u8],
    overwrite: Overwrite,
) -> io::Result<()> {
    // tempfile would create it with mode 0600, whatever the umask.
    let create = |path: &Path| File::create_new(path);
    let mut draft =
        tempfile::Builder::new().prefix(".plansza-").suffix(".tmp").make_in(drafts, create)?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    if let Some(old) = fs::metadata(target).ok().filter(fs::Metadata::is_file) {
        // Not every file system has permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    rename_with_retries(draft, is_file_in_use, |file| match overwrite {
        Overwrite::Refuse => file.persist_noclobber(target),
        Overwrite::Replace => file.persist(target),
    })?;
    // The file is in place by now, and Windows and some file systems cannot sync a folder.
    if let Some(Ok(folder)) = target.parent().map(File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// Gives `None` if the file has never been written.
pub(super) fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// Windows cannot rename a file that a virus scanner, an indexer or a backup has open.
fn is_file_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

fn rename_with_retries(
    mut file: NamedTempFile,
    is_temporary: fn(&io::Error) -> bool,
    mut rename: impl FnMut(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<File> {
    for pause in RETRY_PAUSES_MS {
        match rename(file) {
            Err(failed) if is_temporary(&failed.error) => file = failed.file,
            done => return Ok(done?),
        }
        thread::sleep(Duration::from_millis(pause));
    }
    Ok(rename(file)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_is_tried_again_only_while_the_file_is_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        for (kind, succeeds) in [(io::ErrorKind::ResourceBusy, true), (io::ErrorKind::Other, false)]
        {
            let target = folder.path().join(format!("{kind:?}"));
            let mut failures = [kind; 2].into_iter();
            let draft = NamedTempFile::new_in(&folder).unwrap();
            let done = rename_with_retries(draft, is_busy, |file| match failures.next() {
                Some(kind) => Err(PersistError { error: kind.into(), file }),
                None => file.persist(&target),
            });
            assert_eq!((done.is_ok(), target.exists()), (succeeds, succeeds));
        }
    }

    #[test]
    fn no_change_is_lost_under_the_lock() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/shared");
        let append = || {
            let lock = Lock::take(&path).unwrap();
            let text = fs::read_to_string(&path).unwrap_or_default() + "x";
            lock.write(&path, &text, Overwrite::Replace).unwrap();
        };
        thread::scope(|scope| (0..8).for_each(|_| drop(scope.spawn(append))));
        assert_eq!(fs::read_to_string(&path).unwrap(), "x".repeat(8));
    }

    #[test]
    fn the_draft_of_a_killed_window_is_cleared_away() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("people.tsv");
        let lock = Lock::take(&path).unwrap();
        let drafts = folder.path().join(".people.tsv.saving");
        fs::create_dir(&drafts).unwrap();
        fs::write(drafts.join("old.tmp"), "half").unwrap();
        lock.write(&path, "whole", Overwrite::Replace).unwrap();
        let names = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name());
        assert_eq!(names.filter(|it| it != ".people.tsv.lock").collect::<Vec<_>>(), ["people.tsv"]);
    }

    #[cfg(unix)]
    #[test]
    fn new_folders_are_private() {
        use std::os::unix::fs::PermissionsExt;

        let home = tempfile::tempdir().unwrap();
        create_folder(&home.path().join("share/plansza")).unwrap();
        for folder in ["share", "share/plansza"] {
            let mode = fs::metadata(home.path().join(folder)).unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o700);
        }
    }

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
        symlink("target", &link).unwrap();
        write_atomically(&link, "old", Overwrite::Replace).unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();

        write_atomically(&link, "new", Overwrite::Replace).unwrap();
        assert_eq!(fs::read_to_string(&target).unwrap(), "new");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
