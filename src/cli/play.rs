//! The commands that open a screen: their flags, and what each opens onto.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};

use super::board;
use super::by_game::{RulesArgs, SideName, UsageError};
use super::launch::Launch;
use crate::app::{Browsed, Destination, GameOption, NewGameOptions, Seat, Setting};
use crate::club::{Odds, clean_name};
use crate::game::{Level, TimeControlPair};
use crate::rules::{GameKind, Variant};
use crate::shell::files::pick_game;
use crate::text::{Lang, Phrase, odds, storage, usage};

#[derive(Debug, clap::Args)]
pub(super) struct NewGameArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// Start from this position, such as W:Wa1,Kc3:Bh8
    #[arg(long)]
    fen: Option<String>,
    /// The players' names
    #[arg(long, value_name = "A,B")]
    players: Option<String>,
    /// Minutes for each player, plus seconds for each move; or a clock each, as in 1+0,5+3
    #[arg(long, value_name = "5+3")]
    clock: Option<TimeControlPair>,
    /// The first player gives N men (up to 8) or geese (up to 4); with -N, the second does
    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with = "fen")]
    odds: Option<String>,
    /// The side that the computer plays: white or black, or in lis fox or geese
    #[arg(long, value_name = "SIDE", ignore_case = true, hide_possible_values = true)]
    computer: Option<SideName>,
    /// How well the computer plays, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = NewGameOptions::default().level, requires = "computer")]
    level: Level,
    /// Repeat the lots and the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw no lots: the first player named moves first
    #[arg(long)]
    no_lots: bool,
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("huffing", |it| it.hide(true)), mut_arg("rules", |it| it.hide(true)))]
pub(super) struct LisArgs {
    #[command(flatten)]
    pub(super) game: NewGameArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct OpenArgs {
    /// A PDN file, or a folder of them
    file: PathBuf,
    /// Which game of the file, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// The rules of the games that name none, such as english or "box huffing"
    #[arg(long, value_name = "SET")]
    rules: Option<Variant>,
}

/// The remembered rules apply, unless flags give others or `--fen` gives a position, which might
/// be illegal under them.
///
/// The remembered clock, odds and computer are ignored, since no flag could turn them off. The
/// players and the computer that the flags give are also offered for the next game.
pub(super) fn start(game: GameKind, args: &NewGameArgs, mut launch: Launch) -> Result<()> {
    let lang = launch.console.lang;
    if args.rules.is_given() || args.fen.is_some() {
        launch.settings.game.set(GameOption::Rules(args.rules.variant(game, lang)?));
    }
    let rules = launch.settings.game.rules(game);
    let mut options = NewGameOptions::default();
    for option in args.options(rules, lang)? {
        options.set(option);
        launch.settings.game.set(option);
    }
    launch.settings.game.seed = args.seed;
    let mut names = args.players.iter().flat_map(|players| players.split(','));
    for (seat, name) in Seat::BOTH.into_iter().zip(&mut names) {
        launch.settings.set(Setting::Name(seat, clean_name(name)));
    }
    ensure!(names.next().is_none(), UsageError(usage::TWO_NAMES.of(lang).into()));
    let start = board::position(args.fen.as_deref(), rules, lang)?;
    launch.run(Destination::NewGameWith(start, options))
}

impl NewGameArgs {
    /// The options that the flags give.
    fn options(&self, rules: Variant, lang: Lang) -> Result<Vec<GameOption>, UsageError> {
        let mut options = Vec::new();
        if let Some(name) = self.computer {
            let side = name.side(rules.kind(), lang)?;
            options.extend([GameOption::Computer(Some(side)), GameOption::Level(self.level)]);
        }
        if let Some(pieces) = &self.odds {
            let odds = pieces.trim().parse().ok().and_then(|pieces| Odds::new(pieces, rules));
            let odds = odds.ok_or_else(|| UsageError(odds::out_of_range(rules, lang)))?;
            options.push(GameOption::Odds(rules.kind(), odds));
        }
        options.extend(self.clock.map(|clocks| GameOption::Clocks(Some(clocks))));
        options.extend(self.no_lots.then_some(GameOption::Starter(Some(Seat::First))));
        Ok(options)
    }
}

pub(super) fn resume(mut launch: Launch) -> Result<()> {
    let lang = launch.console.lang;
    let (game, damaged) = launch.disk.open_unfinished();
    let damaged: Vec<_> = damaged.iter().map(|error| error.say(lang)).collect();
    for error in &damaged {
        launch.console.tell(&storage::damaged(error, 1, lang));
    }
    let first = damaged.first().map(|first| storage::damaged(first, damaged.len(), lang));
    launch.warnings.extend(first);
    let (game, warning) = game.ok_or_else(|| anyhow!(storage::NOTHING_TO_RESUME.of(lang)))?;
    launch.warnings.extend(warning.map(|warning| warning.say(lang)));
    launch.run(Destination::Play(game))
}

pub(super) fn open(args: &OpenArgs, mut launch: Launch) -> Result<()> {
    let lang = launch.console.lang;
    let browsed =
        launch.disk.browse(&args.file, args.rules).map_err(|error| anyhow!(error.say(lang)))?;
    let game = match &browsed {
        Browsed::Folder(..) if args.game.is_some() => {
            bail!(UsageError(storage::GAME_OF_FOLDER.of(lang).into()))
        }
        Browsed::File(path, file) if args.game.is_some() || file.games().nth(1).is_none() => {
            pick_game(file, path, args.game.unwrap_or(1), lang)?
        }
        _ => return launch.run(Destination::Browse(browsed)),
    };
    launch.warnings.extend(storage::first_of(&game.warnings));
    launch.notice = game.assumption;
    launch.run(Destination::Replay(Box::new(game.record)))
}
