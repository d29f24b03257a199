//! Learns the weights of the warcaby evaluation from self-play. See `docs/engine.md`.

#[path = "../../src/engine/warcaby/layout.rs"]
mod layout;
mod model;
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
}

pub(crate) fn run(tool: &Tool) -> Result<()> {
    match tool {
        Tool::SelfPlay(args) => self_play::run(args),
        Tool::Train(args) => training::run(args),
    }
}
