//! How each level plays the fox and the geese.

use fastrand::Rng;

use crate::engine::evaluator::Knowledge::{Evaluation, Material};
use crate::engine::level::Strength;
use crate::engine::search::Root;
use crate::game::Level;
use crate::rules::{Lis, Move, Side};

/// On so many moves in 100 the level 1 fox only backs away from the flock or steps aside. A fox
/// that slips behind the geese is more than a beginner can catch.
const FOX_RETREAT_PERCENT: u8 = 35;

pub(in crate::engine) fn strength(
    level: Level,
    _: Lis,
    root: &mut Root,
    rng: &mut Rng,
) -> Strength {
    let side = root.position.turn();
    if (level, side) == (Level::Beginner, Side::FOX) && rng.u8(..100) < FOX_RETREAT_PERCENT {
        drop_advances(root);
    }
    match (level, side) {
        (Level::Beginner, Side::FOX) => Strength::new(Material, 1..=1, 90, 0).missing_exchanges(),
        (Level::Casual, Side::FOX) => Strength::new(Material, 1..=3, 20, 0),
        (Level::Club, Side::FOX) => Strength::new(Evaluation, 3..=4, 20, 0),
        (Level::Expert, Side::FOX) => Strength::new(Evaluation, 5..=6, 8, 0),
        // Geese that have the network win with any flock, so no odds could bridge the gap to the
        // level below. Those that only count need their numbers.
        (Level::Beginner, Side::GEESE) => Strength::new(Material, 1..=1, 20, 2),
        (Level::Casual, Side::GEESE) => Strength::new(Material, 2..=2, 3, 0),
        (Level::Club, Side::GEESE) => Strength::new(Material, 3..=3, 28, 0),
        (Level::Expert, Side::GEESE) => Strength::new(Evaluation, 6..=7, 8, 0),
        (Level::Master, _) => Strength::FULL,
    }
}

/// Leaves out the fox's steps towards the geese's home, unless it has no other move.
fn drop_advances(root: &mut Root) {
    let advances = |mv: Move| !mv.is_capture() && mv.to().rank() < mv.from().rank();
    if !root.candidates.iter().all(|candidate| advances(candidate.mv)) {
        root.candidates.retain(|candidate| !advances(candidate.mv));
    }
}
