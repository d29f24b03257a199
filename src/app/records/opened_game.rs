//! A game of someone's file, replayed, with what there is to say about its text.

use std::path::Path;

use crate::record::{GameError, GameText, Record};
use crate::text::{Lang, storage, variants};

#[derive(Debug)]
pub(crate) struct OpenedGame {
    pub(crate) record: Record,
    /// Each reads `FILE:LINE: …`.
    pub(crate) warnings: Vec<String>,
    /// Which rules were assumed, if the text names none.
    pub(crate) assumption: Option<String>,
}

impl OpenedGame {
    pub(crate) fn new(text: &GameText<'_>, file: &Path, lang: Lang) -> Result<Self, GameError> {
        let (record, warnings) = text.replay_with_warnings();
        let record = record?;
        Ok(Self {
            warnings: warnings.iter().map(|it| storage::located_warning(file, it, lang)).collect(),
            assumption: variants::assumed(text, &record, lang),
            record,
        })
    }
}
