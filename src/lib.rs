//! Warcaby (8x8 draughts with flying kings) and Fox and Geese.

pub mod engine;
pub mod game;
pub mod record;
pub mod rules;

#[macro_use]
mod text;

mod app;
mod cli;
mod shell;
mod ui;

#[doc(hidden)]
pub use cli::run as run_command_line;
