//! The lessons, the puzzles, and each person's progress, as data.

mod lesson;
mod progress;
mod progress_text;
mod puzzle;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod translation;

pub(crate) use lesson::{Course, Lesson, Step};
pub(crate) use progress::{Attempt, Change, Learner, LearningProgress, OwnMistake, Update};
pub(crate) use puzzle::{Grade, Puzzle};
pub(crate) use task::{Task, TaskError, read_tasks};
pub(crate) use translation::Translation;
