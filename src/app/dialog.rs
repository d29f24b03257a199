//! What can be open over a screen.

use std::path::PathBuf;

use super::command::{Command, Direction, Reply, Way};
use super::disk::SavedGame;
use super::event::Key;
use super::keys::{self, Binding};
use super::menu::Selection;
use super::page::TextPopup;
use super::text_input::TextInput;
use crate::club::name_key;
use crate::record::Record;
use crate::text::{Lang, Words, menus, storage};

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
    /// Set where the text is a person's name.
    pub(super) names: Option<KnownNames>,
}

impl Dialog {
    pub(super) const fn question(subject: Subject, text: String) -> Self {
        Self::Question(Question { subject, text, selected: Reply::No })
    }

    pub(super) fn prompt(command: Command, label: Words, text: &str) -> Self {
        Self::Prompt(Prompt { command, label, input: TextInput::new(text.to_owned()), names: None })
    }

    /// Asks where to save a copy of this game, and suggests a name.
    pub(super) fn file_prompt(record: &Record, lang: Lang) -> Self {
        let input = TextInput::suggesting(storage::suggested_name(record, lang));
        let (command, label) = (Command::SaveCopy, storage::FILE_PROMPT);
        Self::Prompt(Prompt { command, label, input, names: None })
    }

    pub(super) fn name_prompt(command: Command, name: &str) -> Self {
        let (input, names) = (TextInput::new(name.to_owned()), Some(KnownNames::default()));
        Self::Prompt(Prompt { command, label: menus::NAME_PROMPT, input, names })
    }
}

impl Prompt {
    pub(super) fn offered(&self) -> Vec<String> {
        self.names.iter().flat_map(KnownNames::offered).map(String::from).collect()
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let pick = (!self.offered().is_empty()).then(|| keys::SELECT.shown(1));
        pick.into_iter().chain(keys::WHILE_TYPING).collect()
    }

    /// Edits the line, or picks one of the offered names.
    pub(super) fn on_key(&mut self, key: Key) {
        let way = match key {
            Key::Arrow(Direction::Down) | Key::Tab => Some(Way::On),
            Key::Arrow(Direction::Up) | Key::BackTab => Some(Way::Back),
            _ => None,
        };
        match (&mut self.names, way) {
            (Some(names), Some(way)) => {
                self.input = TextInput::new(names.neighbour(way, self.input.text()).to_owned());
            }
            (names, _) => {
                self.input.edit(key);
                names.iter_mut().for_each(|names| names.narrow_to(self.input.text()));
            }
        }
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

/// The names from the saved games, offered while a name is being typed.
#[derive(Default)]
pub(super) struct KnownNames {
    /// It is `None` until the saved games have been read.
    all: Option<Vec<String>>,
    /// The key of what was last typed. Picking a name does not change it.
    prefix: String,
}

impl KnownNames {
    pub(super) const fn are_awaited(&self) -> bool {
        self.all.is_none()
    }

    pub(super) fn set(&mut self, names: Vec<String>) {
        self.all = Some(names);
    }

    fn narrow_to(&mut self, typed: &str) {
        self.prefix = name_key(typed);
    }

    fn offered(&self) -> Vec<&str> {
        const MOST: usize = 50;
        let names = self.all.iter().flatten().map(String::as_str);
        names.filter(|name| name_key(name).starts_with(&self.prefix)).take(MOST).collect()
    }

    /// The offered name beside `current`, or `current` if none is offered.
    fn neighbour<'a>(&'a self, way: Way, current: &'a str) -> &'a str {
        way.neighbour(&self.offered(), current)
    }
}
