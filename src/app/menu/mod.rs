//! The start menu and the menu of a game.

mod item;
mod rows;

pub(super) use item::{Choice, Item};
pub(crate) use rows::{MenuView, Row};
