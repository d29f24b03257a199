//! `plansza check`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::console::Console;
use crate::record::{GameText, Record, write_fen};
use crate::rules::{GameResult, Variant};
use crate::shell::files::{ReadError, ReadErrorKind, read_records};
use crate::text::{Phrase, storage};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// PDN files; "-" is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The rules of the games that name none, such as english or "box huffing"
    #[arg(long, value_name = "SET")]
    rules: Option<Variant>,
}

pub(super) fn run(args: &Args, console: Console) -> Result<ExitCode> {
    let (lang, mut status) = (console.lang, ExitCode::SUCCESS);
    let mut out = BufWriter::new(io::stdout().lock());
    // On a terminal, the two streams then keep the order of the games.
    let tell = |out: &mut dyn Write, message: &str| out.flush().map(|()| console.tell(message));
    for path in &args.files {
        let file = match read_records(path, lang) {
            Ok(file) => file.with_rules(args.rules),
            Err(error) => {
                status = ExitCode::FAILURE;
                tell(&mut out, &error.to_string())?;
                continue;
            }
        };
        for text in file.games() {
            let (record, warnings) = text.replay_with_warnings();
            match record {
                Ok(record) => writeln!(out, "{}", line(&text, &record))?,
                Err(error) => {
                    status = ExitCode::FAILURE;
                    tell(&mut out, &ReadError::new(path, ReadErrorKind::Game(error)).say(lang))?;
                }
            }
            for warning in &warnings {
                tell(&mut out, &storage::located_warning(path, warning, lang))?;
            }
        }
    }
    out.flush()?;
    Ok(status)
}

fn line(text: &GameText<'_>, Record { game, .. }: &Record) -> String {
    let (number, rules, plies) = (text.number(), game.variant(), game.turns().len());
    let (stated, on_board) = (text.result_of(game), GameResult::from(game.outcome_on_board()));
    format!("{number}\t{rules}\t{plies}\t{stated}\t{on_board}\t{}", write_fen(game.position()))
}
