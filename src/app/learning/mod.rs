//! What the screens for learning share: the lessons, the puzzles, and each person's progress.

mod board;
mod lesson;
mod progress;
mod progress_text;
mod puzzle;
mod state;
#[cfg(test)]
mod tests;

use super::command::{Command, Way};
use super::disk::SavedGame;
use super::screen::{Action, Context, Destination};
use crate::game::Game;
use crate::record::Record;
use crate::rules::{Position, Variant};

pub(super) use board::{PracticeBoard, Response};
pub(super) use lesson::{Lesson, Step};
pub(super) use progress::{Attempt, Change, Learner, OwnMistake};
pub(crate) use progress::{Progress, Update};
pub(super) use puzzle::Grade;
pub(crate) use puzzle::Puzzle;
pub(super) use state::{Learning, keep_mistakes};

/// One of the two games, whatever its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKind {
    Warcaby,
    Lis,
}

impl GameKind {
    pub(crate) const BOTH: [Self; 2] = [Self::Warcaby, Self::Lis];

    pub(crate) const fn of(variant: Variant) -> Self {
        if variant.is_lis() { Self::Lis } else { Self::Warcaby }
    }

    /// The rules of its lessons and puzzles.
    pub(super) const fn variant(self) -> Variant {
        match self {
            Self::Warcaby => Variant::BOX,
            Self::Lis => Variant::LIS,
        }
    }
}

/// The commands that only these screens know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LearnCommand {
    Lessons(GameKind),
    Puzzles(GameKind),
    OwnMistakes,
    Editor,
    Learner(Way),
    NewLearner,
    /// To the next lesson or puzzle.
    Next,
    Grade(Way),
    ShowSolution,
    Leave,
}

impl From<LearnCommand> for Command {
    fn from(command: LearnCommand) -> Self {
        Self::Learning(command)
    }
}

pub(super) fn study(position: Position) -> Action {
    Action::Push(Destination::Study(SavedGame::new(Record::new(Game::new(position)))))
}

/// Goes back, or to the menu for learning if a command line has opened the screen.
pub(super) const fn leave(context: &Context) -> Action {
    if context.can_go_back { Action::Pop } else { Action::Replace(Destination::Learn(None)) }
}
