//! How each level thinks.
//!
//! A weak level errs as people do. It looks only a little way ahead, on some moves less than on
//! others, and picks at random among moves that look alike; it never plays what it sees to be bad.

use fastrand::Rng;

use super::evaluator::Knowledge;
use super::score::Value;
use super::search::{Horizon, Limits};
use crate::game::Level;
use crate::rules::{Position, RuleSet, Side};

/// The search settings for one move.
pub(super) struct LevelSettings {
    pub(super) knowledge: Knowledge,
    pub(super) limits: Limits,
    /// The largest random bonus that a move can get.
    pub(super) noise: Value,
}

impl LevelSettings {
    pub(super) fn pick(level: Level, position: &Position, rng: &mut Rng) -> Self {
        let is_fox = position.rules() == RuleSet::Lis && position.turn() == Side::FOX;
        let (knowledge, depths, horizon, noise) = match level {
            Level::Beginner => (Knowledge::Material, 1..=2, Horizon::Fixed, 30),
            Level::Casual => (Knowledge::Material, 1..=3, Horizon::Quiescent, 20),
            // At the usual depth, a fox would last no longer than one that merely counts.
            Level::Club if is_fox => (Knowledge::Evaluation, 4..=5, Horizon::Quiescent, 20),
            Level::Club => (Knowledge::Evaluation, 2..=3, Horizon::Quiescent, 20),
            Level::Expert => (Knowledge::Evaluation, 6..=7, Horizon::Quiescent, 8),
            Level::Master => {
                return Self { knowledge: Knowledge::Tables, limits: Limits::NONE, noise: 2 };
            }
        };
        Self {
            knowledge,
            limits: Limits { depth: rng.i32(depths), horizon, ..Limits::NONE },
            noise,
        }
    }
}
