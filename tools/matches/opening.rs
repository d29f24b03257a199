//! Varied starts for a match.

use anyhow::{Result, bail};
use fastrand::Rng;
use plansza::engine::{Engine, Request, Score, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Position, Setup, Side, Variant};

/// Random moves that throw nothing away, or else the start in which White gives `odds`.
pub(crate) fn draw(rules: Variant, plies: usize, odds: usize, rng: &mut Rng) -> Result<Game> {
    const ATTEMPTS: usize = 10_000;
    if odds > 0 {
        return Ok(Game::new(without_men(rules, [odds, 0], rules.start().turn(), rng)?));
    }
    for _ in 0..ATTEMPTS {
        let mut game = Game::new(rules.start());
        while game.turns().len() < plies
            && let Some(mv) = rng.choice(game.position().legal_moves())
            && game.play(mv).is_ok()
        {}
        if is_fair(&game) {
            return Ok(game);
        }
    }
    bail!("found no fair opening of {plies} plies")
}

/// The usual start without so many random men of White and of Black.
pub(crate) fn without_men(
    rules: Variant,
    missing: [usize; 2],
    turn: Side,
    rng: &mut Rng,
) -> Result<Position> {
    let mut setup = Setup::new(turn);
    for (side, missing) in Side::BOTH.into_iter().zip(missing) {
        let mut men = Vec::from_iter(rules.start().pieces(side));
        rng.shuffle(&mut men);
        for square in men.into_iter().skip(missing) {
            setup.put(side, square)?;
        }
    }
    Ok(rules.set_up(&setup)?)
}

fn is_fair(game: &Game) -> bool {
    if game.variant().set().is_none() {
        // The fox and the geese are never level; it is enough that no goose is gone.
        return game.turns().iter().all(|turn| !turn.as_move().is_capture());
    }
    let request = Request::new(Level::Master).nodes(20_000).seed(0);
    let verdict = Engine::new().choose(game, &request, &Stop::new());
    verdict.is_some_and(|choice| matches!(choice.score, Score::Estimate(-50..=50)))
}
