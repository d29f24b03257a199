//! What a key, a click or a menu entry asks for.

use crate::rules::RuleSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Go(Heading),
    /// To the next legal choice, mistake or entry.
    Cycle(Way),
    Page(Way),
    End(Way),
    Choose,
    Back,
    Answer(Reply),

    TypeMove,
    StopJumping,
    Undo,
    Redo,
    Hint,
    Flip,
    Pause,
    OfferDraw,
    Resign,
    Claim,
    NewGame,

    Review,
    PlayOn,
    Comment,
    SaveCopy,
    ShowFen,

    Play(RuleSet),
    Resume,
    PastGames,
    StartMenu,
    Rules(RuleSet),
    Menu,
    Help,
    Quit,
}

/// A direction on the screen, whichever way the board is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Up,
    Down,
    Left,
    Right,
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
    pub(super) fn neighbour<T: Copy + PartialEq>(self, items: &[T], current: T) -> T {
        let index = match (self, items.iter().position(|&item| item == current)) {
            (Self::On, Some(index)) => (index + 1) % items.len(),
            (Self::On, None) => 0,
            (Self::Back, Some(index @ 1..)) => index - 1,
            (Self::Back, _) => items.len().saturating_sub(1),
        };
        items.get(index).copied().unwrap_or(current)
    }

    const fn advance(self, place: usize, steps: usize) -> usize {
        match self {
            Self::Back => place.saturating_sub(steps),
            Self::On => place.saturating_add(steps),
        }
    }
}

impl Command {
    /// Where the command leads from `place` in something that runs from 0 to `last`, if it is one
    /// that travels.
    pub(super) fn travel(self, place: usize, last: usize) -> Option<usize> {
        const PAGE: usize = 10;
        let (way, steps) = match self {
            Self::Go(Heading::Up | Heading::Left) => (Way::Back, 1),
            Self::Go(Heading::Down | Heading::Right) => (Way::On, 1),
            Self::Cycle(way) => (way, 1),
            Self::Page(way) => (way, PAGE),
            Self::End(way) => (way, usize::MAX),
            _ => return None,
        };
        Some(way.advance(place, steps).min(last))
    }
}
