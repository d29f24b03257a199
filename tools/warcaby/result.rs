//! The result that a position promises its mover: 0 is a draw, and 1 a win that is far off. A win
//! is worth more the sooner it comes, so that the networks tell a large lead from a larger one.

use plansza::engine::Score;

/// The engine's scores are in so many parts of the network's output.
pub(crate) const SCALE: f32 = 100.0;
/// A game that has just been won.
pub(crate) const WON: f32 = 1.8;
/// Of what a result has beyond 1, this share is left for each ply that the win takes.
const DISCOUNT: f32 = 0.98;
/// Up to this output the result is its `tanh`. Beyond, it goes on in a straight line.
const BEND: f32 = 1.5;

/// The result that an output of the network stands for, and its slope.
pub(crate) fn of_output(output: f32) -> (f32, f32) {
    let bent = output.clamp(-BEND, BEND);
    let slope = 1.0 - bent.tanh().powi(2);
    (bent.tanh() + slope * (output - bent), slope)
}

/// The result that a search of so many plies expects.
pub(crate) fn of_score(score: Score, depth: u32) -> f32 {
    match score {
        Score::Estimate(value) => {
            delayed(of_output(value as f32 / SCALE).0.clamp(-WON, WON), depth)
        }
        Score::Win(moves) => delayed(WON, 2 * moves - 1),
        Score::Loss(moves) => delayed(-WON, 2 * moves),
        _ => 0.0,
    }
}

/// The same result, so many plies later.
pub(crate) fn delayed(result: f32, plies: u32) -> f32 {
    let sure = result.clamp(-1.0, 1.0);
    sure + (result - sure) * DISCOUNT.powf(plies as f32)
}
