//! Seeded random play.

use fastrand::Rng;
use plansza::game::Game;
use plansza::rules::{Move, Position, Setup, Side, Variant};

/// Any combination of rules. The box's Fox and Geese gets a fair share apart.
pub(crate) fn variant(rng: &mut Rng) -> Variant {
    let all: Vec<_> = Variant::all().collect();
    if rng.u8(..12) == 0 { Variant::LIS } else { all[rng.usize(..all.len())] }
}

/// A position that play seldom reaches: pieces strewn anywhere, many of them kings.
pub(crate) fn scattered(rules: Variant, rng: &mut Rng) -> Position {
    loop {
        let mut squares: Vec<_> = rules.squares().into_iter().collect();
        rng.shuffle(&mut squares);
        let mut setup = Setup::new(Side::BOTH[rng.usize(..2)]);
        for side in Side::BOTH {
            let is_fox = rules.set().is_none() && side == Side::FOX;
            for square in squares.drain(..if is_fox { 1 } else { rng.usize(1..=12) }) {
                if rules.set().is_some() && rng.u8(..3) == 0 {
                    setup.put_king(side, square).unwrap();
                } else {
                    setup.put(side, square).unwrap();
                }
            }
        }
        if let Ok(position) = rules.set_up(&setup) {
            return position;
        }
    }
}

/// A game with no moves yet, from the usual start or from a scattered one.
pub(crate) fn new_game(rules: Variant, rng: &mut Rng) -> Game {
    Game::new(if rng.bool() { rules.start() } else { scattered(rules, rng) })
}

/// Any legal move, unless the game is over.
pub(crate) fn next_move(game: &Game, rng: &mut Rng) -> Option<Move> {
    game.outcome().is_none().then(|| rng.choice(game.position().legal_moves()).unwrap())
}
