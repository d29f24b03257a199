//! The rules of both games, through the public library.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod cases;
#[path = "../common/mod.rs"]
mod common;

use plansza::record::read_fen;
use plansza::rules::Position;

fn position(rules: &str, fen: &str) -> Position {
    read_fen(fen, rules.parse().unwrap()).unwrap()
}
