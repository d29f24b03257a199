//! Warcaby (8x8 draughts with flying kings) and Fox and Geese.
//!
//! [`rules`] has positions and legal moves, [`game`] a whole game with undo and its result,
//! [`record`] notation, FEN and PDN, and [`engine`] an opponent, hints and reviews.
//!
//! ```
//! use plansza::engine::{Engine, Request, Stop};
//! use plansza::game::{Game, Level};
//! use plansza::record::{Record, read_move, write_game};
//! use plansza::rules::Variant;
//!
//! let mut game = Game::new(Variant::CLASSIC.start());
//! game.play(read_move("c3-d4", game.position())?)?;
//!
//! let reply = Engine::new().choose(&game, &Request::new(Level::Club), &Stop::new());
//! game.play(reply.ok_or("the game is over")?.mv)?;
//! assert!(write_game(&Record::new(game)).contains("1. c3-d4 "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` is the program. Turn it off to use only the library.

// Much of what is `pub(crate)` serves only the program, whose build finds the code that is dead.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod compat;
pub mod engine;
pub mod game;
pub mod record;
pub mod rules;

#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod club;
#[cfg(feature = "cli")]
mod shell;
#[cfg(feature = "cli")]
mod text;
#[cfg(feature = "cli")]
mod ui;

#[cfg(feature = "tools")]
#[doc(hidden)]
pub mod internal;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
