//! What lasts beyond one game: scores, odds, rematches, lessons, puzzles and progress.
//!
//! It is plain data and functions, and knows no screen and no file.

mod by_game;
mod head_to_head;
mod learning;
mod lineup;
mod name;
mod odds;
mod rematch;
mod scoreboard;
mod stored_game;

pub(crate) use head_to_head::{HeadToHead, PastGame, PlayerResult};
pub(crate) use learning::{
    Attempt, Change, Grade, Learner, LearningProgress, Lesson, OwnMistake, ProgressError, Puzzle,
    Step, Task, TaskError, Translation, Update, read_tasks,
};
pub(crate) use lineup::Lineup;
pub(crate) use name::{StockName, is_same_name, name_key};
pub(crate) use odds::Odds;
pub(crate) use rematch::{Rematch, half_points, restart, running_score};
pub(crate) use scoreboard::{PairScore, Scoreboard, first_player};
pub(crate) use stored_game::{StoredGame, is_resumable};
