//! How each level thinks.
//!
//! A weak level errs as people do. It looks only a little way ahead, on some moves less than on
//! others, and has its whims among moves that look alike; it never plays what it sees to be bad.

use fastrand::Rng;

use super::judge::Insight;
use super::score::Value;
use super::search::{Horizon, Limits};
use crate::game::Level;
use crate::rules::{Position, RuleSet, Side};

/// The way of thinking for one move.
pub(super) struct Style {
    pub(super) insight: Insight,
    pub(super) limits: Limits,
    /// The most that a move can be favoured for no reason.
    pub(super) whim: Value,
}

impl Style {
    pub(super) fn draw(level: Level, position: &Position, rng: &mut Rng) -> Self {
        let is_fox = position.rules() == RuleSet::Lis && position.turn() == Side::FOX;
        let (insight, depths, horizon, whim) = match level {
            Level::Beginner => (Insight::Counting, 1..=2, Horizon::Abrupt, 30),
            Level::Casual => (Insight::Counting, 1..=3, Horizon::Settled, 20),
            // At the usual depth, a fox would last no longer than one that merely counts.
            Level::Club if is_fox => (Insight::Judgement, 4..=5, Horizon::Settled, 20),
            Level::Club => (Insight::Judgement, 2..=3, Horizon::Settled, 20),
            Level::Expert => (Insight::Judgement, 6..=7, Horizon::Settled, 8),
            Level::Master => {
                return Self { insight: Insight::Exact, limits: Limits::NONE, whim: 2 };
            }
        };
        Self { insight, limits: Limits { depth: rng.i32(depths), horizon, ..Limits::NONE }, whim }
    }
}
