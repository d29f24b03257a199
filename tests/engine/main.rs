//! The computer, through the public library and the command line.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod analysis;
mod coach;
#[cfg(feature = "cli")]
mod commands;
mod endings;
mod play;
mod search;

use plansza::engine::{Choice, Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::record::read_move;
use plansza::rules::Variant;

/// The game `FEN [MOVE ...]`.
fn game(rules: &str, line: &str) -> Game {
    let mut words = line.split_whitespace();
    let variant: Variant = rules.parse().unwrap();
    let mut game = Game::new(variant.read_fen(words.next().unwrap()).unwrap());
    for word in words {
        game.play(read_move(word, game.position()).unwrap()).unwrap();
    }
    game
}

/// The top level's choice after a short search that is the same on every machine.
fn best(game: &Game) -> Choice {
    let request = Request::new(Level::Master).nodes(20_000).seed(1);
    Engine::new().choose(game, &request, &Stop::new()).unwrap()
}
