//! Whole games in Portable Draughts Notation.
//!
//! Reading has four steps: `encoding` turns bytes into text, `lexer` cuts the text into tokens,
//! `split` gathers the tokens into games, and `replay` holds each game against the rules.

mod closing;
mod comment;
mod encoding;
mod error;
mod file;
mod game_text;
mod lexer;
mod other_game;
mod prose;
mod replay;
mod rule_names;
mod split;
mod tag;
mod termination;
mod time;
mod variant;
mod words;
mod write;

pub(crate) use encoding::decode;
pub use error::{FileError, GameError, GameFault, Limit};
pub use file::RecordFile;
pub use game_text::{GameText, Summary};
pub use other_game::OtherGame;
pub use write::write_game;
