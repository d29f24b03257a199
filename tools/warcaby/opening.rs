//! Where games of self-play start.

use anyhow::Result;
use fastrand::Rng;
use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Position, Setup, Side, Variant};

/// Games with fewer men on both sides reach the endings more often.
const FEWER_MEN_CHANCE: f32 = 0.3;
/// Games at odds show the network what it is to be far ahead and far behind.
const ODDS_CHANCE: f32 = 0.08;

/// A weak level varies the games, and unlike random moves it leaves most of them undecided.
pub(super) fn draw(variant: Variant, rng: &mut Rng) -> Result<Game> {
    let mut game = Game::new(start(variant, rng)?);
    let (mut engine, request) = (Engine::new(), Request::new(Level::Casual));
    for _ in 0..rng.usize(2..=12) {
        let Some(choice) = engine.choose(&game, &request, &Stop::new()) else { break };
        game.play(choice.mv)?;
    }
    Ok(game)
}

/// The usual start with either side to move, and at times without some random men.
fn start(variant: Variant, rng: &mut Rng) -> Result<Position> {
    let from_both = if rng.f32() < FEWER_MEN_CHANCE { rng.usize(1..=5) } else { 0 };
    let odds = if rng.f32() < ODDS_CHANCE { rng.usize(1..=4) } else { 0 };
    let mut setup = Setup::new(if rng.bool() { Side::White } else { Side::Black });
    // The network sees the board from the mover's side, so White may give all the odds.
    for (side, missing) in [(Side::White, from_both + odds), (Side::Black, from_both)] {
        let mut men = Vec::from_iter(variant.start().pieces(side));
        rng.shuffle(&mut men);
        for square in men.into_iter().skip(missing) {
            setup.put(side, square)?;
        }
    }
    Ok(variant.set_up(&setup)?)
}
