//! Matches between levels, builds or other programs, in either game. See `docs/engine.md`.

mod opening;
mod player;
mod tally;

use std::time::Duration;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use fastrand::Rng;
use plansza::game::Game;
use plansza::rules::{RuleSet, Side};

use player::Player;
use tally::Tally;

/// Play a match from random openings, each with both colours
#[derive(Parser)]
struct Cli {
    /// Two players: each a level from 1 to 5, or a command that answers as "plansza best --fen -"
    #[arg(num_args = 2)]
    players: Vec<String>,
    /// box, classic, box huffing, classic huffing or lis
    #[arg(long, default_value_t = RuleSet::CLASSIC)]
    rules: RuleSet,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Milliseconds a move for a level. A command has its own flags
    #[arg(long, default_value_t = 100)]
    time: u64,
    /// How many random plies open a game
    #[arg(long, default_value_t = 4)]
    opening: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the moves and the result of each game
    #[arg(long)]
    moves: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let cli = Cli::parse();
    let [first, second] = &cli.players[..] else {
        return Ok(Cli::command().print_help()?);
    };
    let time = Duration::from_millis(cli.time);
    let (mut first, mut second) = (Player::new(first, time)?, Player::new(second, time)?);
    let mut rng = Rng::with_seed(cli.seed);
    let mut tally = Tally::default();
    for _ in 0..cli.games.div_ceil(2) {
        let opening = opening::draw(cli.rules, cli.opening, &mut rng)?;
        for side in Side::BOTH {
            let mut game = opening.clone();
            while game.outcome().is_none() {
                let mover = if game.position().turn() == side { &mut first } else { &mut second };
                let mv = mover.choose(&game).with_context(|| transcript(&game))?;
                game.play(mv)?;
            }
            if cli.moves {
                println!("{side:?}\t{}\t{}", game.result(), transcript(&game));
            }
            tally.add(&game, side);
        }
    }
    println!("{tally}");
    Ok(())
}

/// The game as `FEN MOVE ...`.
fn transcript(game: &Game) -> String {
    let mut text = plansza::record::write_fen(game.start());
    let mut position = game.start();
    for turn in game.turns() {
        text += &format!(" {}", position.route(turn.as_move()));
        position = turn.position();
    }
    text
}
