//! Reading and writing records, through the public library and `plansza check`.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

#[cfg(feature = "cli")]
mod check;
#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod exports;
mod faults;
mod kept;
mod mutation;
mod positions;
mod prose;
#[path = "../common/random.rs"]
mod random;
mod reading;
mod variants;
mod variations;
mod writing;

use std::path::{Path, PathBuf};

use plansza::record::{GameError, Record, RecordFile};

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/records").join(name)
}

fn games(bytes: impl Into<Vec<u8>>) -> Vec<Result<Record, GameError>> {
    RecordFile::new(bytes).unwrap().games().map(|game| game.replay()).collect()
}

#[track_caller]
fn only_game(text: &str) -> Result<Record, GameError> {
    let mut games = games(text);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

#[track_caller]
fn record(text: &str) -> Record {
    only_game(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The warnings about a file's first game, each with its line.
fn warnings(text: &str) -> Vec<String> {
    let file = RecordFile::new(text).unwrap();
    let warnings = file.games().next().unwrap().replay_with_warnings().1;
    warnings.iter().map(|it| format!("{}: {}", it.line, it.oddity)).collect()
}
