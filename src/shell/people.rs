//! The file of people, and the move into it of what the settings file once held.

use std::path::Path;

use super::config::Config;
use super::shared_file::SharedFile;
use crate::club::{People, PeopleChange, Stored};
use crate::text::shared_file::SharedFileError;
use crate::text::storage::StorageError;

pub(super) struct PeopleFile {
    file: SharedFile<People>,
    /// The names, odds, clocks and safety nets of the settings file, until they are saved here.
    from_settings: Vec<PeopleChange>,
}

impl PeopleFile {
    pub(super) fn beside(games: Option<&Path>) -> Self {
        Self { file: SharedFile::beside(games), from_settings: Vec::new() }
    }

    pub(super) fn carry_over(&mut self, from_settings: Vec<PeopleChange>) {
        self.from_settings = from_settings;
    }

    /// Without a home folder nobody is known, which is no error until something is to be saved.
    pub(super) fn read(&self) -> (People, Option<SharedFileError>) {
        let (mut people, error) = self.file.read();
        self.from_settings.iter().for_each(|change| people.apply(change));
        (people, error.filter(|it| !matches!(it, SharedFileError::Disk(StorageError::NoHome))))
    }

    pub(super) fn peek(&self) -> People {
        self.file.peek()
    }

    pub(super) fn update(
        &mut self,
        changes: &[PeopleChange],
        config: &Config,
    ) -> Option<SharedFileError> {
        let error = self.file.update(&[&self.from_settings, changes].concat());
        if error.is_none() && !std::mem::take(&mut self.from_settings).is_empty() {
            // Settings that cannot be removed are only carried over again at the next start.
            let _ = config.forget_terms();
        }
        error
    }
}
