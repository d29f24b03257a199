//! The rules of both games, through the public library.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod naive;
mod properties;
#[path = "../common/random.rs"]
mod random;
mod refusals;
mod setups;

use plansza::record::read_fen;
use plansza::rules::Position;

fn position(rules: &str, fen: &str) -> Position {
    read_fen(fen, rules.parse().unwrap()).unwrap()
}
