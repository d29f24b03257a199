//! The lessons, the puzzles, and each person's progress, as data.

mod lesson;
mod progress;
mod progress_text;
mod puzzle;
mod teacher_puzzle;
#[cfg(test)]
mod tests;
mod theme;
mod translation;

pub(crate) use lesson::{Course, Lesson, Step};
pub(crate) use progress::{
    Attempt, Learner, LearningProgress, OwnMistake, ProgressChange, ProgressUpdate,
};
pub(crate) use puzzle::{Grade, Puzzle};
pub(crate) use teacher_puzzle::TeacherPuzzle;
pub(crate) use translation::Translation;
