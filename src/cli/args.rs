//! The commands and flags.

use clap::{Parser, Subcommand};

use super::{best, check, perft, review};

/// Warcaby and Fox and Geese for two people at one keyboard
#[derive(Debug, Parser)]
#[command(name = "plansza", version)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Replay records without a screen, and print a line for each game
    Check(check::Args),
    /// Print a record with the computer's notes, as PDN
    Review(review::Args),
    /// Print the best move, its score and the depth searched
    Best(best::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
}
