//! Moves, positions and whole games as text: notation, FEN and PDN.

mod fen;
mod notation;
mod pdn;
mod printable;
mod sheet;

pub use fen::{FenError, read_fen, write_fen};
pub use notation::{MoveError, read_move, write_move};
pub use pdn::{
    FileError, GameError, GameFault, GameText, Limit, OtherGame, RecordFile, Summary, write_game,
};
pub use sheet::{Mark, Note, Record};

pub(crate) use notation::MoveText;
pub(crate) use pdn::decode;
pub(crate) use printable::printable;
