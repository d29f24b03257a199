//! The keys. A screen's list of bindings feeds its input, its help and its key bar.

use super::command::{Command, Direction, Reply, Way};
use super::event::Key;
use crate::text::Lang;
use crate::text::keys::{self as text, Meaning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    /// The keys as they are shown, unless that is just the first one's letter.
    cap: Option<&'static str>,
    keys: &'static [(Key, Command)],
    pub(crate) meaning: Meaning,
    /// Set if the key bar shows it. A narrow bar drops the highest ranks first.
    pub(crate) rank: Option<u8>,
    /// Whether the keys after it may be a line of text.
    opens_line: bool,
}

impl Binding {
    pub(crate) fn cap(&self, lang: Lang) -> String {
        match (self.cap, self.keys) {
            (Some(cap), _) => cap.to_owned(),
            (None, [(_, Command::Answer(Reply::Yes)), ..]) => text::YES_KEY.of(lang).to_owned(),
            (None, [(Key::Char(letter), _), ..]) => letter.to_string(),
            (None, _) => String::new(),
        }
    }

    /// The key that a click on the binding stands for.
    pub(crate) fn key(&self) -> Option<Key> {
        self.keys.first().map(|&(key, _)| key)
    }

    pub(crate) fn command(&self) -> Option<Command> {
        self.keys.first().map(|&(_, command)| command)
    }

    /// The same keys, as they are explained at some moment.
    pub(super) const fn meaning(self, meaning: Meaning) -> Self {
        Self { meaning, ..self }
    }

    pub(super) const fn opening_line(self) -> Self {
        Self { opens_line: true, ..self }
    }

    /// Puts the binding in the key bar.
    pub(super) const fn shown(self, rank: u8) -> Self {
        self.shown_if(true, rank)
    }

    pub(super) const fn shown_if(self, is_useful: bool, rank: u8) -> Self {
        Self { rank: if is_useful { Some(rank) } else { None }, ..self }
    }
}

/// Neither Caps Lock nor a Cyrillic layout gets in the way.
pub(crate) fn command(bindings: &[Binding], key: Key) -> Option<Command> {
    let key = if let Key::Char(letter) = key { Key::Char(latin(letter)) } else { key };
    let mut keys = bindings.iter().flat_map(|binding| binding.keys);
    keys.find(|(bound, _)| *bound == key).map(|&(_, command)| command)
}

/// Whether a letter that means nothing comes before any key that could open a line of text.
pub(super) fn is_prose(keys: &[Key], bindings: &[Binding]) -> bool {
    let openers: Vec<_> = bindings.iter().copied().filter(|it| it.opens_line).collect();
    let mut before_line = keys.iter().take_while(|&&key| command(&openers, key).is_none());
    before_line.any(|&key| matches!(key, Key::Char(_)) && command(bindings, key).is_none())
}

/// The small Latin letter on the key that typed `letter`, by the Russian and Ukrainian layouts.
pub(crate) fn latin(letter: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьі";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnms";
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = CYRILLIC.chars().zip(LATIN.chars());
    keys.find(|&(cyrillic, _)| cyrillic == small).map_or(small, |(_, latin)| latin)
}

pub(super) const fn named(
    cap: &'static str,
    keys: &'static [(Key, Command)],
    meaning: Meaning,
) -> Binding {
    Binding { cap: Some(cap), keys, meaning, rank: None, opens_line: false }
}

pub(super) const fn letter(keys: &'static [(Key, Command)], meaning: Meaning) -> Binding {
    Binding { cap: None, keys, meaning, rank: None, opens_line: false }
}

const ARROWS: &[(Key, Command)] = &[
    (Key::Arrow(Direction::Right), Command::Go(Direction::Right)),
    (Key::Arrow(Direction::Left), Command::Go(Direction::Left)),
    (Key::Char('l'), Command::Go(Direction::Right)),
    (Key::Char('h'), Command::Go(Direction::Left)),
    (Key::Arrow(Direction::Down), Command::Go(Direction::Down)),
    (Key::Arrow(Direction::Up), Command::Go(Direction::Up)),
    (Key::Char('j'), Command::Go(Direction::Down)),
    (Key::Char('k'), Command::Go(Direction::Up)),
];
const CHOOSE: &[(Key, Command)] =
    &[(Key::Enter, Command::Choose), (Key::Char(' '), Command::Choose)];
const TABS: &[(Key, Command)] =
    &[(Key::Tab, Command::Cycle(Way::On)), (Key::BackTab, Command::Cycle(Way::Back))];
const PAGES: &[(Key, Command)] =
    &[(Key::PageDown, Command::Page(Way::On)), (Key::PageUp, Command::Page(Way::Back))];
const HOME_END: &[(Key, Command)] =
    &[(Key::End, Command::End(Way::On)), (Key::Home, Command::End(Way::Back))];
const ESCAPE: &[(Key, Command)] = &[(Key::Esc, Command::Back), (Key::Backspace, Command::Back)];
const AGREE: &[(Key, Command)] =
    &[(Key::Char('y'), Command::Answer(Reply::Yes)), (Key::Char('t'), Command::Answer(Reply::Yes))];

pub(super) const CURSOR: Binding = named("←↑↓→", ARROWS, text::CURSOR);
pub(super) const PICK: Binding = named("Enter", CHOOSE, text::PICK);
pub(super) const LAND: Binding = PICK.meaning(text::LAND);
pub(super) const NEXT: Binding = named("Tab", TABS, text::NEXT);
pub(super) const BACK: Binding = named("Esc", ESCAPE, text::BACK);
pub(super) const STOP: Binding = letter(&[(Key::Char('s'), Command::StopJumping)], text::STOP);
pub(super) const TYPE: Binding =
    letter(&[(Key::Char('m'), Command::TypeMove)], text::TYPE).opening_line();
pub(super) const UNDO: Binding = letter(&[(Key::Char('u'), Command::Undo)], text::UNDO);
pub(super) const REDO: Binding = letter(&[(Key::Char('r'), Command::Redo)], text::REDO);
pub(super) const HINT: Binding = letter(&[(Key::Char('i'), Command::Hint)], text::HINT);
pub(super) const FLIP: Binding = letter(&[(Key::Char('f'), Command::Flip)], text::FLIP);
pub(super) const REVIEW: Binding = letter(&[(Key::Char('v'), Command::Review)], text::REVIEW);
pub(super) const MENU: Binding = letter(&[(Key::Char('o'), Command::Menu)], text::MENU);
pub(super) const HELP: Binding = letter(&[(Key::Char('?'), Command::Help)], text::HELP);
pub(super) const QUIT: Binding = letter(&[(Key::Char('q'), Command::Quit)], text::QUIT);

pub(super) const STEP: Binding = named("←→", ARROWS, text::STEP);
pub(super) const ENDS: Binding = named("Home End", HOME_END, text::ENDS);

pub(super) const CHANGE: Binding = named("←→", ARROWS.split_at(4).0, text::CHANGE);
pub(super) const SELECT: Binding = named("↑↓", ARROWS.split_at(4).1, text::SELECT);
pub(super) const SELECT_ACROSS: Binding = STEP.meaning(text::SELECT);
pub(super) const SCROLL: Binding = SELECT.meaning(text::SCROLL);
pub(super) const LEAVE: Binding =
    named("←", &[(Key::Arrow(Direction::Left), Command::Back)], text::BACK);
pub(super) const PAGE: Binding = named("PgUp PgDn", PAGES, text::PAGE);
pub(super) const OPEN: Binding = PICK.meaning(text::OPEN);
pub(super) const CLOSE: Binding = BACK.meaning(text::CLOSE);
pub(super) const CONFIRM: Binding = PICK.meaning(text::CONFIRM);
pub(super) const CANCEL: Binding = BACK.meaning(text::CANCEL);
pub(super) const YES: Binding = letter(AGREE, text::YES);
pub(super) const NO: Binding = letter(&[(Key::Char('n'), Command::Answer(Reply::No))], text::NO);

/// Every other key goes into the line.
pub(super) const WHILE_TYPING: [Binding; 2] = [CONFIRM.shown(0), CANCEL.shown(0)];
