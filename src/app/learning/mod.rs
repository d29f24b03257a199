//! The lessons, the puzzles, and each person's progress, as data.

mod lesson;
mod progress;
mod progress_text;
mod puzzle;
#[cfg(test)]
mod tests;

pub(super) use lesson::{Lesson, Step};
pub(super) use progress::{Attempt, Change, Learner, OwnMistake};
pub(crate) use progress::{LearningProgress, Update};
pub(super) use puzzle::Grade;
pub(crate) use puzzle::Puzzle;
