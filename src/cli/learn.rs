//! The commands `learn`, `puzzles` and `edit`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::board::{self, GameArgs};
use super::launch::Launch;
use crate::app::Destination;
use crate::club::{Puzzle, TeacherPuzzle};
use crate::rules::GameKind;
use crate::shell::files::{open_game, read_records};
use crate::text::{learning, storage};

#[derive(Debug, clap::Args)]
pub(super) struct LessonArgs {
    /// The game; without it, a menu opens
    game: Option<GameKind>,
}

#[derive(Debug, clap::Args)]
pub(super) struct PuzzleArgs {
    /// The game; without it, a menu opens
    game: Option<GameKind>,
    /// Print a line for each puzzle: number, grade, rules, FEN and solution
    #[arg(long)]
    list: bool,
    /// Set the puzzles of this PDN file, in its order, with their solutions hidden
    #[arg(long, value_name = "FILE", conflicts_with = "list")]
    from: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("game", |game| game.required(false).default_value("warcaby")))]
pub(super) struct EditArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Start from this position, such as W:Wa1,Kc3:Bh8
    #[arg(long)]
    fen: Option<String>,
}

pub(super) fn lessons(args: &LessonArgs, launch: Launch) -> Result<()> {
    launch.run(args.game.map_or(Destination::Learn, Destination::Lessons))
}

pub(super) fn puzzles(args: &PuzzleArgs, launch: Launch) -> Result<()> {
    let game = args.game;
    if args.list {
        let games = GameKind::BOTH.into_iter().filter(|&it| game.is_none_or(|game| game == it));
        return Ok(launch.console.print(&games.map(Puzzle::list).collect::<String>())?);
    }
    if let Some(path) = &args.from {
        return teacher_puzzles(path, game, launch);
    }
    launch.run(game.map_or(Destination::PuzzleMenu, Destination::Puzzles))
}

fn teacher_puzzles(path: &Path, game: Option<GameKind>, mut launch: Launch) -> Result<()> {
    let (lang, mut puzzles, mut warnings) = (launch.console.lang, Vec::new(), Vec::new());
    for text in read_records(path, lang)?.games() {
        let opened = open_game(&text, path, lang)?;
        if game.is_none_or(|game| game == opened.record.game.variant().kind()) {
            let puzzle = TeacherPuzzle::of(&opened.record);
            puzzles.push(puzzle.with_context(|| learning::no_solution(path, text.number(), lang))?);
            warnings.extend(opened.warnings);
        }
    }
    ensure!(!puzzles.is_empty(), learning::no_puzzles(path, lang));
    launch.warnings.extend(storage::first_of(&warnings));
    launch.run(Destination::TeacherPuzzles(puzzles))
}

pub(super) fn edit(args: &EditArgs, launch: Launch) -> Result<()> {
    let lang = launch.console.lang;
    let rules = args.game.variant(lang)?;
    launch.run(match args.fen.as_deref() {
        None => Destination::NewPosition(rules),
        fen => Destination::Editor(board::position(fen, rules, lang)?),
    })
}
