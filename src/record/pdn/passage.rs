//! Gathering the tokens of each line into passages: a tag, a run of moves, some prose, a result.

use super::error::GameFault;
use super::lexer::{Lexer, Number, Token};
use super::tag::Tag;
use crate::record::notation::is_dash;
use crate::record::vocabulary::{Meaning, meaning, supposes_subject, words};
use crate::rules::GameResult;

/// The most tokens in a run, so that a file of one line is not held in memory a second time.
const LONGEST_RUN: usize = 4096;

#[derive(Debug)]
pub(super) struct Passage<'a> {
    pub(super) at: usize,
    /// The offset of the next passage.
    pub(super) end: usize,
    pub(super) starts_line: bool,
    pub(super) follows_blank_line: bool,
    pub(super) content: Content<'a>,
}

#[derive(Debug)]
pub(super) enum Content<'a> {
    Tag(Tag<'a>),
    Setup(&'a str),
    Run(Run<'a>),
    Prose,
    Result(GameResult),
    Fault(GameFault),
}

/// Move numbers, moves and remarks that follow each other on a line, with no prose between them.
#[derive(Debug)]
pub(super) struct Run<'a> {
    pub(super) tokens: Vec<(usize, Token<'a>)>,
    pub(super) standing: Standing,
    /// Whether no prose follows on its line.
    pub(super) ends_line: bool,
    /// Whether it has its line to itself, and does not finish a sentence from the line above.
    pub(super) is_alone: bool,
    pub(super) follows_colon: bool,
    /// Whether the words around it say that it might be played: "better was", "would be best".
    pub(super) is_supposed: bool,
    pub(super) plies: usize,
}

/// How much a run looks like part of the game, and not like moves that a note mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// Inside a sentence.
    Enclosed,
    /// After prose, up to the end of the line.
    Trailing,
    /// At the start of a line, but with prose after it or leading up to it.
    Leading,
    /// A line of nothing but moves.
    Plain,
}

impl<'a> Run<'a> {
    /// The number that stands before its first move.
    pub(super) fn number(&self) -> Option<Number> {
        self.tokens.iter().find_map(|(_, token)| match token {
            Token::Number(number) => Some(Some(*number)),
            Token::Move(_) | Token::Garbled(_) => Some(None),
            _ => None,
        })?
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.tokens.iter().filter_map(|(_, token)| match token {
            Token::Number(number) => Some(number.value),
            _ => None,
        })
    }

    /// Whether its numbers leap ahead, as they do across the blocks of a scoresheet.
    pub(super) fn leaps(&self) -> bool {
        self.numbers().zip(self.numbers().skip(1)).any(|(number, next)| next > number + 1)
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = &'a str> {
        self.tokens.iter().filter_map(|(_, token)| match token {
            Token::Move(text) => Some(*text),
            _ => None,
        })
    }

    /// Whether it is surely moves, and no year, time of day or opening that a title names.
    pub(super) fn is_solid(&self) -> bool {
        let is_lettered = || self.moves().any(|text| text.starts_with(char::is_alphabetic));
        match self.standing {
            Standing::Plain => self.plies > 0,
            Standing::Leading => {
                is_lettered() || self.plies > 1 || self.number().is_some() && self.ends_line
            }
            Standing::Trailing => self.plies > 2,
            Standing::Enclosed => false,
        }
    }

    /// Without a number, a lone `2025`, `12:30` or `2024-25` may be anything.
    fn may_be_anything(&self) -> bool {
        let is_clear = |text: &str| {
            text.starts_with(char::is_alphabetic) || text.contains(is_dash) || text.contains('x')
        };
        self.plies == 1 && self.numbers().next().is_none() && !self.moves().any(is_clear)
    }
}

pub(super) struct Passages<'a> {
    lexer: Lexer<'a>,
    /// The prose that came last on this line, or else at the end of the line above.
    last_prose: &'a str,
    line_has_prose: bool,
}

impl<'a> Passages<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { lexer: Lexer::new(source), last_prose: "", line_has_prose: false }
    }

    /// Takes the next token if it is on the same line and `fits`.
    fn next_if(&mut self, fits: impl FnOnce(&Token<'a>) -> bool) -> Option<(usize, Token<'a>)> {
        let mut ahead = Some(self.lexer).filter(|lexer| !lexer.starts_line())?;
        let token = ahead.next().filter(fits)?;
        Some((std::mem::replace(&mut self.lexer, ahead).at(), token))
    }

    fn text_from(&self, at: usize) -> &'a str {
        self.lexer.source()[at..self.lexer.at()].trim_end()
    }

    fn rest_of_clause(&self) -> &'a str {
        let rest = &self.lexer.source()[self.lexer.at()..];
        rest.split(['\n', '\r', '.', ',', ';']).next().unwrap_or_default()
    }

    fn prose(&mut self, at: usize) -> Content<'a> {
        use Token::{Fault, Move, Number, Setup, Tag};
        while (self.next_if(|it| !matches!(it, Number(_) | Move(_) | Tag(_) | Setup(_) | Fault(_))))
            .is_some()
        {}
        (self.last_prose, self.line_has_prose) = (self.text_from(at), true);
        Content::Prose
    }

    fn run(&mut self, at: usize, first: Token<'a>) -> Content<'a> {
        let mut plies = usize::from(is_ply(&first));
        let mut tokens = vec![(at, first)];
        let mut has_full_stop = false;
        while tokens.len() < LONGEST_RUN && !(has_full_stop && self.line_has_prose) {
            let Some((at, token)) = self.next_if(|token| continues_run(token, plies)) else {
                break;
            };
            let follows_number = matches!(tokens.last(), Some((_, Token::Number(_))));
            has_full_stop =
                matches!(token, Token::Nothing) && !follows_number && self.text_from(at) == ".";
            plies += usize::from(is_ply(&token));
            tokens.push((at, token));
        }
        let mut ahead = self.lexer;
        let ends_line = ahead.starts_line() || !matches!(ahead.next(), Some(Token::Word));
        if plies == 0 && (self.line_has_prose || !ends_line) {
            return self.prose(at);
        }
        // Before prose, and around a page number, a dash is no unknown move.
        let is_page = plies == 0 && tokens.iter().any(|(_, it)| matches!(it, Token::Count(_)));
        while !ends_line && tokens.pop_if(|(_, it)| matches!(it, Token::Dash)).is_some() {}
        if is_page {
            tokens.retain(|(_, it)| !matches!(it, Token::Dash));
        }

        let lead_in = std::mem::take(&mut self.last_prose);
        let is_led_up_to =
            lead_in.ends_with(|it: char| it.is_alphabetic() || matches!(it, ',' | ':'));
        let follows_colon = lead_in.ends_with(':');
        let sentence = lead_in.rsplit(['.', '!', '?', ')']).next().unwrap_or_default();
        let is_supposed = if self.line_has_prose {
            words(sentence).any(|word| meaning(word) == Some(Meaning::Supposition))
        } else {
            plies == 1 && !ends_line && !has_full_stop && supposes_subject(self.rest_of_clause())
        };
        let is_alone = !self.line_has_prose && ends_line && !(is_led_up_to && has_full_stop);
        let mut run = Run {
            tokens,
            standing: Standing::Plain,
            ends_line,
            is_alone,
            follows_colon,
            is_supposed,
            plies,
        };
        run.standing = match self.line_has_prose {
            true if ends_line && (follows_colon || !has_full_stop) => Standing::Trailing,
            true => Standing::Enclosed,
            false if plies > 0 && (!ends_line || is_led_up_to || run.may_be_anything()) => {
                Standing::Leading
            }
            false => Standing::Plain,
        };
        Content::Run(run)
    }
}

const fn is_ply(token: &Token<'_>) -> bool {
    matches!(token, Token::Move(_) | Token::Garbled(_))
}

const fn continues_run(token: &Token<'_>, plies: usize) -> bool {
    match token {
        Token::Number(Number { value: 1, is_reply: false }) => plies == 0,
        Token::Tag(_) | Token::Setup(_) | Token::Word | Token::Result(_) | Token::Fault(_) => false,
        _ => true,
    }
}

impl<'a> Iterator for Passages<'a> {
    type Item = Passage<'a>;

    fn next(&mut self) -> Option<Passage<'a>> {
        let start = self.lexer;
        let (at, starts_line) = (start.at(), start.starts_line());
        let follows_blank_line = starts_line && start.follows_blank_line();
        self.line_has_prose &= !starts_line;
        if follows_blank_line {
            self.last_prose = "";
        }
        let content = match self.lexer.next()? {
            Token::Tag(tag) => {
                (self.last_prose, self.line_has_prose) = ("", false);
                Content::Tag(*tag)
            }
            Token::Setup(fen) => Content::Setup(fen),
            Token::Fault(fault) => Content::Fault(*fault),
            Token::Result(result) if !self.line_has_prose => Content::Result(result),
            Token::Word | Token::Result(_) => self.prose(at),
            token => self.run(at, token),
        };
        Some(Passage { at, end: self.lexer.at(), starts_line, follows_blank_line, content })
    }
}
