//! The state drawn into a ratatui buffer, with a note of what can be clicked where.

mod board;
mod canvas;
mod footer;
mod game;
mod library;
mod menu;
mod painter;
mod sheet;
mod skin;
mod start;
#[cfg(test)]
mod tests;

pub(crate) use painter::Painter;
pub(crate) use skin::{Charset, Colours, Look};
