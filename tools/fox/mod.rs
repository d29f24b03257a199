//! Measures and trains the computer in Fox and Geese. See `docs/engine.md`.

mod book;
mod matches;
#[path = "../../src/engine/fox/network.rs"]
mod network;
mod perfect;
mod samples;
mod solving;
#[path = "../../src/engine/fox/symmetry.rs"]
mod symmetry;
mod training;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Tool {
    /// Time the tables, and show the memory that they take
    Solve(solving::Args),
    /// Play geese against foxes, and count the moves to a block
    Match(matches::Args),
    /// Solve the whole game, and fit the network to it
    Train(training::Args),
    /// Solve the whole game, and write the geese's book
    Book(book::Args),
}

pub(crate) fn run(tool: &Tool) -> Result<()> {
    match tool {
        Tool::Solve(args) => solving::run(args)?,
        Tool::Match(args) => matches::run(args)?,
        Tool::Train(args) => training::run(args)?,
        Tool::Book(args) => book::run(args)?,
    }
    Ok(())
}
