//! The rules of both games, through the public library.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod draw_limits;
mod naive;
mod properties;
#[path = "../common/random.rs"]
mod random;
mod refusals;
mod setups;

use plansza::rules::{Position, Variant};

fn position(rules: &str, fen: &str) -> Position {
    rules.parse::<Variant>().unwrap().read_fen(fen).unwrap()
}
