//! `plansza review`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use super::console::Console;
use crate::engine::{Engine, Review, Stop};
use crate::record::{Note, Record, Variation, write_game};
use crate::rules::Move;
use crate::shell::files::load_game;
use crate::text::{Lang, coach, replay, usage};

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
    let mut record = load_game(&args.file, args.game, lang)?;

    // The bar draws itself on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}%")?.progress_chars("=> ");
    let bar = ProgressBar::no_length().with_style(style).with_message(replay::REVIEWING.of(lang));
    let review = Engine::new().review(&record.game, &Stop::new(), |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();

    let review = review.context(usage::REVIEW_CUT_SHORT.of(lang))?;
    annotate(&mut record, &review, lang);
    console.print(&write_game(&record))?;
    Ok(ExitCode::SUCCESS)
}

fn annotate(record: &mut Record, review: &Review, lang: Lang) {
    if record.tag("Annotator").is_none() {
        record.tags.push(("Annotator".into(), "plansza".into()));
    }
    let Record { game, notes, players, .. } = record;
    add_comment(notes.entry(0).or_default(), &coach::course_of_game(review, game, lang));
    for mistake in review.mistakes() {
        let note = notes.entry(mistake.ply + 1).or_default();
        note.mark = Some(mistake.mark);
        add_comment(note, &coach::remark(mistake, review, game, lang));
        // The refutation starts with the move itself, so that it has a place after the last move too.
        let refutation = review.refutation(mistake);
        let played = game.turns()[mistake.ply].as_move();
        if !refutation.is_empty() {
            add_variation(note, [&[played], refutation].concat());
        }
        add_variation(note, review.better_line(mistake).to_vec());
    }
    let last = notes.entry(game.turns().len()).or_default();
    add_comment(last, &coach::summaries(review, game, players, lang).join(" "));
}

/// Keeps what the record already says.
fn add_comment(note: &mut Note, comment: &str) {
    if !note.comment.contains(comment) {
        note.comment = format!("{} {comment}", note.comment).trim_start().into();
    }
}

fn add_variation(note: &mut Note, moves: Vec<Move>) {
    if note.variations.iter().all(|known| known.moves != moves) {
        note.variations.push(Variation::new(moves));
    }
}
