//! `plansza review`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use super::console::Console;
use crate::app::{OpenedGame, annotated};
use crate::engine::{Engine, Stop};
use crate::record::write_game;
use crate::shell::files::{pick_game, read_records};
use crate::text::{Commentary, replay, usage};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// A PDN file; "-" is standard input
    file: PathBuf,
    /// Which game of the file, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    game: usize,
}

pub(super) fn run(args: &Args, console: Console) -> Result<ExitCode> {
    let lang = console.lang;
    let file = read_records(&args.file, lang)?;
    let OpenedGame { record, warnings, .. } = pick_game(&file, &args.file, args.game, lang)?;
    warnings.iter().for_each(|warning| console.tell(warning));

    // The bar draws itself on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}%")?.progress_chars("=> ");
    let bar = ProgressBar::no_length().with_style(style).with_message(replay::REVIEWING.of(lang));
    let review = Engine::new().review(&record.game, &Stop::new(), |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();

    let review = review.context(usage::REVIEW_CUT_SHORT.of(lang))?;
    let record = annotated(record.clone(), Commentary::new(&review, &record.game, lang).for_pdn());
    console.print(&write_game(&record.respelled(|text| console.spelled(text).into_owned())))?;
    Ok(ExitCode::SUCCESS)
}
