//! What can be open over a screen.

use std::path::PathBuf;

use super::event::Key;
use super::keys::Binding;
use super::menu::Item;
use super::settings::Seat;
use crate::record::printable;
use crate::rules::{RuleSet, Side};

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Menu { selected: Item },
    Sheet { sheet: Sheet, scroll: usize },
    Question(Question),
    Prompt(Prompt),
}

/// Something to read.
#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    Help(&'static [Binding]),
    Rules(RuleSet),
    Fen(String),
    Comment(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Resign(Side),
    /// This side offers the draw.
    Draw(Side),
    NewGame,
    Overwrite(PathBuf),
}

/// A line that is being typed.
#[derive(Clone, Debug)]
pub(crate) struct Prompt {
    pub(super) purpose: Purpose,
    pub(super) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Move,
    /// A name for the games to come.
    Name(Seat),
    /// A name in the game on the table.
    Rename(Side),
    CopyName,
}

impl Prompt {
    /// Far above any name or path, and a bound on what a stray paste can cost.
    const MOST_BYTES: usize = 4096;

    pub(super) fn edit(&mut self, key: Key) {
        match key {
            Key::Char(' ') => self.append(" "),
            Key::Char(letter) => self.paste(letter.encode_utf8(&mut [0; 4])),
            Key::Backspace => drop(self.text.pop()),
            Key::ClearLine => self.text.clear(),
            _ => {}
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.append(&printable(text));
    }

    fn append(&mut self, text: &str) {
        let room = Self::MOST_BYTES.saturating_sub(self.text.len());
        let fitting = text.char_indices().take_while(|&(at, _)| at < room);
        self.text.extend(fitting.map(|(_, letter)| letter));
    }
}
