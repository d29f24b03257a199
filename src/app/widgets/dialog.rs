//! What can be open over a screen.

use std::path::PathBuf;

use super::menu::Selection;
use super::text_input::TextInput;
use crate::app::input::{Binding, Direction, Input, Key, Reply, Way, keys};
use crate::app::tasks::SavedGame;
use crate::app::view::{PictureFormat, Snapshot, TextPopup};
use crate::club::name_key;
use crate::text::{Lang, Words, export, menus, storage};

pub(in crate::app) enum Dialog {
    /// The screen's menu.
    Menu(Selection<usize>),
    Text(TextPopup),
    Question(Question),
    Prompt(Prompt),
}

pub(in crate::app) struct Question {
    pub(in crate::app) subject: Subject,
    pub(in crate::app) text: String,
    /// What Enter would answer. It starts as no, so that a stray Enter decides nothing.
    pub(in crate::app) selected: Reply,
}

/// What a question or a prompt is about.
pub(in crate::app) enum Subject {
    /// The screen has asked, and gets the answer.
    Screen,
    Quit,
    /// Where to save a copy of this game.
    Copy(SavedGame),
    Overwrite(SavedGame, PathBuf),
    /// Where to save this picture.
    Picture(Box<Snapshot>),
}

/// A line of text is asked for.
pub(in crate::app) struct Prompt {
    pub(in crate::app) subject: Subject,
    pub(in crate::app) label: Words,
    pub(in crate::app) input: TextInput,
    /// Set where the arrows pick among names of people or of files.
    pub(in crate::app) names: Option<KnownNames>,
}

impl Dialog {
    pub(in crate::app) const fn question(subject: Subject, text: String) -> Self {
        Self::Question(Question { subject, text, selected: Reply::No })
    }

    pub(in crate::app) fn prompt(label: Words, text: &str) -> Self {
        let input = TextInput::new(text.to_owned());
        Self::Prompt(Prompt { subject: Subject::Screen, label, input, names: None })
    }

    /// Asks where to save a copy of this game, and suggests a name.
    pub(in crate::app) fn file_prompt(game: SavedGame, lang: Lang) -> Self {
        let input = TextInput::suggesting(storage::suggested_name(&game.record, lang));
        let (subject, label) = (Subject::Copy(game), storage::FILE_PROMPT);
        Self::Prompt(Prompt { subject, label, input, names: None })
    }

    /// Suggests a name, and offers it in each format that suits the picture.
    pub(in crate::app) fn picture_prompt(snapshot: Snapshot) -> Self {
        let Snapshot { record, lang, .. } = &snapshot;
        let stem = export::suggested_stem(record.as_ref(), *lang);
        let formats = PictureFormat::ALL.into_iter();
        let formats = formats.filter(|&format| format != PictureFormat::Gif || record.is_some());
        let all: Vec<_> = formats.map(|format| format!("{stem}.{}", format.ending())).collect();
        Self::Prompt(Prompt {
            subject: Subject::Picture(Box::new(snapshot)),
            label: export::PICTURE_PROMPT,
            input: TextInput::suggesting(all.first().cloned().unwrap_or_default()),
            names: Some(KnownNames { all: Some(all), prefix: String::new() }),
        })
    }

    pub(in crate::app) fn name_prompt(name: &str) -> Self {
        let (input, names) = (TextInput::new(name.to_owned()), Some(KnownNames::default()));
        Self::Prompt(Prompt { subject: Subject::Screen, label: menus::NAME_PROMPT, input, names })
    }
}

impl Prompt {
    pub(in crate::app) fn offered(&self) -> Vec<String> {
        self.names.iter().flat_map(KnownNames::offered).map(String::from).collect()
    }

    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        let pick = (!self.offered().is_empty()).then(|| keys::SELECT.shown(1));
        pick.into_iter().chain(keys::WHILE_TYPING).collect()
    }

    /// Edits the line, or picks one of the offered names.
    pub(in crate::app) fn on_key(&mut self, key: Key) {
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
    pub(in crate::app) fn bindings(&self) -> Vec<Binding> {
        use keys::{CANCEL, CONFIRM, NEXT, NO, QUIT, SELECT_ACROSS, YES};
        vec![
            YES.shown(0),
            NO.shown(0),
            SELECT_ACROSS.shown(2),
            CONFIRM.shown(1).decisive_if(self.selected == Reply::Yes),
            NEXT,
            CANCEL,
            QUIT,
        ]
    }

    /// The key of the reply that Enter would give.
    pub(in crate::app) const fn focus(&self) -> Key {
        match self.selected {
            Reply::Yes => keys::YES.key(),
            Reply::No => keys::NO.key(),
        }
    }

    /// Gives the reply, once there is one.
    pub(in crate::app) fn handle(&mut self, input: Input) -> Option<Reply> {
        match input {
            Input::Answer(reply) => return Some(reply),
            Input::Choose => return Some(self.selected),
            Input::Back => return Some(Reply::No),
            Input::Go(direction) => {
                self.selected = direction.way().neighbour(&[Reply::Yes, Reply::No], self.selected);
            }
            Input::Cycle(way) => {
                self.selected = way.neighbour(&[Reply::Yes, Reply::No], self.selected);
            }
            _ => {}
        }
        None
    }
}

/// The names from the saved games, offered while a name is being typed.
#[derive(Default)]
pub(in crate::app) struct KnownNames {
    /// It is `None` until the saved games have been read.
    all: Option<Vec<String>>,
    /// The key of what was last typed. Picking a name does not change it.
    prefix: String,
}

impl KnownNames {
    pub(in crate::app) const fn are_awaited(&self) -> bool {
        self.all.is_none()
    }

    pub(in crate::app) fn set(&mut self, names: Vec<String>) {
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
