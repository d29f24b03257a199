//! Matches between levels, builds or other programs, in either game. See `docs/engine.md`.

mod adjudication;
pub(crate) mod opening;
mod player;
mod score;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use plansza::engine::Request;
use plansza::game::Game;
use plansza::rules::{BySide, GameResult, Side, Variant};

use self::player::Player;
use self::score::MatchScore;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A level from 1 to 5, or a command that answers as "plansza best --fen -"
    first: String,
    /// Its opponent, likewise
    second: String,
    /// Such as classic, "box giveaway" or lis
    #[arg(long, default_value_t = Variant::CLASSIC)]
    rules: Variant,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Milliseconds a move for a level. A command has its own flags
    #[arg(long, default_value_t = 100)]
    time: u64,
    /// Positions a move instead, so that the match repeats on any machine
    #[arg(long, conflicts_with = "time")]
    nodes: Option<u64>,
    /// How many random plies open a game
    #[arg(long, default_value_t = 4)]
    opening: usize,
    /// Open instead with White short of so many random men
    #[arg(long, default_value_t = 0, conflicts_with = "opening")]
    odds: usize,
    /// End a game of warcaby once both players' scores agree on its result
    #[arg(long)]
    adjudicate: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print the moves and the result of each game
    #[arg(long)]
    moves: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let is_warcaby = args.rules.set().is_some();
    ensure!(
        is_warcaby || args.odds == 0 && !args.adjudicate,
        "--odds and --adjudicate are for warcaby"
    );
    let limited = |request: Request| match args.nodes {
        Some(nodes) => request.nodes(nodes),
        None => request.time(Duration::from_millis(args.time)),
    };
    let mut players = [Player::new(&args.first, limited)?, Player::new(&args.second, limited)?];
    let mut rng = Rng::with_seed(args.seed);
    let mut score = MatchScore::default();
    for _ in 0..args.games.div_ceil(2) {
        let opening = opening::draw(args.rules, args.opening, args.odds, &mut rng)?;
        for side in Side::BOTH {
            let mut game = opening.clone();
            let result = play(&mut game, &mut players, side, args, &mut rng)?;
            if args.moves {
                println!("{side:?}\t{result}\t{}", transcript(&game));
            }
            score.add(result, game.turns().len(), side);
        }
    }
    let [first, second] = players.map(|player| player.mean_time());
    println!("{score}");
    println!("a move with a choice took {first:.1?} and {second:.1?} on average");
    Ok(())
}

/// The first player has `side`.
fn play(
    game: &mut Game,
    players: &mut [Player; 2],
    side: Side,
    args: &Args,
    rng: &mut Rng,
) -> Result<GameResult> {
    let mut scores = BySide::<Vec<i32>>::default();
    while game.outcome().is_none() {
        if let Some(result) = adjudication::verdict(game, &scores).filter(|_| args.adjudicate) {
            return Ok(result);
        }
        let (turn, seed) = (game.position().turn(), args.nodes.map(|_| rng.u64(..)));
        let mover = &mut players[usize::from(turn != side)];
        let (mv, score) = mover.choose(game, seed).with_context(|| transcript(game))?;
        scores[turn].extend(score);
        game.play(mv)?;
    }
    Ok(game.result())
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
