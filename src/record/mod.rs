//! Moves, positions and whole games as text: notation, FEN and PDN.

mod clocks;
mod conventions;
mod encoding;
mod error;
mod fen;
mod game_record;
mod notation;
mod pdn;
mod piece_lists;
mod printable;
mod vocabulary;

pub use error::{FileError, GameError, GameFault, GameWarning, Limit, Oddity, OtherGame};
pub use fen::{FenError, write_fen};
pub use game_record::{Mark, Note, Record, Variation};
pub use notation::{MoveError, read_move, write_move};
pub use pdn::{GameText, RecordFile, Summary, write_game, write_readable_game};

#[allow(deprecated)]
pub use crate::compat::read_fen;

pub(crate) use encoding::decode;
pub(crate) use notation::write_recorded_route;
pub(crate) use pdn::most_plies;
pub(crate) use printable::{preview, printable};
