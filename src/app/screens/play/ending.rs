//! The choices after a game has ended, which the arrows go through in the key bar.

use std::time::Duration;

use super::commands::PlayCommand;
use crate::app::command::{Command, SharedCommand};
use crate::app::input::{Input, Key};

/// A command, with the key that also runs it.
type Choice = (Key, Command<PlayCommand>);

const ON: Choice = (Key::Char('n'), Command::Own(PlayCommand::NewGame));
const NEXT_PAIR: Choice = (Key::Char('g'), Command::Own(PlayCommand::NextPair));
const REVIEW: Choice = (Key::Char('v'), Command::Own(PlayCommand::Review));
const UNDO: Choice = (Key::Char('u'), Command::Own(PlayCommand::Undo));
const MENU: Choice = (Key::Esc, Command::Shared(SharedCommand::Menu));
/// An Enter that follows the last move so soon was meant for the board.
const STRAY_WITHIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    choices: &'static [Choice],
    selected: usize,
    stray_until: Duration,
}

impl Ending {
    pub(super) fn new(now: Duration, is_in_tournament: bool) -> Self {
        let choices: &[Choice] = match is_in_tournament {
            true => &[ON, REVIEW, UNDO, MENU],
            false => &[ON, NEXT_PAIR, REVIEW, UNDO, MENU],
        };
        Self { choices, selected: 0, stray_until: now + STRAY_WITHIN }
    }

    pub(super) const fn focus(self) -> Key {
        self.choices[self.selected].0
    }

    /// Moves the selection, or gives the command that was chosen.
    pub(super) fn handle(&mut self, input: Input, now: Duration) -> Option<Command<PlayCommand>> {
        let way = match input {
            Input::Go(direction) => direction.way(),
            Input::Cycle(way) => way,
            Input::Choose if now >= self.stray_until => return Some(self.choices[self.selected].1),
            Input::Back => return Some(Command::Shared(SharedCommand::Menu)),
            _ => return None,
        };
        (self.selected, self.stray_until) = (way.round(self.selected, self.choices.len()), now);
        None
    }
}
