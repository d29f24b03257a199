//! The fewest arrows and Enters that play each move.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{BoardInput, Controls, Input, Orientation};
use crate::app::command::{Command, Direction};
use crate::app::settings::CursorStyle;
use crate::game::Game;
use crate::rules::Move;

/// A move that those keys cannot play at all is missing.
pub(crate) fn fewest_keys(game: &Game, flipped: bool) -> HashMap<Move, usize> {
    let orientation = Orientation { flipped };
    let controls = Controls { orientation, cursor: CursorStyle::Pieces, locked: None };
    let mut queue = VecDeque::from([(BoardInput::new(game), 1)]);
    let (mut seen, mut counts) = (HashSet::new(), HashMap::new());
    let moves = game.position().legal_moves().len();
    while let Some((before, keys)) = queue.pop_front().filter(|_| counts.len() < moves) {
        for command in Direction::ALL.map(Command::Go).into_iter().chain([Command::Choose]) {
            let mut input = before.clone();
            match input.handle(command, controls) {
                Ok(Input::Move { mv, .. }) => _ = counts.entry(mv).or_insert(keys),
                Ok(Input::Handled | Input::Holding) => {
                    let path = input.entry.path().to_vec();
                    if seen.insert((path, input.cursor, input.aim)) {
                        queue.push_back((input, keys + 1));
                    }
                }
                _ => {}
            }
        }
    }
    counts
}
