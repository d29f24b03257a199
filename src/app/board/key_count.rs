//! The fewest arrows and Enters that play each move.

use std::collections::{HashMap, HashSet, VecDeque};

use super::cursor::Orientation;
use super::move_entry::{BoardInput, BoardResponse, Controls};
use crate::app::input::{Direction, Input};
use crate::app::settings::CursorStyle;
use crate::game::Game;
use crate::rules::Move;
use crate::text::Lang;

/// A move that those keys cannot play at all is missing.
pub(crate) fn fewest_keys(game: &Game, flipped: bool) -> HashMap<Move, usize> {
    let orientation = Orientation { flipped };
    let controls =
        Controls { orientation, cursor: CursorStyle::Pieces, locked: None, lang: Lang::En };
    let mut queue = VecDeque::from([(BoardInput::new(game), 1)]);
    let (mut seen, mut counts) = (HashSet::new(), HashMap::new());
    let moves = game.position().legal_moves().len();
    while let Some((before, keys)) = queue.pop_front().filter(|_| counts.len() < moves) {
        for key in Direction::ALL.map(Input::Go).into_iter().chain([Input::Choose]) {
            let mut input = before.clone();
            match input.handle(key, controls) {
                BoardResponse::Move(mv) => _ = counts.entry(mv).or_insert(keys),
                BoardResponse::Handled | BoardResponse::Holding if seen.insert(input.state()) => {
                    queue.push_back((input, keys + 1))
                }
                _ => {}
            }
        }
    }
    counts
}
