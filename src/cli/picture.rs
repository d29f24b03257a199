//! `plansza picture`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;

use super::board;
use super::by_game::{RulesArgs, UsageError};
use super::console::Console;
use super::launch::Launch;
use super::output::OutputArgs;
use crate::app::{OpenedGame, Snapshot};
use crate::game::Game;
use crate::record::Record;
use crate::rules::{GameKind, Position};
use crate::shell::files::{pick_game, read_records};
use crate::shell::picture_file::format_of;
use crate::text::{Lang, Phrase, export};
use crate::ui::export::picture;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// A PDN file; the default is the newest saved game. With --fen, warcaby or lis
    file: Option<PathBuf>,
    /// Which game of the file, from 1
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "fen")]
    game: usize,
    /// Stop after this move of both sides; 11.5 is after the first half of move 12
    #[arg(long = "move", value_name = "N", value_parser = half_moves, conflicts_with = "fen")]
    last_move: Option<usize>,
    /// Draw this position, such as W:Wa1,Kc3:Bh8
    #[arg(long)]
    fen: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn half_moves(text: &str) -> Result<usize, std::num::ParseIntError> {
    let (whole, half) = text.strip_suffix(".5").map_or((text, 0), |whole| (whole, 1));
    Ok(whole.parse::<usize>()?.saturating_mul(2).saturating_add(half))
}

pub(super) fn run(args: &Args, launch: &Launch) -> Result<()> {
    let (console, lang) = (launch.console, launch.console.lang);
    let format = format_of(&args.output.output).map_err(|error| UsageError(error.say(lang)))?;
    let mut record = match (&args.fen, &args.file) {
        (Some(fen), _) => Record::new(Game::new(position(fen, args, lang)?)),
        (None, Some(file)) => read(file, args, console)?,
        (None, None) => {
            let newest = launch.disk.newest_game().map_err(|error| anyhow!(error.say(lang)))?;
            let mut record = read(&newest.context(export::NOTHING_SAVED.of(lang))?, args, console)?;
            let (people, error) = launch.disk.people();
            error.iter().for_each(|error| console.tell(&error.say(lang)));
            people.rename_players(&mut record);
            record
        }
    };
    if let Some(half_moves) = args.last_move {
        let skipped = record.game.skipped_half_moves();
        let last = skipped + record.game.turns().len();
        // The last move of a game may have only its first half.
        ensure!(
            half_moves <= last.next_multiple_of(2),
            export::no_such_move(last.div_ceil(2), lang)
        );
        record.game.seek(half_moves.saturating_sub(skipped));
    }

    let snapshot = Snapshot::of_game(record, false, &launch.settings);
    let draw = || {
        let progress = console.progress(export::DRAWING)?;
        picture(&snapshot, format, progress).map_err(|error| anyhow!(error.say(lang)))
    };
    args.output.write(draw, lang)
}

/// The flags give the rules of a record that names none, which is then one of warcaby.
fn read(path: &Path, args: &Args, console: Console) -> Result<Record> {
    let rules = args.rules.is_given().then(|| args.rules.variant(GameKind::Warcaby, console.lang));
    let file = read_records(path, console.lang)?.with_rules(rules.transpose()?);
    let OpenedGame { record, warnings, .. } = pick_game(&file, path, args.game, console.lang)?;
    warnings.iter().for_each(|warning| console.tell(warning));
    Ok(record)
}

/// A FEN does not name its game. Unless the command does, it is the first that can read it.
fn position(fen: &str, args: &Args, lang: Lang) -> Result<Position> {
    let read = |game| board::position(Some(fen), args.rules.variant(game, lang)?, lang);
    let Some(name) = &args.file else {
        let [first, second] = GameKind::BOTH;
        return read(first).or_else(|error| read(second).map_err(|_| error));
    };
    let game = GameKind::from_str(&name.to_string_lossy(), true);
    read(game.map_err(|_| UsageError(export::FILE_OR_FEN.of(lang).into()))?)
}
