//! The one table of keys. It feeds input, the help and the key bar.

use super::command::{Command, Heading, Reply, Way};
use super::event::Key;
use crate::text::Lang;
use crate::text::keys::{self as text, Meaning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    /// The keys as they are shown, unless that is just the first one's letter.
    cap: Option<&'static str>,
    keys: &'static [(Key, Command)],
    pub(crate) meaning: Meaning,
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

    /// The same keys, as they are explained at some moment.
    const fn meaning(self, meaning: Meaning) -> Self {
        Self { meaning, ..self }
    }
}

/// Caps Lock does not get in the way.
pub(super) fn command(bindings: &[Binding], key: Key) -> Option<Command> {
    let key =
        if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
    let mut keys = bindings.iter().flat_map(|binding| binding.keys);
    keys.find(|(bound, _)| *bound == key).map(|&(_, command)| command)
}

const fn named(cap: &'static str, keys: &'static [(Key, Command)], meaning: Meaning) -> Binding {
    Binding { cap: Some(cap), keys, meaning }
}

const fn letter(keys: &'static [(Key, Command)], meaning: Meaning) -> Binding {
    Binding { cap: None, keys, meaning }
}

const ARROWS: &[(Key, Command)] = &[
    (Key::Arrow(Heading::Right), Command::Go(Heading::Right)),
    (Key::Arrow(Heading::Left), Command::Go(Heading::Left)),
    (Key::Char('l'), Command::Go(Heading::Right)),
    (Key::Char('h'), Command::Go(Heading::Left)),
    (Key::Arrow(Heading::Down), Command::Go(Heading::Down)),
    (Key::Arrow(Heading::Up), Command::Go(Heading::Up)),
    (Key::Char('j'), Command::Go(Heading::Down)),
    (Key::Char('k'), Command::Go(Heading::Up)),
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
pub(super) const TYPE: Binding = letter(&[(Key::Char('m'), Command::TypeMove)], text::TYPE);
pub(super) const UNDO: Binding = letter(&[(Key::Char('u'), Command::Undo)], text::UNDO);
pub(super) const REDO: Binding = letter(&[(Key::Char('r'), Command::Redo)], text::REDO);
pub(super) const HINT: Binding = letter(&[(Key::Char('i'), Command::Hint)], text::HINT);
pub(super) const FLIP: Binding = letter(&[(Key::Char('f'), Command::Flip)], text::FLIP);
pub(super) const PAUSE: Binding = letter(&[(Key::Char('p'), Command::Pause)], text::PAUSE);
pub(super) const DRAW: Binding = letter(&[(Key::Char('d'), Command::OfferDraw)], text::DRAW);
pub(super) const RESIGN: Binding = letter(&[(Key::Char('x'), Command::Resign)], text::RESIGN);
pub(super) const CLAIM: Binding = letter(&[(Key::Char('c'), Command::Claim)], text::CLAIM);
pub(super) const REMATCH: Binding = letter(&[(Key::Char('n'), Command::NewGame)], text::REMATCH);
pub(super) const REVIEW: Binding = letter(&[(Key::Char('v'), Command::Review)], text::REVIEW);
pub(super) const MENU: Binding = letter(&[(Key::Char('o'), Command::Menu)], text::MENU);
pub(super) const HELP: Binding = letter(&[(Key::Char('?'), Command::Help)], text::HELP);
pub(super) const QUIT: Binding = letter(&[(Key::Char('q'), Command::Quit)], text::QUIT);

pub(super) const STEP: Binding = named("←→", ARROWS, text::STEP);
pub(super) const ENDS: Binding = named("Home End", HOME_END, text::ENDS);
pub(super) const MISTAKE: Binding = NEXT.meaning(text::MISTAKE);
pub(super) const FIND_MISTAKES: Binding = REVIEW.meaning(text::FIND_MISTAKES);
pub(super) const PLAY_ON: Binding = letter(&[(Key::Char('p'), Command::PlayOn)], text::PLAY_ON);
pub(super) const COMMENT: Binding = letter(&[(Key::Char('c'), Command::Comment)], text::COMMENT);

pub(super) const CHANGE: Binding = named("←→", ARROWS.split_at(4).0, text::CHANGE);
pub(super) const SELECT: Binding = named("↑↓", ARROWS.split_at(4).1, text::SELECT);
pub(super) const SCROLL: Binding = SELECT.meaning(text::SCROLL);
pub(super) const PAGE: Binding = named("PgUp PgDn", PAGES, text::PAGE);
pub(super) const OPEN: Binding = PICK.meaning(text::OPEN);
pub(super) const CLOSE: Binding = BACK.meaning(text::CLOSE);
pub(super) const CONFIRM: Binding = PICK.meaning(text::CONFIRM);
pub(super) const CANCEL: Binding = BACK.meaning(text::CANCEL);
pub(super) const YES: Binding = letter(AGREE, text::YES);
pub(super) const NO: Binding = letter(&[(Key::Char('n'), Command::Answer(Reply::No))], text::NO);

pub(super) const AT_THE_TABLE: &[Binding] = &[
    CURSOR, PICK, NEXT, BACK, STOP, TYPE, UNDO, REDO, HINT, FLIP, PAUSE, DRAW, RESIGN, CLAIM,
    REMATCH, REVIEW, MENU, HELP, QUIT,
];
pub(super) const IN_A_REPLAY: &[Binding] =
    &[STEP, PAGE, ENDS, FIND_MISTAKES, MISTAKE, COMMENT, PLAY_ON, FLIP, CLOSE, MENU, HELP, QUIT];
pub(super) const IN_A_LIST: &[Binding] =
    &[SELECT, CHANGE, NEXT, PAGE, ENDS, OPEN, BACK, HELP, QUIT];
pub(super) const IN_A_DIALOG: &[Binding] =
    &[SELECT, CHANGE, NEXT, PAGE, ENDS, OPEN, CLOSE, MENU, HELP, QUIT];
/// Enter is not among them, so that a stray one decides nothing.
pub(super) const AT_A_QUESTION: &[Binding] = &[YES, NO, CANCEL, QUIT];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_on_one_screen() {
        for bindings in [AT_THE_TABLE, IN_A_REPLAY, IN_A_LIST, IN_A_DIALOG, AT_A_QUESTION] {
            for &(key, bound) in bindings.iter().flat_map(|binding| binding.keys) {
                assert_eq!(command(bindings, key), Some(bound), "{key:?}");
            }
        }
    }
}
