//! Cutting a text into tokens. Every step moves forward, whatever the text.

mod enclosed;
mod lines;

use self::enclosed::{comment, variation};
use super::closing;
use super::error::GameFault;
use super::game_text::Remark;
use super::tag::{self, Tag};
use super::words::{self, before, first_line, is_line_break, skip_spaces};
use crate::record::Mark;
use crate::record::notation::{is_dash, is_gap};
use crate::rules::GameResult;

/// Signs that judge a position or adorn the page, and change nothing.
const ORNAMENTS: &str = ".…+=#~_|>`±∓∞⩲⩱□•·†\"„”";

#[derive(Clone, Debug)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    /// The standard's `/FEN "…"/` command.
    Setup(&'a str),
    Number(usize),
    /// A move, or any other word that stands where one should.
    Move(&'a str),
    /// A dash in place of an unknown move.
    Dash,
    Remark(Remark<'a>),
    Result(GameResult),
    Fault(GameFault),
    Nothing,
}

/// How far the game being read has got, which decides what free text means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Title,
    Tags,
    Moves,
    /// On the line of the result, after it.
    Ended,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    source: &'a str,
    rest: &'a str,
    /// The space between the last token and the next.
    gap: &'a str,
    /// Up to this offset the text is known to be movetext, so that a line is judged only once.
    judged: usize,
}

/// A token, and the text after it.
type Cut<'a> = (Token<'a>, &'a str);

impl<'a> Lexer<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { source, rest: source.trim_start_matches(is_gap), gap: "\n", judged: 0 }
    }

    pub(super) const fn source(&self) -> &'a str {
        self.source
    }

    /// The offset of the next token.
    pub(super) const fn at(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    pub(super) fn starts_line(&self) -> bool {
        self.gap.contains(is_line_break)
    }

    pub(super) fn follows_blank_line(&self) -> bool {
        words::line_breaks(self.gap) > 1
    }

    pub(super) fn next(&mut self, stage: Stage) -> Option<Token<'a>> {
        let first = self.rest.chars().next()?;
        let may_close = stage == Stage::Ended || stage == Stage::Moves && first == '[';
        let (token, rest) = (may_close.then(|| self.late_result()).flatten())
            .or_else(|| self.free_text(first, stage))
            .or_else(|| self.heading(first, stage))
            .unwrap_or_else(|| self.token(first));
        self.rest = rest.trim_start_matches(is_gap);
        self.gap = before(rest, self.rest);
        Some(token)
    }

    fn token(&self, first: char) -> Cut<'a> {
        let text = self.rest;
        let after = &text[first.len_utf8()..];
        match first {
            '[' => bracket(text),
            '{' => comment(after),
            '(' => variation(text),
            ';' if !self.starts_line() && separates_moves(after) => (Token::Nothing, after),
            ';' => line_comment(after),
            '%' => (Token::Nothing, line_comment(after).1),
            '#' if self.starts_line() && !is_numbered_move(after) => {
                (Token::Nothing, line_comment(after).1)
            }
            '/' if after.starts_with('/') => line_comment(&after[1..]),
            '/' if after.starts_with("FEN") => setup(after),
            '/' if !after.starts_with('*') && separates_moves(after) => (Token::Nothing, after),
            '!' | '?' => mark(text),
            '‼' | '⁇' | '⁈' | '⁉' => (joined_mark(first), after),
            '+' | '-' if after.starts_with(':') && words::result(text).is_some() => word(text),
            '$' => glyph(after),
            '*' if after.starts_with('*') => (Token::Nothing, after.trim_start_matches('*')),
            // The bullet of a list.
            '*' if self.starts_line() && starts_with_move(after) => (Token::Nothing, after),
            // Old books mark a forced move so.
            '*' if self.gap.is_empty() && separates_moves(ornament(skip_spaces(after)).1) => {
                (Token::Nothing, after)
            }
            _ if is_dash(first) => dash(text),
            _ if ORNAMENTS.contains(first) => ornament(text),
            _ => word(text),
        }
    }
}

fn starts_with_move(text: &str) -> bool {
    words::skip_move(skip_spaces(text)).is_some()
}

fn is_numbered_move(text: &str) -> bool {
    words::move_number(text).is_some_and(|(_, rest)| starts_with_move(rest))
}

/// Whether the game goes on after a sign that could also have ended it, or begun a comment.
fn separates_moves(after: &str) -> bool {
    let next = after.trim_start_matches(is_gap);
    let is_result = words::result(next).is_some();
    is_result || words::move_number(next).map_or(starts_with_move(next), |(number, _)| number > 1)
}

fn word(text: &str) -> Cut<'_> {
    if let Some((result, rest)) = words::result(text) {
        return (Token::Result(result), rest);
    }
    if let Some(rest) = words::skip_date(text) {
        return (Token::Remark(Remark::Comment(before(text, rest))), rest);
    }
    if let Some((number, rest)) = words::move_number(text) {
        return (Token::Number(number), rest);
    }
    if let Some(rest) = words::skip_move(text) {
        return (Token::Move(before(text, rest)), rest);
    }
    let rest = text.trim_start_matches(|it| !is_gap(it) && !matches!(it, '{' | '(' | '['));
    let word = before(text, rest);
    (closing::result_in_words(word).map_or(Token::Move(word), Token::Result), rest)
}

fn dash(text: &str) -> Cut<'_> {
    let rest = text.trim_start_matches(is_dash);
    let is_rule = before(text, rest).chars().count() > 2;
    if is_rule || rest.starts_with(['+', '/']) { ornament(text) } else { (Token::Dash, rest) }
}

fn ornament(text: &str) -> Cut<'_> {
    let is_sign = |symbol| is_dash(symbol) || symbol == '/' || ORNAMENTS.contains(symbol);
    (Token::Nothing, text.trim_start_matches(is_sign))
}

fn mark(text: &str) -> Cut<'_> {
    let rest = text.trim_start_matches(['!', '?']);
    let signs = before(text, rest);
    let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == &signs[..signs.len().min(2)]);
    (mark.map_or(Token::Nothing, |mark| Token::Remark(Remark::Mark(mark))), rest)
}

/// Two signs that a word processor has made one.
const fn joined_mark(symbol: char) -> Token<'static> {
    Token::Remark(Remark::Mark(match symbol {
        '‼' => Mark::Brilliant,
        '⁇' => Mark::Blunder,
        '⁈' => Mark::Dubious,
        _ => Mark::Interesting,
    }))
}

fn glyph(text: &str) -> Cut<'_> {
    let rest = words::skip_digits(text);
    let index = before(text, rest).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let mark = index.and_then(|index| Mark::ALL.get(index));
    (mark.map_or(Token::Nothing, |&mark| Token::Remark(Remark::Mark(mark))), rest)
}

fn line_comment(text: &str) -> Cut<'_> {
    let line = first_line(text);
    (Token::Remark(Remark::Comment(line)), &text[line.len()..])
}

fn setup(text: &str) -> Cut<'_> {
    let end = |symbol| symbol == '/' || is_line_break(symbol);
    let (command, rest) = text.split_once(end).unwrap_or((text, ""));
    (Token::Setup(command.trim_start_matches("FEN").trim().trim_matches('"')), rest)
}

/// A tag, or else a result, a variation or a remark in square brackets.
fn bracket(text: &str) -> Cut<'_> {
    if let Some((tag, rest)) = tag::bracketed(text) {
        return (Token::Tag(tag), rest);
    }
    if let Some((result, rest)) = enclosed::last_result(&text[1..], ']') {
        return (Token::Result(result), rest);
    }
    let may_wrap = is_numbered_move(&text[1..]);
    let is_inside = |it| !matches!(it, '[' | ']') && (may_wrap || !is_line_break(it));
    let rest = text[1..].trim_start_matches(is_inside);
    match rest.strip_prefix(']') {
        Some(rest) => (Token::Remark(Remark::Comment(before(text, rest))), rest),
        None => (Token::Move(before(text, rest)), rest),
    }
}
