//! What the screens of lessons, puzzles and the editor share.

mod board;
mod learner;

use super::disk::SavedGame;
use super::screen::{Action, Context, Destination};
use crate::game::Game;
use crate::record::Record;
use crate::rules::Position;

pub(super) use board::{PracticeBoard, Response};
pub(super) use learner::{ProgressState, keep_mistakes};

pub(super) fn study(position: Position) -> Action {
    Action::Push(Destination::Study(SavedGame::new(Record::new(Game::new(position)))))
}

/// Goes back, or to the menu for learning if a command line has opened the screen.
pub(super) const fn leave(context: &Context) -> Action {
    if context.can_go_back { Action::Pop } else { Action::Replace(Destination::Learn(None)) }
}
