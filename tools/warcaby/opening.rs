//! Where games of self-play start.

use anyhow::Result;
use fastrand::Rng;
use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Position, Side, Variant};

use super::layout::ENDING_PIECES;
use crate::matches::opening::without_men;

/// Games with fewer men on both sides reach the endings more often.
const FEWER_MEN_CHANCE: f32 = 0.3;
/// Games at odds show the network what it is to be far ahead and far behind.
const ODDS_CHANCE: f32 = 0.08;
/// Enough to give few pieces away.
const HASTY_NODES: u64 = 128;

/// A weak level varies the games, and unlike random moves it leaves most of them undecided.
pub(super) fn draw(variant: Variant, rng: &mut Rng) -> Result<Game> {
    let mut game = Game::new(start(variant, rng)?);
    let plies = rng.usize(2..=12);
    play_while(&mut game, Request::new(Level::Casual), |game| game.turns().len() < plies)?;
    Ok(game)
}

pub(super) fn hurry_to_ending(game: &mut Game) -> Result<()> {
    let pieces = |game: &Game| Side::BOTH.map(|side| game.position().pieces(side).len());
    let request = Request::new(Level::Master).nodes(HASTY_NODES);
    play_while(game, request, |game| pieces(game).iter().sum::<usize>() > ENDING_PIECES)
}

fn play_while(game: &mut Game, request: Request, goes_on: impl Fn(&Game) -> bool) -> Result<()> {
    let mut engine = Engine::new();
    while goes_on(game)
        && let Some(choice) = engine.choose(game, &request, &Stop::new())
    {
        game.play(choice.mv)?;
    }
    Ok(())
}

/// The usual start with either side to move, and at times without some random men.
fn start(variant: Variant, rng: &mut Rng) -> Result<Position> {
    let from_both = if rng.f32() < FEWER_MEN_CHANCE { rng.usize(1..=5) } else { 0 };
    let odds = if rng.f32() < ODDS_CHANCE { rng.usize(1..=4) } else { 0 };
    let turn = if rng.bool() { Side::White } else { Side::Black };
    // The network sees the board from the mover's side, so White may give all the odds.
    without_men(variant, [from_both + odds, from_both], turn, rng)
}
