//! Writing a file so that it is never seen half-written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::app::Overwrite;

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
}
