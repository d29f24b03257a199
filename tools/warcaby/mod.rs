//! Learns the warcaby evaluation from self-play, and measures reviews. See `docs/engine.md`.

#[path = "../../src/engine/warcaby/layout.rs"]
mod layout;
mod model;
mod opening;
mod result;
mod reviews;
mod sample;
mod self_play;
mod training;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Tool {
    /// Play games with the weights compiled in, and append their positions to a file
    SelfPlay(self_play::Args),
    /// Fit new weights to such files
    Train(training::Args),
    /// Measure how many planted blunders a review marks, and how many of level 5's moves
    Reviews(reviews::Args),
}

pub(crate) fn run(tool: &Tool) -> Result<()> {
    match tool {
        Tool::SelfPlay(args) => self_play::run(args),
        Tool::Train(args) => training::run(args),
        Tool::Reviews(args) => reviews::run(args),
    }
}
