//! How each level plays the fox and the geese.

use fastrand::Rng;

use super::book;
use super::heuristics::suits_network;
use crate::engine::evaluator::Knowledge::{Evaluation, Material};
use crate::engine::level::Strength;
use crate::engine::search::Root;
use crate::game::Level;
use crate::rules::{HouseRule, Lis, Side};

/// On so many moves in 100 the level 1 fox only backs away from the flock or steps aside. A fox
/// that slips behind the geese is more than a beginner can catch.
const RETREAT_PERCENT: u8 = 35;
/// After so many plies without a capture, a fox of level 1 or 2 runs after the geese that have
/// passed it, on so many moves in 100. Waiting behind them only draws the game by repetition.
const IDLE_PLIES: usize = 10;
const PURSUIT_PERCENT: u8 = 95;

pub(in crate::engine) fn strength(
    level: Level,
    rules: Lis,
    root: &mut Root,
    rng: &mut Rng,
) -> Strength {
    let side = root.position.turn();
    if side == Side::FOX && level <= Level::Casual {
        dare(level, rules, root, rng);
    }
    let by_book = if level == Level::Master { book::moves(root) } else { Vec::new() };
    if let Some(mv) = rng.choice(by_book) {
        root.candidates.retain(|candidate| candidate.mv == mv);
    }
    // Without oversights, these geese would seldom lose even to the next level's fox. Under
    // `must-capture` they lose often enough as it is.
    let oversights = match (rules.has(HouseRule::MustCapture), rules.has(HouseRule::Diagonals)) {
        (true, _) => 0,
        (false, true) => 2,
        (false, false) => 4,
    };
    match (level, side) {
        (Level::Beginner, Side::FOX) => Strength::new(Material, 1..=1, 90, 0).missing_exchanges(),
        (Level::Casual, Side::FOX) => Strength::new(Material, 1..=3, 20, 0),
        (Level::Club, Side::FOX) => Strength::new(Evaluation, 3..=4, 20, 0),
        (Level::Expert, Side::FOX) => Strength::new(Evaluation, 5..=6, 8, 0),
        (Level::Beginner, Side::GEESE) => Strength::new(Material, 1..=1, 20, 2),
        (Level::Master, _) => Strength::FULL,
        (Level::Casual, Side::GEESE) if suits_network(rules) => {
            Strength::new(Material, 2..=2, 3, 0)
        }
        // Geese that have the network win with any flock, so no odds could bridge the gap to the
        // level below. Those that only count need their numbers.
        (Level::Club, Side::GEESE) if suits_network(rules) => Strength::new(Material, 3..=3, 28, 0),
        (Level::Expert, Side::GEESE) if suits_network(rules) => {
            Strength::new(Evaluation, 6..=7, 8, 0)
        }
        (Level::Casual, Side::GEESE) => Strength::new(Material, 3..=3, 28, 0),
        (Level::Club, Side::GEESE) => Strength::new(Evaluation, 2..=3, 20, oversights),
        (Level::Expert, Side::GEESE) => Strength::new(Evaluation, 5..=5, 20, oversights.min(1)),
    }
}

/// Keeps a low fox where the geese can catch it, by leaving out some of its steps.
fn dare(level: Level, rules: Lis, root: &mut Root, rng: &mut Rng) {
    let (geese, moves) = (root.position.pieces(Side::GEESE), root.position.legal_moves());
    let Some(fox) = root.position.pieces(Side::FOX).first() else { return };
    let passed = geese.into_iter().filter(|goose| goose.rank() >= fox.rank()).count();
    // Under `forward-only` a fox that the flock has passed is about to win.
    let is_left_behind =
        root.quiet >= IDLE_PLIES && 4 * passed > geese.len() && !rules.has(HouseRule::ForwardOnly);
    let highest =
        moves.iter().filter(|mv| !mv.is_capture()).map(|mv| mv.to().rank()).max().unwrap_or(0);
    let lowest_allowed = if is_left_behind && rng.u8(..100) < PURSUIT_PERCENT {
        highest
    } else if level == Level::Beginner && rng.u8(..100) < RETREAT_PERCENT {
        highest.min(fox.rank())
    } else {
        return;
    };
    root.candidates.retain(|it| it.mv.is_capture() || it.mv.to().rank() >= lowest_allowed);
}
