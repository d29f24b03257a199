//! How each level thinks. `docs/odds.md` has the matches by which they were tuned.
//!
//! A weak level errs as people do. It looks only a little way ahead, on some moves not at all, and
//! picks at random among moves that look alike; it never plays what it sees to be bad.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::evaluator::Knowledge;
use super::score::Value;
use super::search::{Horizon, Limits, Root};

/// How a level plays. Each game has its table of these.
pub(super) struct Strength {
    pub(super) knowledge: Knowledge,
    pub(super) plies: RangeInclusive<i32>,
    pub(super) horizon: Horizon,
    /// The largest random bonus that a move can get.
    pub(super) noise: Value,
    /// On so many moves in 100 it does not look at the opponent's reply.
    pub(super) oversight_percent: u8,
}

impl Strength {
    pub(super) const FULL: Self =
        Self::new(Knowledge::Tables, Limits::NONE.depth..=Limits::NONE.depth, 2, 0);

    pub(super) const fn new(
        knowledge: Knowledge,
        plies: RangeInclusive<i32>,
        noise: Value,
        oversight_percent: u8,
    ) -> Self {
        Self { knowledge, plies, horizon: Horizon::Quiescent, noise, oversight_percent }
    }

    /// The same, but judging a position as it stands even in the middle of an exchange.
    pub(super) const fn missing_exchanges(self) -> Self {
        Self { horizon: Horizon::Fixed, ..self }
    }

    /// Draws the settings for one move, and adds the noise to the root's candidates.
    pub(super) fn draw(self, root: &mut Root, rng: &mut Rng) -> (Knowledge, Limits) {
        root.add_noise(self.noise, rng);
        let (knowledge, depth, horizon) = if rng.u8(..100) < self.oversight_percent {
            (Knowledge::Material, 1, Horizon::Fixed)
        } else {
            (self.knowledge, rng.i32(self.plies), self.horizon)
        };
        (knowledge, Limits { depth, horizon, ..Limits::NONE })
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Engine, Request, Stop};
    use crate::game::{Game, Level};
    use crate::rules::{GameResult, Side, Variant};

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
