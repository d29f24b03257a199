//! What the screens of lessons, puzzles and the editor share.

mod board;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::tasks::SavedGame;
use crate::game::Game;
use crate::record::Record;
use crate::rules::Position;

pub(super) use board::{PracticeBoard, PracticeResponse};

pub(super) fn study(position: Position) -> Action {
    Action::Push(Destination::Study(SavedGame::new(Record::new(Game::new(position)))))
}

/// Goes back, or to the menu for learning if a command line has opened the screen.
pub(super) const fn leave(context: &Context) -> Action {
    if context.can_go_back { Action::Pop } else { Action::Replace(Destination::Learn) }
}
