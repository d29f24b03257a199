//! Squares, positions, legal moves and outcomes of both games.
//!
//! ```
//! use plansza::rules::Variant;
//!
//! let start = Variant::BOX.start();
//! assert_eq!(start.legal_moves().len(), 7);
//!
//! let opening = start.legal_moves()[0];
//! let next = start.play(opening).expect("the move is legal");
//! assert_eq!(next.turn(), start.turn().opponent());
//! ```

mod batch;
mod board;
mod direction;
mod game_kind;
mod generator;
mod house_rule;
mod jump;
mod jumper;
mod lis;
mod moves;
mod outcome;
mod perft;
mod position;
mod refusal;
mod route;
mod setup;
mod side;
mod square;
mod square_set;
mod variant;
pub(crate) mod warcaby;

pub use house_rule::HouseRule;
pub use moves::Move;
pub use outcome::{DrawReason, GameResult, Outcome, WinReason};
pub use position::{Piece, Position};
pub use refusal::Refusal;
pub use route::Route;
pub use setup::{Setup, SetupError};
pub use side::{BySide, Side};
pub use square::{NotASquare, Square};
pub use square_set::{SquareSet, Squares};
pub use variant::{Variant, VariantError};
pub use warcaby::{BaseSet, CaptureChoice};

#[allow(deprecated)]
pub use crate::compat::{Edition, MissedCapture, RuleSet, UnknownRules, Warcaby};

pub(crate) use board::Board;
pub(crate) use direction::Direction;
pub(crate) use game_kind::GameKind;
pub(crate) use generator::Rules;
pub(crate) use lis::Lis;
pub(crate) use variant::GameRules;
pub(crate) use warcaby::WarcabyRules;
