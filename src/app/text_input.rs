//! A line that is being typed.

use super::command::Direction;
use super::event::Key;
use crate::record::printable;

/// Far above any name or path, and a bound on what a stray paste can cost.
pub(super) const MOST_BYTES: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(super) struct TextInput {
    text: String,
    /// The byte at which the caret stands.
    caret: usize,
    /// Until it is edited, the text gives way to whatever is typed.
    is_suggestion: bool,
}

impl TextInput {
    pub(super) const fn new(text: String) -> Self {
        Self { caret: text.len(), text, is_suggestion: false }
    }

    pub(super) const fn suggesting(text: String) -> Self {
        Self { caret: text.len(), text, is_suggestion: true }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// What stands before the caret, and the rest.
    pub(super) fn halves(&self) -> (&str, &str) {
        self.text.split_at(self.caret)
    }

    pub(super) fn edit(&mut self, key: Key) {
        let (before, after) = self.halves();
        let previous = self.caret - before.chars().next_back().map_or(0, char::len_utf8);
        let next = self.caret + after.chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Char(' ') => self.insert(" "),
            Key::Char(letter) => self.paste(&letter.to_string()),
            Key::Backspace => self.remove(previous, self.caret),
            Key::Delete => self.remove(self.caret, next),
            Key::ClearLine => self.remove(0, self.caret),
            Key::Arrow(Direction::Left) => self.caret = previous,
            Key::Arrow(Direction::Right) => self.caret = next,
            Key::Home => self.caret = 0,
            Key::End => self.caret = self.text.len(),
            _ => {}
        }
        self.is_suggestion = false;
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.insert(&printable(text));
    }

    fn insert(&mut self, text: &str) {
        if self.is_suggestion {
            *self = Self::default();
        }
        let room = MOST_BYTES.saturating_sub(self.text.len());
        let fitting = text.char_indices().take_while(|&(at, _)| at < room);
        let fitting: String = fitting.map(|(_, letter)| letter).collect();
        self.text.insert_str(self.caret, &fitting);
        self.caret += fitting.len();
    }

    fn remove(&mut self, from: usize, to: usize) {
        self.text.replace_range(from..to, "");
        self.caret = from;
    }
}
