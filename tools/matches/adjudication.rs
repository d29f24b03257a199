//! Ending a game of warcaby early, once both players agree on its result.

use plansza::game::Game;
use plansza::rules::{BySide, GameResult, Side};

/// Each must give its verdict on so many moves running.
const AGREEING_MOVES: usize = 4;
/// In hundredths of a man.
const LEVEL: i32 = 10;
const WON: i32 = 250;
/// With more pieces, a level game may still be lost.
const MOST_PIECES_TO_DRAW: usize = 10;

/// `scores` are those that each player has given itself.
pub(super) fn verdict(game: &Game, scores: &BySide<Vec<i32>>) -> Option<GameResult> {
    let all = |side: Side, holds: fn(i32) -> bool| {
        scores[side]
            .last_chunk::<AGREEING_MOVES>()
            .is_some_and(|last| last.iter().copied().all(holds))
    };
    let has_won = |&side: &Side| all(side, |it| it >= WON) && all(side.opponent(), |it| it <= -WON);
    let pieces: usize = Side::BOTH.map(|side| game.position().pieces(side).len()).iter().sum();
    let is_drawn = pieces <= MOST_PIECES_TO_DRAW
        && Side::BOTH.into_iter().all(|side| all(side, |it| it.abs() <= LEVEL));
    Side::BOTH
        .into_iter()
        .find(has_won)
        .map(GameResult::Win)
        .or(is_drawn.then_some(GameResult::Draw))
}
