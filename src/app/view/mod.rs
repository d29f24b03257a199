//! The state as the screen is to show it, already in words.

mod board;
mod footer;
mod key_bar;
mod menus;

pub(crate) use board::BoardView;
pub(crate) use footer::Typing;
pub(crate) use key_bar::KeyHint;
