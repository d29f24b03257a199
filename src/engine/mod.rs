//! The computer: an opponent at five levels, hints, and the review of a game.
//!
//! ```
//! use plansza::engine::{Engine, Request, Score, Stop};
//! use plansza::game::{Game, Level};
//! use plansza::record::write_move;
//! use plansza::rules::Variant;
//!
//! let game = Game::new(Variant::BOX.read_fen("W:Wc3:Bd4,d6")?);
//! let choice = Engine::new()
//!     .choose(&game, &Request::new(Level::Master), &Stop::new())
//!     .ok_or("the game is over")?;
//! assert_eq!(write_move(choice.mv, game.position()), "c3xc7");
//! assert_eq!(choice.score, Score::Win(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod by_game;
mod cache;
mod claims;
mod coach;
mod evaluator;
mod fox;
mod level;
mod opponent;
mod score;
mod search;
mod state;
mod stop;
mod warcaby;

pub use analysis::{AnalysisRequest, Line};
pub use coach::{Gain, Hint, Material, Mistake, Review};
pub use fox::{Block, FoxTables};
pub use opponent::{Choice, Request};
pub use score::Score;
pub use state::Engine;
pub use stop::Stop;

pub(crate) use coach::{Criterion, Judgement, PlainLoss, Reason, Trade};
#[cfg(feature = "tools")]
pub(crate) use fox::FoxBook;
