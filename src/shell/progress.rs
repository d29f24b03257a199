//! The file that keeps everybody's lessons and puzzles.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::atomic::{create_folder, write_atomically};
use crate::app::Overwrite;
use crate::club::{LearningProgress, ProgressError, Update};
use crate::record::decode;
use crate::text::storage::{self, StorageError};
use crate::text::{Lang, Phrase, learning};

/// Without a home folder it has no path.
pub(super) struct ProgressFile(Option<PathBuf>);

/// What the person should be told.
#[derive(Debug)]
pub(super) enum Trouble {
    /// The file was damaged, and is kept under this name. What could be read of it is in use.
    SetAside(ProgressError, PathBuf),
    /// The file is left for the program that wrote it.
    Newer(ProgressError, PathBuf),
    Disk(StorageError),
}

impl Phrase for Trouble {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SetAside(why, path) => learning::set_aside(*why, path, lang),
            Self::Newer(why, path) => {
                learning::not_kept(&format!("{}: {}", storage::path(path), why.say(lang)), lang)
            }
            Self::Disk(fault) => learning::not_kept(&fault.say(lang), lang),
        }
    }
}

impl ProgressFile {
    /// The file lies beside the folder of games.
    pub(super) fn beside(games: Option<&Path>) -> Self {
        Self(games.map(|games| games.with_file_name("progress.tsv")))
    }

    /// Progress that cannot be read is none.
    pub(super) fn read(&self) -> (LearningProgress, Option<Trouble>) {
        self.path()
            .and_then(load)
            .unwrap_or_else(|trouble| (LearningProgress::default(), Some(trouble)))
    }

    pub(super) fn update(&self, update: &Update) -> Option<Trouble> {
        let updated = self.path().and_then(|path| {
            let (old, set_aside) = load(path)?;
            let mut progress = old.clone();
            progress.apply(update);
            if progress != old {
                save(path, &progress)?;
            }
            Ok(set_aside)
        });
        updated.unwrap_or_else(Some)
    }

    fn path(&self) -> Result<&Path, Trouble> {
        self.0.as_deref().ok_or(Trouble::Disk(StorageError::NoHome))
    }
}

/// Succeeds only if the path may then be written.
fn load(path: &Path) -> Result<(LearningProgress, Option<Trouble>), Trouble> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Default::default()),
        read => read.map_err(|error| failure(path, error))?,
    };
    let (progress, fault) = LearningProgress::read(&decode(bytes).unwrap_or_default());
    match fault {
        None => Ok((progress, None)),
        Some(why @ ProgressError::Newer(_)) => Err(Trouble::Newer(why, path.to_owned())),
        Some(why) => {
            let aside = set_aside(path).map_err(|error| failure(path, error))?;
            save(path, &progress)?;
            Ok((progress, Some(Trouble::SetAside(why, aside))))
        }
    }
}

fn save(path: &Path, progress: &LearningProgress) -> Result<(), Trouble> {
    path.parent()
        .map_or(Ok(()), create_folder)
        .and_then(|()| write_atomically(path, progress.to_string(), Overwrite::Replace))
        .map_err(|error| failure(path, error))
}

/// Copies the file, and never onto one that was set aside before.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.tsv")));
    let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let mut copy = File::create_new(&aside)?;
    io::copy(&mut File::open(path)?, &mut copy)?;
    copy.sync_all().map(|()| aside)
}

fn failure(path: &Path, error: io::Error) -> Trouble {
    Trouble::Disk(StorageError::At(path.to_owned(), error))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_in(folder: &Path) -> ProgressFile {
        ProgressFile::beside(Some(&folder.join("games")))
    }

    #[test]
    fn two_programs_keep_each_others_results() {
        let home = tempfile::tempdir().unwrap();
        let [first, second] = [(); 2].map(|()| file_in(&home.path().join("new")));
        assert!(first.read().1.is_none() && second.update(&Update::example("Jan")).is_none());
        assert!(first.update(&Update::example("Ola")).is_none());
        let text = second.read().0.to_string();
        assert!(text.contains("Jan\tlessons") && text.contains("Ola\tlessons"), "{text}");
    }

    #[test]
    fn each_damaged_file_is_named_and_set_aside() {
        let home = tempfile::tempdir().unwrap();
        let damaged: [&[u8]; 3] = [b"plansza progress 1\nOla\tsol", b"\xff\xfe", b""];
        for (bytes, number) in damaged.into_iter().zip(1..) {
            fs::write(home.path().join("progress.tsv"), bytes).unwrap();
            let told = file_in(home.path()).update(&Update::example("Ola")).unwrap().say(Lang::En);
            assert!(told.ends_with(&format!("progress.damaged-{number}.tsv.")), "{told}");
        }
        for (bytes, number) in damaged.into_iter().zip(1..) {
            let aside = home.path().join(format!("progress.damaged-{number}.tsv"));
            assert_eq!(fs::read(aside).unwrap(), bytes);
        }
        assert!(file_in(home.path()).read().0.to_string().contains("Ola"));
    }

    #[test]
    fn a_damaged_line_costs_nobody_their_other_lines() {
        let home = tempfile::tempdir().unwrap();
        let text = "plansza progress 1\nOla\tmistake\tbox\t?\nJan\tsolved\tlis\t7\nend\n";
        fs::write(home.path().join("progress.tsv"), text).unwrap();
        for is_told in [true, false] {
            let (progress, trouble) = file_in(home.path()).read();
            assert!(progress.to_string().contains("Jan\tsolved\tlis\t7\n"));
            assert_eq!(trouble.is_some(), is_told);
        }
    }

    #[test]
    fn a_newer_format_is_left_as_it_is() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("progress.tsv");
        fs::write(&path, "plansza progress 2\n").unwrap();
        let told = file_in(home.path()).update(&Update::example("Ola")).unwrap().say(Lang::En);
        assert!(
            told.starts_with("Progress is not being saved") && told.contains("newer"),
            "{told}"
        );
        assert_eq!(fs::read_to_string(path).unwrap(), "plansza progress 2\n");
    }
}
