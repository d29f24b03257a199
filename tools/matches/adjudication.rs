//! Ending a game of warcaby early, once both players agree on its result.

use plansza::game::Game;
use plansza::rules::{GameResult, Side};

/// Both must give their verdict on so many moves running.
const AGREEING_PLIES: usize = 8;
/// In hundredths of a man.
const LEVEL: i32 = 10;
const WON: i32 = 250;
/// With more pieces, a level game may still be lost.
const MOST_PIECES_TO_DRAW: usize = 10;

/// `scores` are White's, one for each move that was scored.
pub(super) fn verdict(game: &Game, scores: &[i32]) -> Option<GameResult> {
    let last = scores.last_chunk::<AGREEING_PLIES>()?;
    let pieces: usize = Side::BOTH.map(|side| game.position().pieces(side).len()).iter().sum();
    if last.iter().all(|&score| score >= WON) {
        Some(GameResult::Win(Side::White))
    } else if last.iter().all(|&score| score <= -WON) {
        Some(GameResult::Win(Side::Black))
    } else {
        let is_level = last.iter().all(|score| score.abs() <= LEVEL);
        (is_level && pieces <= MOST_PIECES_TO_DRAW).then_some(GameResult::Draw)
    }
}
