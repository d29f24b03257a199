//! Geese against foxes. Careful geese always win, so what counts is how soon.

use std::cell::LazyCell;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use fastrand::Rng;
use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Outcome, Position, Side, Variant};

use super::perfect::Perfect;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Who plays the geese: levels from 1 to 5, "random" or "perfect", with commas between
    #[arg(long, value_delimiter = ',', default_value = "5")]
    geese: Vec<Player>,
    /// Who plays the fox, likewise
    #[arg(long, value_delimiter = ',', default_value = "5")]
    fox: Vec<Player>,
    /// How many games each pair plays
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Milliseconds a move
    #[arg(long, default_value_t = 200)]
    time: u64,
    /// How many random plies open a game
    #[arg(long, default_value_t = 0)]
    opening: usize,
    /// Another position to start from
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Player {
    Random,
    Level(Level),
    Perfect,
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text {
            "random" => Self::Random,
            "perfect" => Self::Perfect,
            level => Self::Level(level.parse().map_err(|_| anyhow!("no such player"))?),
        })
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let start = match &args.fen {
        Some(fen) => Variant::LIS.read_fen(fen)?,
        None => Variant::LIS.start(),
    };
    let perfect = LazyCell::new(Perfect::solve as fn() -> Perfect);
    println!("geese\tfox\tblocks\tdraws\tfox wins\tmean moves\tmost moves\tgeese lost");
    for &geese in &args.geese {
        for &fox in &args.fox {
            let mut rng = Rng::with_seed(args.seed);
            let play = |_| play(start, [fox, geese], args, &perfect, &mut rng.fork());
            let games: Vec<_> = (0..args.games).map(play).collect::<Result<_>>()?;
            println!("{geese:?}\t{fox:?}\t{}", summary(&games));
        }
    }
    Ok(())
}

fn play(
    start: Position,
    [fox, geese]: [Player; 2],
    args: &Args,
    perfect: &LazyCell<Perfect>,
    rng: &mut Rng,
) -> Result<Game> {
    let mut game = Game::new(start);
    let (mut fox_engine, mut geese_engine) = (Engine::new(), Engine::new());
    while game.outcome().is_none() {
        let position = game.position();
        let (player, engine) = match position.turn() {
            Side::FOX => (fox, &mut fox_engine),
            Side::GEESE => (geese, &mut geese_engine),
        };
        let mv = match if game.turns().len() < args.opening { Player::Random } else { player } {
            Player::Random => rng.choice(position.legal_moves()),
            Player::Perfect => perfect.choose(position, rng),
            Player::Level(level) => {
                let request = Request::new(level).time(Duration::from_millis(args.time));
                engine.choose(&game, &request, &Stop::new()).map(|choice| choice.mv)
            }
        };
        game.play(mv.context("no move in a game that goes on")?)?;
    }
    Ok(game)
}

/// The moves are the geese's, in the games that they won.
fn summary(games: &[Game]) -> String {
    let won_by = |side| {
        games.iter().filter(
            move |game| matches!(game.outcome(), Some(Outcome::Win(winner, _)) if winner == side),
        )
    };
    let moves: Vec<_> = won_by(Side::GEESE).map(|game| game.turns().len().div_ceil(2)).collect();
    let (blocks, fox_wins) = (moves.len(), won_by(Side::FOX).count());
    let geese = |position: &Position| position.pieces(Side::GEESE).len();
    let lost: usize = games.iter().map(|game| geese(game.start()) - geese(game.position())).sum();
    format!(
        "{blocks}\t{}\t{fox_wins}\t{:.1}\t{}\t{:.1}",
        games.len() - blocks - fox_wins,
        moves.iter().sum::<usize>() as f64 / blocks.max(1) as f64,
        moves.iter().max().unwrap_or(&0),
        lost as f64 / games.len() as f64,
    )
}
