//! What can be open over a screen.

use std::path::PathBuf;

use super::command::{Command, Reply};
use super::disk::SavedGame;
use super::keys::{self, Binding};
use super::menu::Selection;
use super::page::TextPopup;
use super::text_input::TextInput;
use crate::text::Words;

pub(super) enum Dialog {
    /// The screen's menu.
    Menu(Selection),
    Text(TextPopup),
    Question(Question),
    Prompt(Prompt),
}

pub(super) struct Question {
    pub(super) subject: Subject,
    pub(super) text: String,
    /// What Enter would answer. It starts as no, so that a stray Enter decides nothing.
    pub(super) selected: Reply,
}

/// What a question is about.
pub(super) enum Subject {
    /// The screen gets the reply together with this command.
    Command(Command),
    Overwrite(SavedGame, PathBuf),
}

/// A line of text is asked for. The screen gets it together with `command`.
pub(super) struct Prompt {
    pub(super) command: Command,
    pub(super) label: Words,
    pub(super) input: TextInput,
}

impl Dialog {
    pub(super) const fn question(subject: Subject, text: String) -> Self {
        Self::Question(Question { subject, text, selected: Reply::No })
    }

    pub(super) fn prompt(command: Command, label: Words, text: &str) -> Self {
        Self::Prompt(Prompt { command, label, input: TextInput::new(text.to_owned()) })
    }
}

impl Question {
    pub(super) fn bindings() -> Vec<Binding> {
        use keys::{CANCEL, CONFIRM, NEXT, NO, QUIT, SELECT_ACROSS, YES};
        vec![
            YES.shown(0),
            NO.shown(0),
            SELECT_ACROSS.shown(2),
            CONFIRM.shown(1),
            NEXT,
            CANCEL,
            QUIT,
        ]
    }

    /// Gives the reply, once there is one.
    pub(super) fn handle(&mut self, command: Command) -> Option<Reply> {
        match command {
            Command::Answer(reply) => return Some(reply),
            Command::Choose => return Some(self.selected),
            Command::Back => return Some(Reply::No),
            Command::Go(direction) => {
                self.selected = direction.way().neighbour(&[Reply::Yes, Reply::No], self.selected);
            }
            Command::Cycle(way) => {
                self.selected = way.neighbour(&[Reply::Yes, Reply::No], self.selected);
            }
            _ => {}
        }
        None
    }
}
