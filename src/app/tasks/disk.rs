//! Work for the disk, and its replies.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::app::settings::Setting;
use crate::app::view::{Listing, Snapshot};
use crate::club::{
    Crosstable, LearningProgress, PeopleChange, ProgressUpdate, Scoreboard, StoredGame,
    TournamentChange,
};
use crate::record::{Record, RecordFile};
use crate::text::Phrase;

/// Names a game for as long as the program runs. The disk keeps a file for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(u64);

impl GameId {
    pub(crate) fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    pub(crate) record: Box<Record>,
}

impl SavedGame {
    /// A game that gets a new file with its first save.
    pub(crate) fn new(record: Record) -> Self {
        Self { id: GameId::new(), record: Box::new(record) }
    }
}

/// Tasks are done in the order in which they are given.
#[derive(Debug)]
pub(crate) enum DiskTask {
    Save(SavedGame),
    /// Studies have a folder of their own, so that none is resumed or counted as a game.
    SaveStudy(SavedGame),
    Open(PathBuf),
    /// Reads a file or lists a folder that is not ours, and so is never written.
    Browse(PathBuf),
    Copy(SavedGame, PathBuf, Overwrite),
    /// Under the name that was typed or picked.
    SavePicture(Box<Snapshot>, PathBuf),
    /// Looks whether another window has taken this game up.
    CheckOwner(GameId),
    Remember(Setting),
    ReadProgress,
    UpdateProgress(ProgressUpdate),
    UpdatePeople(PeopleChange),
    UpdateTournament(TournamentChange),
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Refuse,
    Replace,
}

/// A failure, to be put into words in whatever language is then in use.
pub(crate) type DiskError = Box<dyn Phrase + Send>;

/// What came of a [`DiskTask`].
pub(crate) enum DiskReply {
    Saved(Result<(), DiskError>),
    /// Another window has taken the game up, so this one can no longer save it.
    Taken(GameId),
    /// With the warnings about its text, if it was edited by hand.
    Opened(Result<(SavedGame, Option<DiskError>), DiskError>),
    Browsed(Result<Browsed, DiskError>),
    /// A copy or a picture has been saved there.
    Written(PathBuf),
    /// The copy was not made, since this file exists.
    FileExists(SavedGame, PathBuf),
    /// A whole sentence about what has failed.
    Warning(DiskError),
    /// With what there is to say about its file.
    Progress(LearningProgress, Option<DiskError>),
}

/// What a path holds.
pub(crate) enum Browsed {
    File(PathBuf, RecordFile),
    Folder(PathBuf, Vec<Listing>),
}

/// A search through the saved games. It may take seconds, so no save waits for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scan {
    /// For every game, the last played first.
    All,
    /// Likewise for every study.
    Studies,
    /// For the [`Archive`].
    Scores,
}

/// What a [`Scan`] has found.
pub(crate) enum Found {
    List(Vec<Listing>),
    Scores(Box<Archive>),
    Failure(DiskError),
}

/// The saved games, and what follows from them.
#[derive(Default)]
pub(crate) struct Archive {
    /// The last played first. A damaged game is left out, and so counts for nobody.
    pub(crate) games: Vec<StoredGame>,
    pub(crate) scoreboard: Scoreboard,
    pub(crate) tournament: Option<Arc<Crosstable>>,
    /// The game that was played last and is not over.
    pub(crate) unfinished: Option<(PathBuf, Box<Record>)>,
    /// The damaged files that are newer than `unfinished`, so that one may be the game to resume.
    pub(crate) damaged: Vec<DiskError>,
    pub(crate) damaged_earlier: Vec<DiskError>,
}
