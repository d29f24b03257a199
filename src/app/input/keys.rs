//! The keys that a screen declares. The one list feeds its input, its help and its key bar.

use super::meaning::{Direction, Key};
use crate::rules::Variant;
use crate::text::keys::{self as text, Meaning};
use crate::text::{Lang, Words};

/// Some keys that work at the moment, and how they are explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    /// The keys as they are shown, unless that is just the first one's letter.
    cap: Option<&'static str>,
    keys: &'static [Key],
    pub(crate) meaning: Meaning,
    /// Set if the key bar shows it. A narrow bar drops the highest ranks first.
    pub(crate) rank: Option<u8>,
    /// Whether the keys after it may be a line of text.
    pub(crate) opens_line: bool,
    /// Whether it can end a game without another key, which a pasted letter must not do.
    pub(in crate::app) is_decisive: bool,
}

impl Binding {
    pub(crate) fn cap(&self, lang: Lang) -> String {
        match (self.cap, self.keys) {
            (Some(cap), _) => cap.to_owned(),
            (None, AGREE) => text::YES_KEY.of(lang).to_owned(),
            (None, [Key::Char(letter), ..]) => letter.to_string(),
            (None, _) => String::new(),
        }
    }

    /// The key that a click on the binding stands for.
    pub(crate) const fn key(&self) -> Key {
        self.keys[0]
    }

    pub(crate) fn has(&self, key: Key) -> bool {
        self.keys.contains(&key.normalised())
    }

    pub(in crate::app) const fn decisive_if(self, is_decisive: bool) -> Self {
        Self { is_decisive, ..self }
    }

    /// The same keys, as they are explained at some moment.
    pub(in crate::app) const fn meaning(self, meaning: Meaning) -> Self {
        Self { meaning, ..self }
    }

    pub(in crate::app) const fn opening_line(self) -> Self {
        Self { opens_line: true, ..self }
    }

    /// Puts the binding in the key bar.
    pub(in crate::app) const fn shown(self, rank: u8) -> Self {
        self.shown_if(true, rank)
    }

    pub(in crate::app) const fn shown_if(self, is_useful: bool, rank: u8) -> Self {
        Self { rank: if is_useful { Some(rank) } else { None }, ..self }
    }
}

/// Every key that works on a screen, in the order of the help and the key bar.
pub(crate) struct Keymap<Own> {
    pub(in crate::app) bindings: Vec<Binding>,
    commands: Vec<(Binding, Own)>,
    pub(in crate::app) legend: Option<Legend>,
}

/// What the help says of a board, beside the keys.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Legend {
    pub(in crate::app) rules: Variant,
    /// What the mouse does.
    pub(in crate::app) mouse: Words,
}

impl<Own: Copy> Keymap<Own> {
    /// With keys that mean what they do on every screen.
    pub(in crate::app) const fn new(bindings: Vec<Binding>) -> Self {
        Self { bindings, commands: Vec::new(), legend: None }
    }

    /// Adds more such keys.
    pub(in crate::app) fn with(mut self, bindings: &[Binding]) -> Self {
        self.bindings.extend(bindings);
        self
    }

    /// Adds a key that runs one of the screen's own commands.
    pub(in crate::app) fn bind(self, binding: Binding, command: Own) -> Self {
        self.bind_if(true, binding, command)
    }

    pub(in crate::app) fn bind_if(
        mut self,
        is_offered: bool,
        binding: Binding,
        command: Own,
    ) -> Self {
        if is_offered {
            self.bindings.push(binding);
            self.commands.push((binding, command));
        }
        self
    }

    pub(in crate::app) fn legend(self, rules: Variant, mouse: Words) -> Self {
        Self { legend: Some(Legend { rules, mouse }), ..self }
    }

    pub(in crate::app) fn command(&self, key: Key) -> Option<Own> {
        self.commands.iter().find(|(binding, _)| binding.has(key)).map(|&(_, command)| command)
    }
}

/// Whether a letter that means nothing comes before any key that could open a line of text.
pub(in crate::app) fn is_prose(keys: &[Key], bindings: &[Binding]) -> bool {
    let opens_line = |key| bindings.iter().any(|it| it.opens_line && it.has(key));
    let mut before_line = keys.iter().take_while(|&&key| !opens_line(key));
    before_line.any(|&key| matches!(key, Key::Char(_)) && !bindings.iter().any(|it| it.has(key)))
}

const fn named(cap: &'static str, keys: &'static [Key], meaning: Meaning) -> Binding {
    Binding { cap: Some(cap), ..letter(keys, meaning) }
}

/// The first of the keys must be a letter.
pub(in crate::app) const fn letter(keys: &'static [Key], meaning: Meaning) -> Binding {
    Binding { cap: None, keys, meaning, rank: None, opens_line: false, is_decisive: false }
}

const ARROWS: &[Key] = &[
    Key::Arrow(Direction::Right),
    Key::Arrow(Direction::Left),
    Key::Char('l'),
    Key::Char('h'),
    Key::Arrow(Direction::Down),
    Key::Arrow(Direction::Up),
    Key::Char('j'),
    Key::Char('k'),
];
const AGREE: &[Key] = &[Key::Char('y'), Key::Char('t')];

pub(in crate::app) const CURSOR: Binding = named("←↑↓→", ARROWS, text::CURSOR);
pub(in crate::app) const PICK: Binding = named("Enter", &[Key::Enter, Key::Char(' ')], text::PICK);
pub(in crate::app) const LAND: Binding = PICK.meaning(text::LAND);
pub(in crate::app) const NEXT: Binding = named("Tab", &[Key::Tab, Key::BackTab], text::NEXT);
pub(in crate::app) const BACK: Binding = named("Esc", &[Key::Esc, Key::Backspace], text::BACK);
pub(in crate::app) const STOP: Binding = letter(&[Key::Char('s')], text::STOP);
pub(in crate::app) const TYPE: Binding = letter(&[Key::Char('m')], text::TYPE).opening_line();
pub(in crate::app) const UNDO: Binding = letter(&[Key::Char('u')], text::UNDO);
pub(in crate::app) const REDO: Binding = letter(&[Key::Char('r')], text::REDO);
pub(in crate::app) const HINT: Binding = letter(&[Key::Char('i')], text::HINT);
pub(in crate::app) const FLIP: Binding = letter(&[Key::Char('f')], text::FLIP);
pub(in crate::app) const REVIEW: Binding = letter(&[Key::Char('v')], text::REVIEW);
pub(in crate::app) const MENU: Binding = letter(&[Key::Char('o')], text::MENU);
/// Where Esc has nothing to go back from.
pub(in crate::app) const ESCAPE_MENU: Binding =
    named("Esc", &[Key::Esc, Key::Char('o')], text::ESCAPE_MENU);
pub(in crate::app) const BACKSPACE: Binding = named("Backspace", &[Key::Backspace], text::LEAVE);
pub(in crate::app) const HELP: Binding = letter(&[Key::Char('?')], text::HELP);
pub(in crate::app) const QUIT: Binding = letter(&[Key::Char('q')], text::QUIT);

pub(in crate::app) const STEP: Binding = named("←→", ARROWS, text::STEP);
pub(in crate::app) const ENDS: Binding = named("Home End", &[Key::End, Key::Home], text::ENDS);

pub(in crate::app) const CHANGE: Binding = named("←→", ARROWS.split_at(4).0, text::CHANGE);
pub(in crate::app) const SELECT: Binding = named("↑↓", ARROWS.split_at(4).1, text::SELECT);
pub(in crate::app) const SELECT_ACROSS: Binding = STEP.meaning(text::SELECT);
pub(in crate::app) const SCROLL: Binding = SELECT.meaning(text::SCROLL);
pub(in crate::app) const LEAVE: Binding = named("←", &[Key::Arrow(Direction::Left)], text::BACK);
pub(in crate::app) const PAGE: Binding =
    named("PgUp PgDn", &[Key::PageDown, Key::PageUp], text::PAGE);
pub(in crate::app) const OPEN: Binding = PICK.meaning(text::OPEN);
pub(in crate::app) const CLOSE: Binding = BACK.meaning(text::CLOSE);
pub(in crate::app) const CONFIRM: Binding = PICK.meaning(text::CONFIRM);
pub(in crate::app) const CANCEL: Binding = BACK.meaning(text::CANCEL);
pub(in crate::app) const YES: Binding = letter(AGREE, text::YES).decisive_if(true);
pub(in crate::app) const NO: Binding = letter(&[Key::Char('n')], text::NO);

/// Every other key goes into the line.
pub(in crate::app) const WHILE_TYPING: [Binding; 2] = [CONFIRM.shown(0), CANCEL.shown(0)];
