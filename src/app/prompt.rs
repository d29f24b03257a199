//! A line that is being typed.

use super::command::Heading;
use super::event::Key;
use super::settings::Seat;
use crate::record::printable;
use crate::rules::Side;

/// Far above any name or path, and a bound on what a stray paste can cost.
const MOST_BYTES: usize = 4096;

#[derive(Clone, Debug)]
pub(crate) struct Prompt {
    pub(super) purpose: Purpose,
    /// The text on either side of the caret.
    pub(super) before: String,
    pub(super) after: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Move,
    /// A name for the games to come.
    Name(Seat),
    /// A name in the game on the table.
    Rename(Side),
    CopyName,
}

impl Prompt {
    pub(super) const fn new(purpose: Purpose, text: String) -> Self {
        Self { purpose, before: text, after: String::new() }
    }

    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub(super) fn edit(&mut self, key: Key) {
        match key {
            Key::Char(' ') => self.insert(" "),
            Key::Char(letter) => self.paste(&letter.to_string()),
            Key::Backspace => _ = self.before.pop(),
            Key::Delete => _ = self.take_next(),
            Key::ClearLine => self.before.clear(),
            Key::Arrow(Heading::Left) => {
                self.after = self.before.pop().into_iter().chain(self.after.chars()).collect();
            }
            Key::Arrow(Heading::Right) => {
                let next = self.take_next();
                self.before.extend(next);
            }
            Key::Home => (self.before, self.after) = (String::new(), self.text()),
            Key::End => *self = Self::new(self.purpose, self.text()),
            _ => {}
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.insert(&printable(text));
    }

    fn insert(&mut self, text: &str) {
        let room = MOST_BYTES.saturating_sub(self.before.len() + self.after.len());
        let fitting = text.char_indices().take_while(|&(at, _)| at < room);
        self.before.extend(fitting.map(|(_, letter)| letter));
    }

    fn take_next(&mut self) -> Option<char> {
        (!self.after.is_empty()).then(|| self.after.remove(0))
    }
}
