//! The command line.

mod args;
mod best;
mod board;
mod check;
mod perft;
mod review;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::text::Lang;
use args::{Cli, Command};

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    dispatch(Cli::parse()).unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        // `eprintln!` would panic on a terminal that has hung up.
        let _ = writeln!(io::stderr(), "plansza: {error:#}");
        ExitCode::FAILURE
    })
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    let lang = Lang::En;
    match cli.command {
        Command::Check(args) => check::run(&args, lang),
        Command::Review(args) => review::run(&args, lang),
        Command::Best(args) => best::run(&args, lang),
        Command::Perft(args) => perft::run(&args, lang),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
