//! Where games of self-play start.

use anyhow::Result;
use fastrand::Rng;
use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Position, Side, Variant};

use super::sample::Sample;
use crate::matches::opening::without_men;

/// Games with fewer men on both sides reach the endings more often.
const FEWER_MEN_CHANCE: f32 = 0.3;
/// Games at odds show the network what it is to be far ahead and far behind.
const ODDS_CHANCE: f32 = 0.08;
/// Enough to give few pieces away.
const HASTY_NODES: u64 = 128;

/// A weak level varies the games, and unlike random moves it leaves most of them undecided.
pub(super) fn draw(variant: Variant, to_ending: bool, rng: &mut Rng) -> Result<Game> {
    let mut game = Game::new(start(variant, rng)?);
    let (mut engine, varied_plies) = (Engine::new(), rng.usize(2..=12));
    loop {
        let request = if game.turns().len() < varied_plies {
            Request::new(Level::Casual)
        } else if to_ending && Sample::new(game.position(), 0.0).inputs.stage() == 0 {
            Request::new(Level::Master).nodes(HASTY_NODES)
        } else {
            return Ok(game);
        };
        let Some(choice) = engine.choose(&game, &request, &Stop::new()) else { return Ok(game) };
        game.play(choice.mv)?;
    }
}

/// The usual start with either side to move, and at times without some random men.
fn start(variant: Variant, rng: &mut Rng) -> Result<Position> {
    let from_both = if rng.f32() < FEWER_MEN_CHANCE { rng.usize(1..=5) } else { 0 };
    let odds = if rng.f32() < ODDS_CHANCE { rng.usize(1..=4) } else { 0 };
    let turn = if rng.bool() { Side::White } else { Side::Black };
    // The network sees the board from the mover's side, so White may give all the odds.
    without_men(variant, [from_both + odds, from_both], turn, rng)
}
