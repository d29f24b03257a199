//! Records with the program's words added, for the screens and the command line alike.

mod annotation;
mod opened_game;

pub(crate) use annotation::annotated;
pub(crate) use opened_game::OpenedGame;
