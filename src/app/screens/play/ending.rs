//! The choices after a game has ended, which the arrows go through in the key bar.

use std::time::Duration;

use crate::app::input::{Input, Key};

const CHOICES: &[Key] = &[Key::Char('n'), Key::Char('g'), Key::Char('v'), Key::Char('u'), Key::Esc];
const IN_TOURNAMENT: &[Key] = &[Key::Char('n'), Key::Char('v'), Key::Char('u'), Key::Esc];
/// An Enter that follows the last move so soon was meant for the board.
const STRAY_WITHIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub(super) struct Ending {
    choices: &'static [Key],
    selected: usize,
    stray_until: Duration,
}

impl Ending {
    pub(super) fn new(now: Duration, is_in_tournament: bool) -> Self {
        let choices = if is_in_tournament { IN_TOURNAMENT } else { CHOICES };
        Self { choices, selected: 0, stray_until: now + STRAY_WITHIN }
    }

    pub(super) const fn focus(self) -> Key {
        self.choices[self.selected]
    }

    /// Moves the selection, or gives the key that was chosen.
    pub(super) fn handle(&mut self, input: Input, now: Duration) -> Option<Key> {
        let way = match input {
            Input::Go(direction) => direction.way(),
            Input::Cycle(way) => way,
            Input::Choose if now >= self.stray_until => return Some(self.focus()),
            Input::Back => return Some(Key::Esc),
            _ => return None,
        };
        (self.selected, self.stray_until) = (way.round(self.selected, self.choices.len()), now);
        None
    }
}
