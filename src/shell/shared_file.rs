//! A file that all windows share, such as the people or their progress.

use std::fs::File;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::atomic::{Lock, read_if_present};
use crate::app::Overwrite;
use crate::club::{FormatError, Stored};
use crate::record::decode;
use crate::text::shared_file::SharedFileError;
use crate::text::storage::StorageError;

pub(super) struct SharedFile<T> {
    /// Without a home folder there is none.
    path: Option<PathBuf>,
    data: PhantomData<T>,
}

impl<T: Stored> SharedFile<T> {
    /// The file lies beside the folder of games.
    pub(super) fn beside(games: Option<&Path>) -> Self {
        let path = games.map(|games| games.with_file_name(T::NAME).with_extension("tsv"));
        Self { path, data: PhantomData }
    }

    /// A file that cannot be read holds nothing.
    pub(super) fn read(&self) -> (T, Option<SharedFileError>) {
        match self.path().and_then(load) {
            Ok((data, None)) => (data, None),
            // Mending the file is a change, and needs the lock.
            Ok((data, Some(_))) => (data, self.update(&[])),
            Err(error) => (T::default(), Some(error)),
        }
    }

    /// As [`Self::read`], for a caller that cannot report damage, and so must not mend it.
    pub(super) fn peek(&self) -> T {
        self.path().and_then(load).map(|(data, _)| data).unwrap_or_default()
    }

    /// Makes the changes in the file as it is now. A damaged one is first set aside.
    pub(super) fn update(&self, changes: &[T::Change]) -> Option<SharedFileError> {
        let updated = self.path().and_then(|path| {
            let failed = |error| failure(path, error);
            let lock = Lock::take(path).map_err(failed)?;
            let (old, damage) = load::<T>(path)?;
            let aside = damage.map(|_| set_aside(path)).transpose().map_err(failed)?;
            let mut data = old.clone();
            changes.iter().for_each(|change| data.apply(change));
            if data != old || damage.is_some() {
                lock.write(path, &data.to_text(), Overwrite::Replace).map_err(failed)?;
            }
            Ok(damage.zip(aside).map(|(why, to)| SharedFileError::SetAside(path.into(), why, to)))
        });
        updated.unwrap_or_else(Some)
    }

    fn path(&self) -> Result<&Path, SharedFileError> {
        self.path.as_deref().ok_or(SharedFileError::Disk(StorageError::NoHome))
    }
}

/// What can be read, and the first damage. A file of a newer format is an error.
fn load<T: Stored>(path: &Path) -> Result<(T, Option<FormatError>), SharedFileError> {
    let Some(bytes) = read_if_present(path).map_err(|error| failure(path, error))? else {
        return Ok(Default::default());
    };
    match T::read(&decode(bytes).unwrap_or_default()) {
        (_, Some(why @ FormatError::Newer(_))) => Err(SharedFileError::Newer(path.into(), why)),
        read => Ok(read),
    }
}

/// Copies the file, and never onto one that was set aside before.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.tsv")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let mut copy = File::create_new(&aside)?;
    io::copy(&mut File::open(path)?, &mut copy)?;
    copy.sync_all().map(|()| aside)
}

fn failure(path: &Path, error: io::Error) -> SharedFileError {
    SharedFileError::Disk(StorageError::At(path.to_owned(), error))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::club::{LearningProgress, ProgressUpdate};
    use crate::text::{Lang, Phrase};

    fn file_in(folder: &Path) -> SharedFile<LearningProgress> {
        SharedFile::beside(Some(&folder.join("games")))
    }

    #[test]
    fn two_programs_keep_each_others_results() {
        let home = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| file_in(&home.path().join("new")));
        assert!(
            first.read().1.is_none() && second.update(&[ProgressUpdate::example("Jan")]).is_none()
        );
        assert!(first.update(&[ProgressUpdate::example("Ola")]).is_none());
        let text = second.read().0.to_text();
        assert!(text.contains("Jan\tlessons") && text.contains("Ola\tlessons"), "{text}");
    }

    #[test]
    fn each_damaged_file_is_named_and_set_aside() {
        let home = tempfile::tempdir().unwrap();
        let damaged: [&[u8]; 3] = [b"plansza progress 1\nOla\tsol", b"\xff\xfe", b""];
        for (bytes, number) in damaged.into_iter().zip(1..) {
            fs::write(home.path().join("progress.tsv"), bytes).unwrap();
            let told = file_in(home.path())
                .update(&[ProgressUpdate::example("Ola")])
                .unwrap()
                .say(Lang::En);
            assert!(told.ends_with(&format!("progress.damaged-{number}.tsv.")), "{told}");
        }
        for (bytes, number) in damaged.into_iter().zip(1..) {
            let aside = home.path().join(format!("progress.damaged-{number}.tsv"));
            assert_eq!(fs::read(aside).unwrap(), bytes);
        }
        assert!(file_in(home.path()).read().0.to_text().contains("Ola"));
    }

    #[test]
    fn a_damaged_line_costs_nobody_their_other_lines() {
        let home = tempfile::tempdir().unwrap();
        let text = "plansza progress 1\nOla\tmistake\tbox\t?\nJan\tsolved\tlis\t7\nend\n";
        fs::write(home.path().join("progress.tsv"), text).unwrap();
        for is_told in [true, false] {
            let (progress, error) = file_in(home.path()).read();
            assert!(progress.to_text().contains("Jan\tsolved\tlis\t7\n"));
            assert_eq!(error.is_some(), is_told);
        }
    }

    #[test]
    fn a_newer_format_is_left_as_it_is() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("progress.tsv");
        fs::write(&path, "plansza progress 2\n").unwrap();
        let told =
            file_in(home.path()).update(&[ProgressUpdate::example("Ola")]).unwrap().say(Lang::En);
        assert!(told.starts_with("Not being saved") && told.contains("newer"), "{told}");
        assert_eq!(fs::read_to_string(path).unwrap(), "plansza progress 2\n");
    }
}
