//! `plansza review`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::console::Console;
use crate::app::{OpenedGame, annotated};
use crate::engine::{Engine, Stop};
use crate::record::write_game;
use crate::rules::Variant;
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
    /// The rules of the games that name none, such as english or "box huffing"
    #[arg(long, value_name = "SET")]
    rules: Option<Variant>,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let lang = console.lang;
    let file = read_records(&args.file, lang)?.with_rules(args.rules);
    let OpenedGame { record, warnings, .. } = pick_game(&file, &args.file, args.game, lang)?;
    warnings.iter().for_each(|warning| console.tell(warning));

    let progress = console.progress(replay::REVIEWING)?;
    let review = Engine::new().review(&record.game, &Stop::new(), progress);
    let review = review.context(usage::REVIEW_CUT_SHORT.of(lang))?;
    let record = annotated(record.clone(), Commentary::new(&review, &record.game, lang).for_pdn());
    Ok(console.print(&write_game(&record.respelled(|text| console.spelled(text))))?)
}
