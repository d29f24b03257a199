//! `plansza perft`.

use std::io::{self, Write};

use anyhow::Result;

use super::board::{self, GameArgs};
use crate::text::Lang;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many plies to count
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,
    /// Start from this position, such as W:Wa1,Kc3:Bh8
    #[arg(long)]
    fen: Option<String>,
    /// Give the count after each first move too
    #[arg(long)]
    divide: bool,
}

pub(super) fn run(args: &Args, lang: Lang) -> Result<()> {
    let position = board::position(args.fen.as_deref(), args.game.variant(lang)?, lang)?;
    let mut out = io::stdout().lock();
    if !args.divide || args.depth == 0 {
        return Ok(writeln!(out, "{}", position.perft(args.depth))?);
    }
    let mut total = 0;
    for mv in position.legal_moves() {
        let count = position.after(mv).perft(args.depth - 1);
        writeln!(out, "{}\t{count}", position.route(mv))?;
        total += count;
    }
    Ok(writeln!(out, "{total}")?)
}
