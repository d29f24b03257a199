//! Whole games in Portable Draughts Notation.
//!
//! Reading goes through these steps, of which only the last knows the rules:
//!
//! | Module | Turns |
//! |---|---|
//! | `lexer` | text into tokens |
//! | `passage` | the tokens of a line into tags, runs of moves, and prose |
//! | `split` | passages into games |
//! | `assemble` | a game's passages into its moves and remarks, by the `spine` of its move numbers |
//! | `replay` | those into a record |

mod assemble;
mod comment;
mod date;
mod enclosed;
mod ending;
mod error;
mod game_text;
mod lexer;
mod line;
mod movetext;
mod passage;
mod replay;
mod rule_names;
mod shapes;
mod spine;
mod split;
mod tag;
mod time;
mod variant;
mod write;

pub use error::{FileError, GameError, GameFault, GameWarning, Limit, Oddity, OtherGame};
pub use game_text::{GameText, RecordFile, Summary};
pub(super) use time::{read_control, write_control};
pub(crate) use write::most_plies;
pub use write::{write_game, write_readable_game};
