//! What lasts beyond one game: people, scores, odds, rematches, tournaments and learning.
//!
//! It is plain data and functions, and knows no screen and no file.

mod by_game;
mod head_to_head;
mod learning;
mod lineup;
mod name;
mod odds;
mod people;
mod rematch;
mod scoreboard;
mod stored;
mod stored_game;
pub(crate) mod tournament;

pub(crate) use head_to_head::{HeadToHead, PastGame, PlayerResult};
pub(crate) use learning::{
    Attempt, Course, Grade, Learner, LearningProgress, Lesson, OwnMistake, ProgressChange,
    ProgressUpdate, Puzzle, Step, TeacherPuzzle, Translation,
};
pub(crate) use lineup::Lineup;
pub(crate) use name::{StockName, clean_name, is_nameless, is_same_name};
pub(crate) use odds::Odds;
pub(crate) use people::{People, PeopleChange, Terms};
pub(crate) use rematch::{Rematch, forget_running_score, half_points, restart, running_score};
pub(crate) use scoreboard::{PairScore, PersonScore, Scoreboard, first_player};
pub(crate) use stored::{FormatError, Stored};
pub(crate) use stored_game::{StoredGame, is_resumable};
pub(crate) use tournament::{
    Amendment, Crosstable, EntryError, Fixture, FixtureStatus, Pairing, Tournament,
    TournamentChange, is_tournament_game,
};
