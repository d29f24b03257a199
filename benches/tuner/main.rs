//! Learns the weights of the warcaby evaluation from self-play. See `docs/engine.md`.

#[path = "../../src/engine/warcaby/layout.rs"]
mod layout;
mod model;
mod sample;
mod self_play;
mod training;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// Learn the warcaby evaluation from self-play
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    step: Option<Step>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true, global = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Step {
    /// Play games with the weights compiled in, and append their positions to a file
    Play(self_play::Args),
    /// Fit new weights to such files
    Train(training::Args),
}

fn main() -> Result<()> {
    match Cli::parse().step {
        Some(Step::Play(args)) => self_play::run(&args),
        Some(Step::Train(args)) => training::run(&args),
        None => Ok(Cli::command().print_help()?),
    }
}
