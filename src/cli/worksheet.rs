//! `plansza worksheet`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::by_game::UsageError;
use super::console::Console;
use super::output::OutputArgs;
use crate::club::Puzzle;
use crate::rules::GameKind;
use crate::shell::files::{open_game, read_records};
use crate::text::Phrase;
use crate::text::export::{self, Exercise, PictureError};
use crate::ui::export::worksheet;

const ONE_PAGE: u16 = 6;
const MOST_PUZZLES: u16 = 120;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// The game; the default is warcaby, or whatever the file holds
    game: Option<GameKind>,
    /// Only puzzles of this grade, from 1 to 5, or 0 for those of one move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=5))]
    grade: Option<u8>,
    /// How many puzzles, up to 120; the default is 6, or the whole file
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_PUZZLES)))]
    count: Option<u16>,
    /// Take the puzzles from this PDN file, in its order
    #[arg(long, value_name = "FILE", conflicts_with = "grade")]
    from: Option<PathBuf>,
    /// Choose the same puzzles again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &Args, console: Console) -> Result<()> {
    let (lang, path, endings) = (console.lang, &args.output.output, ["html", "htm"]);
    let ending = path.extension().unwrap_or_default();
    if !endings.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
        Err(UsageError(PictureError::UnknownEnding(path.clone(), endings.into()).say(lang)))?;
    }
    let exercises = match &args.from {
        Some(file) => from_file(file, args, console)?,
        None => built_in(args).into_iter().map(|it| Exercise::of_puzzle(it, lang)).collect(),
    };
    let found = exercises.len();
    ensure!(found >= args.count.unwrap_or(1).into(), export::too_few_puzzles(found, lang));
    args.output.write(|| Ok(worksheet(&exercises, lang).into_bytes()), lang)
}

/// A random choice, the easiest first.
fn built_in(args: &Args) -> Vec<&'static Puzzle> {
    let all = Puzzle::all(args.game.unwrap_or(GameKind::Warcaby)).iter();
    let mut chosen: Vec<_> =
        all.filter(|it| args.grade.is_none_or(|grade| grade == it.grade.number())).collect();
    args.seed.map_or_else(Rng::new, Rng::with_seed).shuffle(&mut chosen);
    chosen.truncate(args.count.unwrap_or(ONE_PAGE).into());
    chosen.sort_by_cached_key(|puzzle| puzzle.grade);
    chosen
}

fn from_file(path: &Path, args: &Args, console: Console) -> Result<Vec<Exercise>> {
    let (lang, mut exercises) = (console.lang, Vec::new());
    let file = read_records(path, lang)?;
    for text in file.games() {
        let opened = open_game(&text, path, lang)?;
        opened.warnings.iter().for_each(|warning| console.tell(warning));
        if args.game.is_none_or(|game| game == opened.record.game.variant().kind()) {
            exercises.push(Exercise::of_record(&opened.record, lang));
        }
        if args.count.map(usize::from) == Some(exercises.len()) {
            break;
        }
        ensure!(
            exercises.len() <= MOST_PUZZLES.into(),
            export::too_many_puzzles(MOST_PUZZLES, lang)
        );
    }
    Ok(exercises)
}
