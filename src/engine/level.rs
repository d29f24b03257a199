//! How each level thinks. `docs/odds.md` has the matches by which they were tuned.
//!
//! A weak level errs as people do. It looks only a little way ahead, on some moves not at all, and
//! picks at random among moves that look alike; it never plays what it sees to be bad.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::evaluator::Knowledge::{self, Evaluation, Material, Tables};
use super::score::Value;
use super::search::{Horizon, Limits, Root};
use crate::game::Level;
use crate::rules::{Move, Side};

/// On so many moves in 100 the level 1 fox only backs away from the flock or steps aside. A fox
/// that slips behind the geese is more than a beginner can catch.
const FOX_RETREAT_PERCENT: u8 = 35;

/// The search settings for one move.
pub(super) struct LevelSettings {
    pub(super) knowledge: Knowledge,
    pub(super) limits: Limits,
}

/// What a level is like over a whole game.
struct Strength {
    knowledge: Knowledge,
    plies: RangeInclusive<i32>,
    horizon: Horizon,
    /// The largest random bonus that a move can get.
    noise: Value,
    /// On so many moves in 100 it does not look at the opponent's reply.
    oversight_percent: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Warcaby,
    Giveaway,
    Fox,
    Geese,
}

impl LevelSettings {
    /// Picks the settings, and prepares the root's candidates for them.
    pub(super) fn pick(level: Level, root: &mut Root, rng: &mut Rng) -> Self {
        let role = match (root.position.variant().is_lis(), root.position.turn()) {
            (false, _) if root.position.variant().is_giveaway() => Role::Giveaway,
            (false, _) => Role::Warcaby,
            (true, Side::FOX) => Role::Fox,
            (true, Side::GEESE) => Role::Geese,
        };
        if (level, role) == (Level::Beginner, Role::Fox) && rng.u8(..100) < FOX_RETREAT_PERCENT {
            drop_advances(root);
        }
        let Strength { knowledge, plies, horizon, noise, oversight_percent } =
            Strength::of(level, role);
        root.add_noise(noise, rng);
        let (knowledge, depth, horizon) = if rng.u8(..100) < oversight_percent {
            (Material, 1, Horizon::Fixed)
        } else {
            (knowledge, rng.i32(plies), horizon)
        };
        Self { knowledge, limits: Limits { depth, horizon, ..Limits::NONE } }
    }
}

impl Strength {
    fn of(level: Level, role: Role) -> Self {
        let (knowledge, plies, noise, oversight_percent) = match (level, role) {
            (Level::Beginner, Role::Warcaby | Role::Giveaway) => (Material, 2..=2, 30, 50),
            (Level::Casual, Role::Warcaby | Role::Giveaway) => (Material, 1..=2, 20, 13),
            (Level::Club, Role::Warcaby) => (Evaluation, 1..=3, 20, 5),
            (Level::Club, Role::Giveaway) => (Evaluation, 3..=4, 20, 5),
            (Level::Beginner, Role::Fox) => (Material, 1..=1, 90, 0),
            (Level::Casual, Role::Fox) => (Material, 1..=3, 20, 0),
            (Level::Club, Role::Fox) => (Evaluation, 3..=4, 20, 0),
            (Level::Expert, Role::Fox) => (Evaluation, 5..=6, 8, 0),
            // Geese that have the network win with any flock, so no odds could bridge the gap to
            // the level below. Those that only count need their numbers.
            (Level::Beginner, Role::Geese) => (Material, 1..=1, 20, 2),
            (Level::Casual, Role::Geese) => (Material, 2..=2, 3, 0),
            (Level::Club, Role::Geese) => (Material, 3..=3, 28, 0),
            (Level::Expert, _) => (Evaluation, 6..=7, 8, 0),
            (Level::Master, _) => (Tables, Limits::NONE.depth..=Limits::NONE.depth, 2, 0),
        };
        let misses_exchanges = level == Level::Beginner && role != Role::Geese;
        let horizon = if misses_exchanges { Horizon::Fixed } else { Horizon::Quiescent };
        Self { knowledge, plies, horizon, noise, oversight_percent }
    }
}

/// Leaves out the fox's steps towards the geese's home, unless it has no other move.
fn drop_advances(root: &mut Root) {
    let advances = |mv: Move| !mv.is_capture() && mv.to().rank() < mv.from().rank();
    if !root.candidates.iter().all(|candidate| advances(candidate.mv)) {
        root.candidates.retain(|candidate| !advances(candidate.mv));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Engine, Request, Stop};
    use crate::game::Game;
    use crate::rules::{GameResult, Variant};

    #[test]
    fn level_3_keeps_its_men_when_it_gives_odds() {
        let two_men_short = "W:Wa1,c1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
        let start = Variant::BOX.read_fen(two_men_short).unwrap();
        let is_won = |&seed: &u64| {
            let (mut game, mut engine) = (Game::new(start), Engine::new());
            while game.outcome().is_none() {
                let level = if game.position().turn() == Side::White {
                    Level::Club
                } else {
                    Level::Beginner
                };
                let request = Request::new(level).seed(seed);
                game.play(engine.choose(&game, &request, &Stop::new()).unwrap().mv).unwrap();
            }
            game.result() == GameResult::Win(Side::White)
        };
        let wins = (0..40).filter(is_won).count();
        assert!(wins >= 32, "{wins} of 40");
    }
}
