//! The computer in Fox and Geese.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../common/mod.rs"]
mod common;
mod exact;
mod house_rules;
mod levels;

use plansza::engine::{Choice, Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::record::read_move;
use plansza::rules::{Position, Variant};

fn position(fen: &str) -> Position {
    Variant::LIS.read_fen(fen).unwrap()
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(read_move(text, game.position()).unwrap()).unwrap();
    }
}

/// A choice that is quick, and the same on every machine.
fn choose(game: &Game, level: Level, seed: u64) -> Choice {
    let request = Request::new(level).nodes(20_000).seed(seed);
    Engine::new().choose(game, &request, &Stop::new()).unwrap()
}
