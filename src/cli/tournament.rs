//! `plansza tournament`: starts one, goes on with the last, or prints it.

use anyhow::{Result, anyhow, bail, ensure};
use fastrand::Rng;

use super::board;
use super::by_game::{RulesArgs, UsageError};
use super::launch::Launch;
use crate::app::Destination;
use crate::club::{Crosstable, People, Tournament, clean_name, is_same_name};
use crate::game::{Level, Player, TimeControl};
use crate::rules::GameKind;
use crate::shell::environment;
use crate::text::shared_file::SharedFileError;
use crate::text::{Lang, Phrase, outcome, people, storage, tournament, usage};

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("terms").multiple(true).requires("players")
    .args(["rules", "house", "huffing", "fen", "clock", "level", "no_lots"])))]
pub(super) struct Args {
    /// The game of a new tournament
    #[arg(default_value = GameKind::BOTH[0].code(), ignore_case = true)]
    game: GameKind,
    /// Start a tournament of 3 to 16 players, of whom one may be Computer
    #[arg(long, value_name = "A,B,C")]
    players: Option<String>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Start every game from this position, such as W:Wa1,Kc3:Bh8
    #[arg(long)]
    fen: Option<String>,
    /// Minutes for each player, plus seconds for each move
    #[arg(long, value_name = "5+3")]
    clock: Option<TimeControl>,
    /// The computer joins at this level, from 1 to 5
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Repeat the lots and the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Draw no lots: the first player named opens against the second
    #[arg(long)]
    no_lots: bool,
    /// Print a line for each game: round, who moves first, the other, and the first one's points
    #[arg(long, conflicts_with = "table")]
    pairings: bool,
    /// Print a line for each player, best first: place, name, points and games played
    #[arg(long)]
    table: bool,
}

pub(super) fn run(args: &Args, mut launch: Launch) -> Result<()> {
    let (console, lang) = (launch.console, launch.console.lang);
    let is_printed = args.pairings || args.table;
    if let Some(names) = &args.players {
        let (people, error) = launch.disk.people();
        launch.warnings.extend(error.map(|error| error.say(lang)));
        let new = args.tournament(names, &people, &launch)?;
        // A tournament that nobody can see must not replace the last one.
        ensure!(
            is_printed || launch.is_plain || environment::has_terminal(),
            usage::NEEDS_TERMINAL.of(lang)
        );
        for error in launch.disk.start_tournament(new).into_iter().flatten() {
            match error {
                SharedFileError::SetAside(..) => launch.warnings.push(error.say(lang)),
                _ => bail!(error.say(lang)),
            }
        }
    }

    let (archive, error) =
        launch.disk.archive_with_tournament().map_err(|it| anyhow!(it.say(lang)))?;
    launch.warnings.extend(error.map(|error| error.say(lang)));
    if is_printed {
        let damaged = archive.damaged.iter().chain(&archive.damaged_earlier);
        let damaged = damaged.map(|error| storage::not_counted(&error.say(lang), lang));
        launch.warnings.into_iter().chain(damaged).for_each(|warning| console.tell(&warning));
        let Some(table) = archive.tournament else { bail!(tournament::NONE_YET.of(lang)) };
        let lines = if args.table { standings(&table) } else { pairings(&table) };
        return Ok(console.print(&lines)?);
    }
    launch.settings.game.seed = args.seed;
    launch.run(match archive.tournament {
        None => Destination::NewTournament(None),
        table => Destination::Tournament(table),
    })
}

impl Args {
    /// As for one game, the remembered rules apply unless flags give others or a position.
    fn tournament(&self, names: &str, people: &People, launch: &Launch) -> Result<Tournament> {
        let lang = launch.console.lang;
        let rules = if self.rules.is_given() || self.fen.is_some() {
            self.rules.variant(self.game, lang)?
        } else {
            launch.settings.game.rules(self.game)
        };
        let mut players = Vec::from_iter(names.split(',').map(|name| {
            let name = clean_name(people.current_name(name));
            let is_computer = is_same_name(&name, people::COMPUTER.of(lang));
            Player { name, computer: is_computer.then(|| self.level.unwrap_or(Level::Club)) }
        }));
        if players.iter().all(|player| player.computer.is_none()) {
            players.extend(self.level.map(|level| people::computer_player(level, lang)));
        }
        if !self.no_lots {
            self.seed.map_or_else(Rng::new, Rng::with_seed).shuffle(&mut players);
        }
        let start = board::position(self.fen.as_deref(), rules, lang)?;
        ensure!(start.outcome().is_none(), "--fen: {}", usage::GAME_OVER.of(lang));
        Ok(Tournament::new(players, start, self.clock).map_err(|it| UsageError(it.say(lang)))?)
    }
}

/// The printed lines are the same in every language.
fn name(table: &Crosstable, player: usize) -> &str {
    people::name(&table.player(player).name, Lang::En)
}

fn pairings(table: &Crosstable) -> String {
    let lines = table.fixtures.iter().map(|fixture| {
        let [first, other] = fixture.pairing.players.map(|player| name(table, player));
        let points =
            fixture.half_points().map_or("*".into(), |it| outcome::points(it[0], Lang::En));
        format!("{}\t{first}\t{other}\t{points}\n", fixture.pairing.round)
    });
    lines.collect()
}

fn standings(table: &Crosstable) -> String {
    let lines = table.standings.iter().map(|it| {
        let (name, points) = (name(table, it.player), outcome::points(it.half_points, Lang::En));
        format!("{}\t{name}\t{points}\t{}\n", it.place, it.games)
    });
    lines.collect()
}
