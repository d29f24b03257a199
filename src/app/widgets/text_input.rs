//! A line that is being typed.

use tui_input::{Input, InputRequest};

use crate::app::input::{Direction, Key};
use crate::record::printable;

/// Far above any name or path, and a bound on what a stray paste can cost.
pub(in crate::app) const MOST_BYTES: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(in crate::app) struct TextInput {
    input: Input,
    /// A suggestion that has not been edited is replaced by whatever is typed.
    is_suggestion: bool,
}

impl TextInput {
    pub(in crate::app) fn new(text: String) -> Self {
        Self { input: Input::new(text), is_suggestion: false }
    }

    pub(in crate::app) fn suggesting(text: String) -> Self {
        Self { input: Input::new(text), is_suggestion: true }
    }

    pub(in crate::app) fn text(&self) -> &str {
        self.input.value()
    }

    /// What stands before the caret, and the rest.
    pub(in crate::app) fn halves(&self) -> (&str, &str) {
        let before = self.text().chars().take(self.input.cursor());
        self.text().split_at(before.map(char::len_utf8).sum())
    }

    pub(in crate::app) fn edit(&mut self, key: Key) {
        let request = match key {
            Key::Char(' ') => return self.insert(" "),
            Key::Char(letter) => return self.paste(&letter.to_string()),
            Key::Backspace => Some(InputRequest::DeletePrevChar),
            Key::Delete => Some(InputRequest::DeleteNextChar),
            Key::ClearLine => Some(InputRequest::DeleteFromStart),
            Key::Arrow(Direction::Left) => Some(InputRequest::GoToPrevChar),
            Key::Arrow(Direction::Right) => Some(InputRequest::GoToNextChar),
            Key::Home => Some(InputRequest::GoToStart),
            Key::End => Some(InputRequest::GoToEnd),
            _ => None,
        };
        request.and_then(|request| self.input.handle(request));
        self.is_suggestion = false;
    }

    pub(in crate::app) fn paste(&mut self, text: &str) {
        self.insert(&printable(text));
    }

    fn insert(&mut self, text: &str) {
        if self.is_suggestion {
            *self = Self::default();
        }
        let room = MOST_BYTES.saturating_sub(self.text().len());
        for (_, letter) in text.char_indices().take_while(|&(at, _)| at < room) {
            self.input.handle(InputRequest::InsertChar(letter));
        }
    }
}
