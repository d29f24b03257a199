//! Cutting a text into tokens. Every step moves forward, whatever the text.

use super::enclosed;
use super::shapes::{
    self, before, first_line, is_line_break, is_sign, moves_go_on, skip_spaces, starts_with_move,
};
use super::tag::{self, Form, Tag};
use super::token::{Cut, Number, Remark, Token};
use crate::record::game_record::Mark;
use crate::record::notation::{is_dash, is_gap};

/// Signs that judge a position or adorn the page, and change nothing.
const ORNAMENTS: &str = ".…+=#~_|>`±∓∞⩲⩱□•·†\"„”";
/// The letters that mark a king or a crowning. The last two are Cyrillic.
const KING_LETTERS: [char; 6] = ['D', 'd', 'K', 'k', 'Д', 'К'];
/// The letters that mark a win. The last two are Cyrillic.
const WIN_LETTERS: [char; 5] = ['X', 'x', '×', 'Х', 'х'];
const MARKS: [char; 6] = ['!', '?', '‼', '⁇', '⁈', '⁉'];

/// A token with its place.
pub(super) struct Lexeme<'a> {
    pub(super) token: Token<'a>,
    pub(super) at: usize,
    pub(super) gap: Gap,
}

/// What parts a token from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    Space,
    NewLine,
    BlankLine,
}

/// What stands before a token on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    LineStart,
    Tag,
    Move,
    Prose,
    Other,
}

pub(super) struct Lexer<'a> {
    /// The file, up to the end of the part that is read.
    source: &'a str,
    rest: &'a str,
    /// The space between the last token and the next.
    space: &'a str,
    after: After,
}

impl<'a> Lexer<'a> {
    /// Reads `source` from an offset on.
    pub(super) fn new(source: &'a str, at: usize) -> Self {
        let after = if at == 0 { After::LineStart } else { After::Other };
        Self { source, rest: source[at..].trim_start_matches(is_gap), space: "", after }
    }

    fn token(&self, first: char, at: usize) -> Cut<'a> {
        let text = self.rest;
        let next = &text[first.len_utf8()..];
        let (starts_line, in_prose) = (self.after == After::LineStart, self.after == After::Prose);
        let is_bullet =
            || starts_with_move(next) || skip_spaces(next).starts_with(char::is_alphabetic);
        match first {
            _ if first.is_ascii_alphanumeric() => self.word(),
            '[' => enclosed::bracket(text, in_prose),
            '{' => enclosed::comment(next),
            '(' => self.sign_in_parentheses(next).unwrap_or_else(|| match in_prose {
                true => enclosed::aside(text),
                false => enclosed::variation(text, at),
            }),
            ';' | '%' if in_prose => (Token::Word, next),
            ';' if !starts_line && moves_go_on(next) => (Token::Nothing, next),
            ';' => line_comment(next),
            '%' => (Token::Nothing, line_comment(next).1),
            '#' if starts_line && !shapes::is_numbered_move(next) => {
                (Token::Nothing, line_comment(next).1)
            }
            '/' if next.starts_with('/') => line_comment(&next[1..]),
            '/' if next.starts_with("FEN") => setup(next),
            '/' if !next.starts_with('*') && moves_go_on(next) => (Token::Nothing, next),
            '+' | '-' if next.starts_with(':') && shapes::result(text).is_some() => self.word(),
            '$' => glyph(next),
            '*' if next.starts_with('*') => (Token::Nothing, next.trim_start_matches('*')),
            '*' if starts_line && is_bullet() => (Token::Nothing, next),
            // Old books mark a forced move so.
            '*' if self.after == After::Move && self.space.is_empty() => {
                if next.trim_start().is_empty() { self.word() } else { (Token::Nothing, next) }
            }
            _ if MARKS.contains(&first) => mark(text),
            _ if is_dash(first) => self.letter_after_move().unwrap_or_else(|| dash(text)),
            _ if ORNAMENTS.contains(first) => ornament(text),
            _ => self.word(),
        }
    }

    fn word(&self) -> Cut<'a> {
        let text = self.rest;
        let as_move = |text| shapes::skip_move(text).map(|it| (Token::Move(before(text, it)), it));
        // Most words are moves that begin with a square, which nothing else does.
        let starts_with_square = matches!(text.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..]);
        (starts_with_square.then(|| as_move(text)).flatten())
            .or_else(|| self.loose_tag().map(|(tag, rest)| (Token::Tag(tag.into()), rest)))
            .or_else(|| shapes::result(text).map(|(result, rest)| (Token::Result(result), rest)))
            .or_else(|| shapes::skip_date(text).map(|rest| (Token::Word, rest)))
            .or_else(|| self.number())
            .or_else(|| as_move(text).or_else(|| as_move(text.strip_prefix(KING_LETTERS)?)))
            .or_else(|| self.letter_after_move())
            .unwrap_or_else(|| self.other_word())
    }

    fn number(&self) -> Option<Cut<'a>> {
        let (value, rest) = shapes::move_number(self.rest)?;
        let is_reply = skip_spaces(rest).starts_with(['.', '…']);
        // A sentence may end in a year, or in the word I.
        let is_plain = value < 1000 && self.rest.starts_with(|it: char| it.is_ascii_digit());
        let is_word = self.after == After::Prose && !is_plain;
        Some((if is_word { Token::Word } else { Token::Number(Number { value, is_reply }) }, rest))
    }

    /// Lists of pieces may follow a caption on its line. Other tags without brackets begin a line.
    fn loose_tag(&self) -> Option<(Tag<'a>, &'a str)> {
        let text = Some(self.rest).filter(|text| text.starts_with(char::is_alphabetic))?;
        let label = text.trim_start_matches(char::is_alphabetic);
        match self.after {
            After::LineStart | After::Tag => tag::piece_lists(text).or_else(|| tag::bare(text)),
            _ => label.starts_with(':').then(|| tag::piece_lists(text))?,
        }
    }

    /// The letter of a win, of a crowning, or of a footnote as in `2-7---A`.
    fn letter_after_move(&self) -> Option<Cut<'a>> {
        let text = Some(self.rest).filter(|_| self.after == After::Move)?;
        let crowned = text.strip_prefix(KING_LETTERS);
        let won = crowned.unwrap_or(text).strip_prefix(WIN_LETTERS);
        let footnote = || {
            let letter = text.trim_start_matches(is_dash);
            let rest = letter.strip_prefix(char::is_alphabetic)?;
            // After Z come AA and BB.
            let rest = rest.strip_prefix(|it: char| it.is_ascii_uppercase()).unwrap_or(rest);
            (self.space.is_empty() || moves_go_on(rest))
                .then(|| (Token::Remark(Remark::Comment(before(letter, rest))), rest))
        };
        let cut = won.map(|rest| (Token::Win, rest)).or(crowned.map(|rest| (Token::Nothing, rest)));
        cut.or_else(footnote).filter(|(_, rest)| shapes::ends_a_word(rest))
    }

    /// A mark or a crowning, from after its `(`.
    fn sign_in_parentheses(&self, text: &'a str) -> Option<Cut<'a>> {
        let crowning = text.strip_prefix(KING_LETTERS).filter(|_| self.after == After::Move);
        let (sign, rest) = crowning.map_or_else(|| mark(text), |rest| (Token::Nothing, rest));
        Some((sign, rest.strip_prefix(')')?))
    }

    /// A word, a number, or a slip that looks enough like a move for its place.
    fn other_word(&self) -> Cut<'a> {
        let rest = self.rest.trim_start_matches(|it| !is_gap(it) && !matches!(it, '{' | '(' | '['));
        let word = before(self.rest, rest);
        let has_digit = word.contains(char::is_numeric);
        let is_like_move = word.trim_matches(is_sign).contains(is_sign)
            && (has_digit || word.chars().count() == 5 && !word.is_ascii());
        let is_slip = match self.after {
            After::Prose => false,
            After::LineStart | After::Tag => is_like_move,
            After::Move | After::Other => {
                let is_like_square =
                    word.starts_with(char::is_alphabetic) || word.contains(is_sign);
                is_like_move || has_digit && is_like_square
            }
        };
        let token = match word.trim_end_matches(is_dash) {
            digits if digits.parse::<u32>().is_ok() => Token::Digits(digits),
            _ if is_slip && !shapes::starts_with_word(word) => Token::Move(word),
            _ => Token::Word,
        };
        (token, rest)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let at = self.source.len() - self.rest.len();
        let (token, rest) = self.token(self.rest.chars().next()?, at);
        let gap = match self.after {
            After::LineStart if shapes::line_breaks(self.space) > 1 => Gap::BlankLine,
            After::LineStart => Gap::NewLine,
            _ => Gap::Space,
        };
        self.rest = rest.trim_start_matches(is_gap);
        self.space = before(rest, self.rest);
        self.after = match token {
            _ if self.space.contains(is_line_break) => After::LineStart,
            Token::Tag(_) => After::Tag,
            Token::Move(_) => After::Move,
            Token::Word => After::Prose,
            Token::Nothing | Token::Remark(Remark::Mark(_)) if gap == Gap::Space => self.after,
            Token::Number(_) => After::Other,
            _ if self.after == After::Prose => After::Prose,
            _ => After::Other,
        };
        Some(Lexeme { token, at, gap })
    }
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
    let rest = text.trim_start_matches(MARKS);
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
    let (digits, rest) = shapes::digits(text);
    let mark = digits.parse::<usize>().ok().and_then(|it| Mark::ALL.get(it.checked_sub(1)?));
    (mark.map_or(Token::Nothing, |&mark| Token::Remark(Remark::Mark(mark))), rest)
}

fn line_comment(text: &str) -> Cut<'_> {
    let line = first_line(text);
    (Token::Remark(Remark::Comment(line)), &text[line.len()..])
}

fn setup(text: &str) -> Cut<'_> {
    let (command, rest) =
        text.split_once(|it| it == '/' || is_line_break(it)).unwrap_or((text, ""));
    let value = command.trim_start_matches("FEN").trim().trim_matches('"').into();
    (Token::Tag(Tag { name: "FEN", value, form: Form::Command }.into()), rest)
}
