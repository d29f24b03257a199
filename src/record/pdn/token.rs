//! The smallest parts of a record.

use super::tag::Tag;
use crate::record::error::GameFault;
use crate::record::game_record::Mark;
use crate::rules::GameResult;

#[derive(Clone, Debug)]
pub(super) enum Token<'a> {
    Tag(Box<Tag<'a>>),
    Number(Number),
    /// Digits with neither a dot nor a move after them, such as a page number.
    Digits(&'a str),
    /// A move, or a slip that stands in a move's place: `c9-d4`, `Nf3`.
    Move(&'a str),
    /// It may stand for an unknown move.
    Dash,
    Word,
    Remark(Remark<'a>),
    Result(GameResult),
    /// The books' `X` after a winning move.
    Win,
    Error(Box<GameFault>),
    Nothing,
}

impl<'a> Token<'a> {
    pub(super) const fn as_move(&self) -> Option<&'a str> {
        if let Self::Move(text) = *self { Some(text) } else { None }
    }

    pub(super) const fn as_number(&self) -> Option<Number> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

/// A token, and the text after it.
pub(super) type Cut<'a> = (Token<'a>, &'a str);

/// A move number. With `is_reply` it is that of the second player's move: `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Number {
    pub(super) value: usize,
    pub(super) is_reply: bool,
}

impl Number {
    pub(super) const FIRST: Self = Self { value: 1, is_reply: false };

    /// The number so many plies later, or earlier.
    pub(super) const fn plus(self, plies: isize) -> Self {
        let ply = (2 * self.value + self.is_reply as usize).saturating_add_signed(plies);
        Self { value: ply / 2, is_reply: ply % 2 == 1 }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Remark<'a> {
    Mark(Mark),
    Comment(&'a str),
    /// With its parentheses, and the offset of the first.
    Variation(usize, &'a str),
}
