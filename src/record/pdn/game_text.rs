//! A game as it is written, before the rules have been asked about it.

use super::ending::Stated;
use super::passage::{Passage, Run};
use super::shapes::line_breaks;
use super::tag::{self, Tag};
use super::token::Token;
use crate::record::error::{ErrorAt, GameFault};
use crate::rules::Variant;

/// One game of a [`RecordFile`](crate::record::RecordFile), found but not yet replayed.
#[derive(Clone, Debug, Default)]
pub struct GameText<'a> {
    /// The whole file. Every place in it is a byte offset, until a message needs its line.
    pub(super) source: &'a str,
    pub(super) number: usize,
    /// The offset at which the game begins, and the lines above it.
    pub(super) start: (usize, usize),
    /// Their values are printable.
    pub(super) tags: Vec<(usize, Tag<'a>)>,
    /// Its runs and prose, and the error in the text at which they end.
    pub(super) passages: Vec<Passage<'a>>,
    /// The results that follow the moves.
    pub(super) ends: Vec<(usize, Stated)>,
    /// The rules that the caller gives for a game that names none.
    pub(super) given_rules: Option<Variant>,
    /// The rules to try first, if the squares are numbered.
    pub(super) likeliest_rules: Option<Variant>,
}

impl<'a> GameText<'a> {
    /// The game's place in the file, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// Whether a result or `*` follows the moves, as it does unless the text was cut short.
    pub(crate) const fn is_terminated(&self) -> bool {
        !self.ends.is_empty()
    }

    /// The moves that stand in lines of moves.
    pub(super) fn moves(&self) -> impl Iterator<Item = &'a str> {
        let runs = self.passages.iter().filter_map(Passage::run);
        runs.filter(|run| run.is_line_of_moves()).flat_map(Run::moves)
    }

    pub(super) fn has_moves_among_words(&self) -> bool {
        self.passages.iter().filter_map(Passage::run).any(|run| !run.is_line_of_moves())
    }

    /// Whether the last line of moves ends in the mark of a win.
    pub(super) fn ends_in_win(&self) -> bool {
        let last = self.passages.iter().filter_map(Passage::run).rfind(|it| it.is_line_of_moves());
        let tokens = last.into_iter().filter(|run| run.ends_line).flat_map(|run| &run.tokens).rev();
        tokens.take_while(|(_, it)| it.as_move().is_none()).any(|(_, it)| matches!(it, Token::Win))
    }

    /// The tags of this name that say something, with their offsets.
    pub(super) fn values(&self, name: &str) -> impl Iterator<Item = (usize, &str)> {
        let named = self.tags.iter().filter(move |(_, tag)| tag.name.eq_ignore_ascii_case(name));
        let known = named.filter(|(_, tag)| !tag::is_unknown(tag.name, &tag.value));
        known.map(|(at, tag)| (*at, tag.value.trim()))
    }

    pub(super) fn value(&self, name: &str) -> Option<&str> {
        self.values(name).next().map(|(_, value)| value)
    }

    /// The value of a tag that decides how the game is read, so that a second one is an error.
    pub(super) fn only_value(&self, name: &'static str) -> Result<Option<(usize, &str)>, ErrorAt> {
        let mut values = self.values(name);
        let Some(first) = values.next() else { return Ok(None) };
        match values.find(|(_, other)| !first.1.eq_ignore_ascii_case(other)) {
            Some((at, _)) => Err(ErrorAt::new(at, GameFault::TagTwice(name))),
            None => Ok(Some(first)),
        }
    }

    pub(super) fn line_of(&self, at: usize) -> usize {
        let (start, lines_above) = self.start;
        lines_above + line_breaks(self.source.get(start..at).unwrap_or_default()) + 1
    }
}
