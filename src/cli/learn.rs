//! The commands `learn`, `puzzles` and `edit`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::board::{self, GameArgs};
use super::launch::Launch;
use crate::app::Destination;
use crate::club::{Puzzle, read_tasks};
use crate::rules::GameKind;
use crate::shell::files::read_records;
use crate::text::learning;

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
        let lang = launch.console.lang;
        let tasks = read_tasks(&read_records(path, lang)?, game);
        let tasks = tasks.map_err(|error| anyhow!(learning::no_tasks(&error, path, lang)))?;
        return launch.run(Destination::Tasks(tasks));
    }
    let menu = Destination::PuzzleMenu;
    launch.run(game.map_or(menu, Destination::Puzzles))
}

pub(super) fn edit(args: &EditArgs, launch: Launch) -> Result<()> {
    let lang = launch.console.lang;
    let rules = args.game.variant(lang)?;
    launch.run(match args.fen.as_deref() {
        None => Destination::NewPosition(rules),
        fen => Destination::Editor(board::position(fen, rules, lang)?),
    })
}
