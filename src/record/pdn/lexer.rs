//! Cutting a text into tokens. Every step moves forward, whatever the text.

use super::enclosed;
use super::error::GameFault;
use super::shapes::{
    self, KING_LETTERS, WIN_LETTERS, before, first_line, is_line_break, skip_spaces,
};
use super::tag::{self, Tag};
use crate::record::Mark;
use crate::record::notation::{is_dash, is_gap};
use crate::rules::GameResult;

/// Signs that judge a position or adorn the page, and change nothing.
const ORNAMENTS: &str = ".…+=#~_|>`±∓∞⩲⩱□•·†\"„”";

#[derive(Clone, Debug)]
pub(super) enum Token<'a> {
    Tag(Box<Tag<'a>>),
    /// The standard's `/FEN "…"/` command.
    Setup(&'a str),
    Number(Number),
    /// A number with neither a dot nor a move after it, such as a page's.
    Count(usize),
    Move(&'a str),
    /// What stands where a move should, and is none: `c9-d4`, `Nf3`.
    Garbled(&'a str),
    /// A dash in place of an unknown move.
    Dash,
    /// A word of prose.
    Word,
    Remark(Remark<'a>),
    Result(GameResult),
    /// The books' `X` after a winning move.
    Win,
    Fault(Box<GameFault>),
    Nothing,
}

/// A move number. With `is_reply` it is that of the second player's move: `12...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Number {
    pub(super) value: usize,
    pub(super) is_reply: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Remark<'a> {
    Mark(Mark),
    Comment(&'a str),
    /// With its parentheses, and the offset of the first.
    Variation(usize, &'a str),
}

/// A token, and the text after it.
pub(super) type Cut<'a> = (Token<'a>, &'a str);

/// What stands before a token on its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum After {
    LineStart,
    Tag,
    Move,
    Prose,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lexer<'a> {
    /// The file, up to the end of the part that is read.
    source: &'a str,
    rest: &'a str,
    /// The space between the last token and the next.
    gap: &'a str,
    after: After,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { source, rest: source.trim_start_matches(is_gap), gap: "\n", after: After::LineStart }
    }

    /// A lexer for what stands between the parentheses of a variation of `source`.
    pub(super) fn inside(source: &'a str, at: usize, variation: &str) -> Self {
        let source = &source[..at + variation.len() - 1];
        Self {
            source,
            rest: source[at + 1..].trim_start_matches(is_gap),
            gap: "",
            after: After::Other,
        }
    }

    pub(super) const fn source(&self) -> &'a str {
        self.source
    }

    /// The offset of the next token.
    pub(super) const fn at(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    pub(super) fn starts_line(&self) -> bool {
        self.after == After::LineStart
    }

    pub(super) fn follows_blank_line(&self) -> bool {
        self.gap.len() > 1 && shapes::line_breaks(self.gap) > 1
    }

    fn token(&self, first: char) -> Cut<'a> {
        let text = self.rest;
        let after = &text[first.len_utf8()..];
        match first {
            _ if first.is_ascii_alphanumeric() => self.word(),
            '[' => enclosed::bracket(text, self.after),
            '{' => enclosed::comment(after),
            '(' => enclosed::variation(text, self.at(), self.after),
            ';' | '%' if self.after == After::Prose => (Token::Word, after),
            ';' if !self.starts_line() && separates_moves(after) => (Token::Nothing, after),
            ';' => line_comment(after),
            '%' => (Token::Nothing, line_comment(after).1),
            '#' if self.starts_line() && !is_numbered_move(after) => {
                (Token::Nothing, line_comment(after).1)
            }
            '/' if after.starts_with('/') => line_comment(&after[1..]),
            '/' if after.starts_with("FEN") => setup(after),
            '/' if !after.starts_with('*') && separates_moves(after) => (Token::Nothing, after),
            '!' | '?' | '‼' | '⁇' | '⁈' | '⁉' => mark(text),
            '+' | '-' if after.starts_with(':') && shapes::result(text).is_some() => self.word(),
            '$' => glyph(after),
            '*' if after.starts_with('*') => (Token::Nothing, after.trim_start_matches('*')),
            // The bullet of a list.
            '*' if self.starts_line()
                && (starts_with_move(after)
                    || skip_spaces(after).starts_with(char::is_alphabetic)) =>
            {
                (Token::Nothing, after)
            }
            // Old books mark a forced move so.
            '*' if self.gap.is_empty() && separates_moves(ornament(skip_spaces(after)).1) => {
                (Token::Nothing, after)
            }
            _ if is_dash(first) => dash(text),
            _ if ORNAMENTS.contains(first) => ornament(text),
            _ => self.word(),
        }
    }

    fn word(&self) -> Cut<'a> {
        let text = self.rest;
        // Most words are moves that begin with a square, which nothing else does.
        if matches!(text.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..])
            && let Some(rest) = shapes::skip_move(text)
        {
            return (Token::Move(before(text, rest)), rest);
        }
        if let Some((tag, rest)) = self.bare_tag() {
            return (Token::Tag(tag.into()), rest);
        }
        if let Some((result, rest)) = shapes::result(text) {
            return (Token::Result(result), rest);
        }
        if let Some(rest) = shapes::skip_date(text) {
            return (Token::Word, rest);
        }
        if let Some((value, rest)) = shapes::move_number(text) {
            let is_reply = skip_spaces(rest).starts_with(['.', '…']);
            return (Token::Number(Number { value, is_reply }), rest);
        }
        let mut starts = [text].into_iter().chain(text.strip_prefix(KING_LETTERS));
        if let Some((start, rest)) = starts.find_map(|it| Some((it, shapes::skip_move(it)?))) {
            return (Token::Move(before(start, rest)), rest);
        }
        if self.after == After::Move
            && let Some(cut) = letter_after_move(text)
        {
            return cut;
        }
        let rest = text.trim_start_matches(|it| !is_gap(it) && !matches!(it, '{' | '(' | '['));
        let word = before(text, rest);
        let token = match word.trim_end_matches(is_dash).parse::<u32>() {
            Ok(count) => Token::Count(count as usize),
            Err(_) if self.is_garbled_move(word) => Token::Garbled(word),
            Err(_) => Token::Word,
        };
        (token, rest)
    }

    /// Lists of pieces may follow a caption on its line. Other tags without brackets begin one.
    fn bare_tag(&self) -> Option<(Tag<'a>, &'a str)> {
        let text = Some(self.rest).filter(|text| text.starts_with(char::is_alphabetic))?;
        let label = text.trim_start_matches(char::is_alphabetic);
        match self.after {
            After::LineStart | After::Tag => tag::piece_lists(text).or_else(|| tag::bare(text)),
            _ => label.starts_with(':').then(|| tag::piece_lists(text))?,
        }
    }

    /// Among moves, all is a bad move that is not a word. A line begins with one only if it has a
    /// move's sign.
    fn is_garbled_move(&self, word: &str) -> bool {
        let has_sign = || word.trim_matches(shapes::is_sign).contains(shapes::is_sign);
        let has_digit = word.contains(char::is_numeric);
        let is_like_move =
            has_sign() && (has_digit || word.chars().count() == 5 && !word.is_ascii());
        match self.after {
            After::Prose => false,
            After::LineStart | After::Tag => is_like_move,
            After::Move | After::Other => {
                is_like_move || has_digit || !word.contains(char::is_alphabetic)
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let (token, rest) = self.token(self.rest.chars().next()?);
        self.rest = rest.trim_start_matches(is_gap);
        self.gap = before(rest, self.rest);
        self.after = match token {
            _ if self.gap.contains(is_line_break) => After::LineStart,
            Token::Tag(_) => After::Tag,
            Token::Move(_) => After::Move,
            Token::Word => After::Prose,
            Token::Nothing | Token::Remark(Remark::Mark(_)) if !self.starts_line() => self.after,
            Token::Number(_) => After::Other,
            _ if self.after == After::Prose => After::Prose,
            _ => After::Other,
        };
        Some(token)
    }
}

fn starts_with_move(text: &str) -> bool {
    shapes::skip_move(skip_spaces(text)).is_some()
}

pub(super) fn is_numbered_move(text: &str) -> bool {
    shapes::move_number(text)
        .is_some_and(|(_, rest)| starts_with_move(skip_spaces(rest).trim_start_matches(['.', '…'])))
}

/// Whether the game goes on after a sign that could also have ended it, or begun a comment.
pub(super) fn separates_moves(after: &str) -> bool {
    let next = after.trim_start_matches(is_gap);
    let is_result = shapes::result(next).is_some();
    is_result || shapes::move_number(next).map_or(starts_with_move(next), |(number, _)| number > 1)
}

/// The letter of a crowning, which the rules know of anyway, or that of a win.
fn letter_after_move(text: &str) -> Option<Cut<'_>> {
    let crowned = text.strip_prefix(KING_LETTERS);
    let won = crowned.unwrap_or(text).strip_prefix(WIN_LETTERS);
    let cut = won.map(|rest| (Token::Win, rest)).or(crowned.map(|rest| (Token::Nothing, rest)));
    cut.filter(|(_, rest)| shapes::ends_a_word(rest))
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

pub(super) fn mark(text: &str) -> Cut<'_> {
    let rest = text.trim_start_matches(['!', '?', '‼', '⁇', '⁈', '⁉']);
    let signs = match before(text, rest) {
        "‼" => "!!",
        "⁇" => "??",
        "⁈" => "?!",
        "⁉" => "!?",
        signs => signs.get(..2).unwrap_or(signs),
    };
    let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == signs);
    (mark.map_or(Token::Nothing, |mark| Token::Remark(Remark::Mark(mark))), rest)
}

fn glyph(text: &str) -> Cut<'_> {
    let rest = shapes::skip_digits(text);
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
