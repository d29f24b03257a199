//! The development tools, run as `cargo tools COMMAND`.
//!
//! A tool is a module with an `Args` and a `run`, and a variant of [`Tool`]. What it needs beyond
//! the public library comes from `plansza::internal`.

mod fox;
mod keys;
mod matches;
mod odds;
mod puzzles;
mod sentences;
mod warcaby;

use anyhow::Result;
use clap::Parser;

/// Train, solve and measure
#[derive(Parser)]
#[command(bin_name = "cargo tools")]
enum Tool {
    /// Play a match from random openings, each with both colours
    Match(matches::Args),
    /// Learn the warcaby evaluation from self-play
    #[command(subcommand)]
    Warcaby(warcaby::Tool),
    /// Measure and train the computer in Fox and Geese
    #[command(subcommand)]
    Fox(fox::Tool),
    /// Measure the odds and the computer's levels
    #[command(subcommand)]
    Odds(odds::Tool),
    /// Count the arrows and Enters that the moves of some games take
    Keys(keys::Args),
    /// Find and prove puzzles, and print them
    Puzzles(puzzles::Args),
    /// Check what reviews say of the low levels' games, by replaying their lines
    Sentences(sentences::Args),
}

fn main() -> Result<()> {
    match Tool::parse() {
        Tool::Match(args) => matches::run(&args),
        Tool::Warcaby(tool) => warcaby::run(&tool),
        Tool::Keys(args) => keys::run(&args),
        Tool::Fox(tool) => fox::run(&tool),
        Tool::Odds(tool) => odds::run(&tool),
        Tool::Puzzles(args) => puzzles::run(&args),
        Tool::Sentences(args) => sentences::run(&args),
    }
}
