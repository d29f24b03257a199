//! Measures and trains the computer in Fox and Geese. See `docs/engine.md`.

mod duel;
#[path = "../../src/engine/fox/network.rs"]
mod network;
mod perfect;
mod samples;
mod solving;
#[path = "../../src/engine/fox/symmetry.rs"]
mod symmetry;
mod training;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// Measure and train the computer in Fox and Geese
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    job: Option<Job>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true, global = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Job {
    /// Time the tables, and show the memory that they take
    Solve(solving::Args),
    /// Play geese against foxes, and count the moves to a block
    Duel(duel::Args),
    /// Solve the whole game, and fit the network to it
    Train(training::Args),
}

fn main() -> Result<()> {
    match Cli::parse().job {
        Some(Job::Solve(args)) => solving::run(&args),
        Some(Job::Duel(args)) => duel::run(&args)?,
        Some(Job::Train(args)) => training::run(&args)?,
        None => Cli::command().print_help()?,
    }
    Ok(())
}
