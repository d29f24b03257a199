//! The keys, and what they mean on every screen.

use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Arrow(Direction),
    Enter,
    Tab,
    BackTab,
    Esc,
    Backspace,
    Delete,
    ClearLine,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// Letters are bound in small Latin, so that Caps Lock and a Cyrillic layout make no difference.
    pub(in crate::app) fn normalised(self) -> Self {
        if let Self::Char(letter) = self { Self::Char(latin(letter)) } else { self }
    }
}

/// The small Latin letter on the key that typed `letter`, by the Russian and Ukrainian layouts.
pub(crate) fn latin(letter: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзфывапролдячсмитьі";
    const LATIN: &str = "qwertyuiopasdfghjklzxcvbnms";
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let mut keys = CYRILLIC.chars().zip(LATIN.chars());
    keys.find(|&(cyrillic, _)| cyrillic == small).map_or(small, |(_, latin)| latin)
}

/// A key or a click that moves about in a screen, or picks something there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Go(Direction),
    /// To the next legal choice, mistake or entry.
    Cycle(Way),
    /// The mouse wheel.
    Scroll(Way),
    Page(Way),
    End(Way),
    Choose,
    Back,
    Answer(Reply),
    /// A click on the line of a list, or on the position, with this index.
    Select(usize),
    /// A click on the row of a menu with this index. A value changes in the given way.
    Row(usize, Way),
    /// The mouse button has gone down on a square.
    Press(Square),
    Release(Square),
    TypeMove,
    StopJumping,
}

impl Input {
    /// What a key means wherever it is bound, unless a screen has a command of its own for it.
    pub(in crate::app) const fn of(key: Key) -> Option<Self> {
        Some(match key {
            Key::Arrow(direction) => Self::Go(direction),
            Key::Char('h') => Self::Go(Direction::Left),
            Key::Char('j') => Self::Go(Direction::Down),
            Key::Char('k') => Self::Go(Direction::Up),
            Key::Char('l') => Self::Go(Direction::Right),
            Key::Enter | Key::Char(' ') => Self::Choose,
            Key::Esc | Key::Backspace => Self::Back,
            Key::Tab => Self::Cycle(Way::On),
            Key::BackTab => Self::Cycle(Way::Back),
            Key::PageDown => Self::Page(Way::On),
            Key::PageUp => Self::Page(Way::Back),
            Key::End => Self::End(Way::On),
            Key::Home => Self::End(Way::Back),
            Key::Char('y' | 't') => Self::Answer(Reply::Yes),
            Key::Char('n') => Self::Answer(Reply::No),
            Key::Char('m') => Self::TypeMove,
            Key::Char('s') => Self::StopJumping,
            Key::Char(_) | Key::Delete | Key::ClearLine => return None,
        })
    }

    /// Where the input leads from `place` in a list that runs from 0 to `last`, if it moves along one.
    pub(crate) fn travel(self, place: usize, last: usize) -> Option<usize> {
        const PAGE: usize = 10;
        let (way, steps) = match self {
            Self::Go(direction) => (direction.way(), 1),
            Self::Cycle(way) | Self::Scroll(way) => (way, 1),
            Self::Page(way) => (way, PAGE),
            Self::End(way) => (way, usize::MAX),
            _ => return None,
        };
        Some(way.advance(place, steps).min(last))
    }
}

/// A direction on the screen, whichever way the board is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The step on the screen: rightward and upward.
    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, 1),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(crate) const fn way(self) -> Way {
        match self {
            Self::Up | Self::Left => Way::Back,
            Self::Down | Self::Right => Way::On,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Yes,
    No,
}

/// A direction along a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Back,
    On,
}

impl Way {
    /// The neighbour of `current`, going round. For what is not among `items`, it is an end.
    pub(crate) fn neighbour<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let place = items.iter().position(|&item| item == current).unwrap_or(items.len());
        items.get(self.round(place, items.len())).copied().unwrap_or(current)
    }

    /// The next of `count` places, going round.
    pub(crate) const fn round(self, place: usize, count: usize) -> usize {
        match self {
            Self::On if place + 1 < count => place + 1,
            Self::On => 0,
            Self::Back if place > 0 => place - 1,
            Self::Back => count.saturating_sub(1),
        }
    }

    const fn advance(self, place: usize, steps: usize) -> usize {
        match self {
            Self::Back => place.saturating_sub(steps),
            Self::On => place.saturating_add(steps),
        }
    }
}
