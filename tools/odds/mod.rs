//! Measures the odds and the computer's levels. See `docs/odds.md`.

mod by_game;
mod ladder;
mod players;
mod rematches;
mod safety_net;
mod steps;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Tool {
    /// Play simulated people and levels against levels
    Ladder(ladder::Args),
    /// Measure what each step of the odds costs, or search for pieces that make even steps
    Steps(steps::Args),
    /// Let neighbouring levels accept every proposal of odds, and score games 11 to 40
    Rematches(rematches::Args),
    /// Count the safety net's questions, and time them
    SafetyNet(safety_net::Args),
}

pub(crate) fn run(tool: &Tool) -> Result<()> {
    match tool {
        Tool::Ladder(args) => ladder::run(args),
        Tool::Steps(args) => steps::run(args),
        Tool::Rematches(args) => rematches::run(args),
        Tool::SafetyNet(args) => safety_net::run(args),
    }
}
