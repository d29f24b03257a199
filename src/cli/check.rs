//! `plansza check`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;

use super::console::Console;
use crate::record::{GameText, Record, write_fen};
use crate::rules::{GameResult, Variant};
use crate::shell::files::{ReadError, ReadErrorKind, read_records};
use crate::text::{Lang, Phrase, storage};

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
    let mut report =
        Report { out: BufWriter::new(io::stdout().lock()), status: ExitCode::SUCCESS, console };
    for path in &args.files {
        check(path, args.rules, console.lang, &mut report)?;
    }
    report.out.flush()?;
    Ok(report.status)
}

fn check(path: &Path, rules: Option<Variant>, lang: Lang, report: &mut Report) -> io::Result<()> {
    let file = match read_records(path, lang) {
        Ok(file) => file.with_rules(rules),
        Err(error) => return report.bad(error.to_string()),
    };
    file.games().try_for_each(|text| {
        let (record, warnings) = text.replay_with_warnings();
        match record {
            Ok(record) => report.good(&text, &record)?,
            Err(error) => report.bad(ReadError::new(path, ReadErrorKind::Game(error)).say(lang))?,
        }
        warnings.iter().try_for_each(|it| report.tell(&storage::located_warning(path, it, lang)))
    })
}

struct Report {
    out: BufWriter<io::StdoutLock<'static>>,
    status: ExitCode,
    console: Console,
}

impl Report {
    fn good(&mut self, text: &GameText<'_>, Record { game, .. }: &Record) -> io::Result<()> {
        writeln!(
            self.out,
            "{}\t{}\t{}\t{}\t{}\t{}",
            text.number(),
            game.variant(),
            game.turns().len(),
            text.result_of(game),
            GameResult::from(game.outcome_on_board()),
            write_fen(game.position()),
        )
    }

    fn bad(&mut self, message: String) -> io::Result<()> {
        self.status = ExitCode::FAILURE;
        self.tell(&message)
    }

    fn tell(&mut self, message: &str) -> io::Result<()> {
        // On a terminal, the two streams then keep the order of the games.
        self.out.flush()?;
        self.console.tell(message);
        Ok(())
    }
}
