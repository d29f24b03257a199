//! One game in time: its moves, undo and redo, clocks, players and the result.
//!
//! ```
//! use plansza::game::Game;
//! use plansza::rules::{Outcome, Side, Variant, WinReason};
//!
//! let mut game = Game::new(Variant::LIS.start());
//! game.play(game.position().legal_moves()[0])?;
//! assert!(game.declare(Outcome::Win(Side::GEESE, WinReason::Blocked)).is_err());
//! game.declare(Outcome::Win(Side::GEESE, WinReason::Resignation))?;
//! assert_eq!(game.result().to_string(), "0-1");
//!
//! game.undo();
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), plansza::game::PlayError>(())
//! ```

mod clock;
mod draw_limit;
mod entry;
mod history;
mod player;

pub use clock::{BadTimeControl, TimeControl};
pub use history::{Game, PlayError, Turn};
pub use player::{BadLevel, Level, Player};

pub(crate) use clock::{Clock, TimeControlPair};
pub(crate) use draw_limit::DrawLimit;
pub(crate) use entry::{Entry, Progress};
pub(crate) use history::DrawAhead;
