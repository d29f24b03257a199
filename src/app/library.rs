//! A list of games to pick from: the saved ones, or those of one file.

use std::path::PathBuf;

use crate::record::{Record, RecordFile, Summary};
use crate::text::{Lang, Phrase, storage};

pub(crate) struct Library {
    /// The file whose games these are. Without one, they are the saved games.
    file: Option<(PathBuf, RecordFile)>,
    /// It is `None` until the disk has answered.
    pub(crate) listings: Option<Vec<Listing>>,
    pub(crate) selected: usize,
}

pub(crate) struct Listing {
    pub(crate) origin: Origin,
    /// A damaged file has none.
    pub(crate) summary: Option<Summary>,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Saved(PathBuf),
    /// The game with this number in the library's file.
    Numbered(usize),
}

impl Library {
    pub(super) const fn of_saved_games() -> Self {
        Self { file: None, listings: None, selected: 0 }
    }

    pub(super) fn of_file(path: PathBuf, file: RecordFile) -> Self {
        let listings = file.games().map(|game| Listing {
            origin: Origin::Numbered(game.number()),
            summary: Some(game.summary()),
        });
        Self { listings: Some(listings.collect()), file: Some((path, file)), selected: 0 }
    }

    pub(crate) fn file_name(&self) -> Option<String> {
        self.file
            .as_ref()
            .map(|(path, _)| storage::path(path.file_name().unwrap_or_default().as_ref()))
    }

    pub(super) fn last(&self) -> usize {
        self.listings.as_ref().map_or(0, Vec::len).saturating_sub(1)
    }

    pub(super) fn chosen(&self) -> Option<Origin> {
        Some(self.listings.as_ref()?.get(self.selected)?.origin.clone())
    }

    /// Replays a game of the library's file, or says what is wrong with it.
    pub(super) fn replay(&self, number: usize, lang: Lang) -> Option<Result<Record, String>> {
        let game = self.file.as_ref()?.1.games().find(|game| game.number() == number)?;
        let name = self.file_name()?;
        Some(game.replay().map_err(|error| format!("{name}:{}: {}", error.line, error.say(lang))))
    }
}
