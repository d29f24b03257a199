//! A line in a list of games.

use std::path::PathBuf;

use crate::record::Summary;

pub(crate) struct Listing {
    pub(crate) origin: Origin,
    /// A damaged file has none, nor has an entry of a folder unless it is one short game.
    pub(crate) summary: Option<Summary>,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Saved(PathBuf),
    /// The game with this number in an opened file.
    Numbered(usize),
    /// A file or a subfolder of an opened folder.
    InFolder {
        path: PathBuf,
        is_folder: bool,
    },
}
