//! Whole games in Portable Draughts Notation.
//!
//! A file is decoded, cut into tokens and replayed:
//!
//! | Module | Does |
//! |---|---|
//! | `lexer` | Cuts the text into tokens. |
//! | `passage` | Groups the tokens of a line into tags, runs of moves, and prose. |
//! | `split` | Parts the passages into games, each a `game_text`. |
//! | `rules` | Says under which rules a game may have been played. |
//! | `prose` | Decides which runs are the game's moves, and plays them on a `line`. |
//! | `replay` | Takes the first rules that fit, and makes the record with its `notes`. |

mod closing;
mod comment;
mod date;
mod enclosed;
mod ending;
mod file;
mod game_text;
mod lexer;
mod line;
mod notes;
mod other_games;
mod passage;
mod prose;
mod replay;
mod rules;
mod shapes;
mod split;
mod tag;
mod token;
mod write;

pub use file::RecordFile;
pub use game_text::GameText;
pub use replay::Summary;
pub(crate) use write::most_plies;
pub use write::{write_game, write_readable_game};
