//! Grouping the tokens of each line into passages: a tag, a run of moves, some prose, a result.

use std::iter::Peekable;
use std::ops::Range;

use super::lexer::{Gap, Lexeme, Lexer};
use super::shapes::is_clearly_move;
use super::tag::Tag;
use super::token::{Number, Token};
use crate::record::error::GameFault;
use crate::record::notation::read_move;
use crate::rules::{GameResult, Side, Variant};

/// The most tokens in a run, so that a file of one line is not held in memory a second time.
const LONGEST_RUN: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Passage<'a> {
    /// It reaches to the next passage.
    pub(super) span: Range<usize>,
    pub(super) gap: Gap,
    pub(super) content: Content<'a>,
}

#[derive(Clone, Debug)]
pub(super) enum Content<'a> {
    Tag(Tag<'a>),
    Run(Run<'a>),
    Prose,
    Result(GameResult),
    Error(GameFault),
}

/// Move numbers, moves and remarks that follow each other on a line, with no words between them.
#[derive(Clone, Debug)]
pub(super) struct Run<'a> {
    /// Each with its offset.
    pub(super) tokens: Vec<(usize, Token<'a>)>,
    pub(super) plies: usize,
    pub(super) placement: Placement,
    /// Whether no words follow on its line.
    pub(super) ends_line: bool,
}

/// Where a run stands. The later in this list, the likelier it is to be part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Placement {
    InSentence,
    StartsSentence,
    StartsLine,
    /// Alone on its line, below a title or an unfinished sentence.
    BelowWords,
    Alone,
}

impl<'a> Passage<'a> {
    pub(super) const fn tag(&self) -> Option<&Tag<'a>> {
        if let Content::Tag(tag) = &self.content { Some(tag) } else { None }
    }

    /// After a move, a tag such as `White: a fine attack` is prose too.
    pub(super) const fn is_prose(&self) -> bool {
        matches!(self.content, Content::Prose | Content::Tag(_))
    }

    /// Its run, if that has a move.
    pub(super) const fn run(&self) -> Option<&Run<'a>> {
        match &self.content {
            Content::Run(run) if run.plies > 0 => Some(run),
            _ => None,
        }
    }
}

impl<'a> Run<'a> {
    pub(super) fn moves(&self) -> impl Iterator<Item = &'a str> {
        self.tokens.iter().filter_map(|(_, token)| token.as_move())
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.tokens.iter().filter_map(|(_, token)| Some(token.as_number()?.value))
    }

    /// The number of its first move, counted back from the first number that it has.
    pub(super) fn start(&self) -> Option<Number> {
        let mut plies = 0;
        self.tokens.iter().find_map(|(_, token)| {
            plies += isize::from(matches!(token, Token::Move(_)));
            Some(token.as_number()?.plus(-plies))
        })
    }

    /// Whether it is a line of moves, in which an illegal one is an error and not prose.
    pub(super) fn is_line_of_moves(&self) -> bool {
        self.placement > Placement::StartsLine
            || self.placement == Placement::StartsLine && self.plies > 1
    }

    /// The side that could begin a game with its first move.
    pub(super) fn opener(&self) -> Option<Side> {
        let text = self.moves().next()?;
        let opens = |rules: &Variant| read_move(text, &rules.start()).is_ok();
        [Variant::BOX, Variant::ENGLISH].into_iter().find(opens).map(Variant::opener)
    }
}

pub(super) struct Passages<'a> {
    source: &'a str,
    lexer: Peekable<Lexer<'a>>,
    /// The passage before, if it is prose and no blank line follows it.
    last_prose: &'a str,
    line_has_prose: bool,
}

impl<'a> Passages<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let lexer = Lexer::new(source, 0).peekable();
        Self { source, lexer, last_prose: "", line_has_prose: false }
    }

    /// The text from an offset up to the next token.
    fn text_from(&mut self, at: usize) -> &'a str {
        &self.source[at..self.lexer.peek().map_or(self.source.len(), |next| next.at)]
    }

    /// Takes the next token if it is on the same line and `fits`.
    fn next_if(&mut self, fits: impl FnOnce(&Lexeme<'a>) -> bool) -> Option<Lexeme<'a>> {
        self.lexer.next_if(|next| next.gap == Gap::Space && fits(next))
    }

    fn prose(&mut self, at: usize) -> Content<'a> {
        let source = self.source;
        let goes_on = |next: &Lexeme<'_>| match next.token {
            Token::Number(_) | Token::Move(_) | Token::Tag(_) | Token::Error(_) => false,
            Token::Result(_) => !source[at..next.at].trim_end().ends_with(['.', '!', '?']),
            _ => true,
        };
        while self.next_if(goes_on).is_some() {}
        (self.last_prose, self.line_has_prose) = (self.text_from(at).trim_end(), true);
        Content::Prose
    }

    fn run(&mut self, start: usize, first: Token<'a>) -> Content<'a> {
        let (mut tokens, mut plies, mut is_clear) = (Vec::new(), 0, false);
        let (mut next, in_prose) = (Some((start, first)), self.line_has_prose);
        while let Some((at, token)) = next {
            if let Token::Move(text) = token {
                (plies, is_clear) = (plies + 1, is_clear || is_clearly_move(text));
            }
            let ends_sentence = in_prose
                && !matches!(tokens.last(), Some((_, Token::Number(_))))
                && self.text_from(at).trim_end() == ".";
            tokens.push((at, token));
            let has_room = tokens.len() < LONGEST_RUN && !ends_sentence;
            let goes_on = |next: &Lexeme<'_>| match next.token {
                Token::Number(Number::FIRST) if plies > 0 => false,
                // What stands before it in a sentence may be a year.
                Token::Number(_) if in_prose && !is_clear => false,
                Token::Move(text) if in_prose && !is_clear && plies > 0 => !is_clearly_move(text),
                Token::Tag(_) | Token::Word | Token::Result(_) | Token::Error(_) => false,
                _ => has_room,
            };
            next = self.next_if(goes_on).map(|next| (next.at, next.token));
        }
        let is_word =
            |next: &Lexeme<'_>| next.gap == Gap::Space && matches!(next.token, Token::Word);
        let ends_line = !self.lexer.peek().is_some_and(is_word);
        if plies == 0 && (in_prose || !ends_line) {
            return self.prose(start);
        }
        // The dashes around a page number are no unknown moves.
        if plies == 0 && tokens.iter().any(|(_, token)| matches!(token, Token::Digits(_))) {
            tokens.retain(|(_, token)| !matches!(token, Token::Dash));
        }
        let words = std::mem::take(&mut self.last_prose);
        let is_unfinished =
            words.ends_with(|it: char| it.is_alphabetic() || matches!(it, ',' | ':'));
        let placement = match in_prose {
            true if words.is_empty() || words.ends_with(['.', '!', '?', ':']) => {
                Placement::StartsSentence
            }
            true => Placement::InSentence,
            false if !ends_line || plies == 1 && !is_clear && tokens[0].1.as_move().is_some() => {
                Placement::StartsLine
            }
            false if is_unfinished => Placement::BelowWords,
            false => Placement::Alone,
        };
        Content::Run(Run { tokens, plies, placement, ends_line })
    }
}

impl<'a> Iterator for Passages<'a> {
    type Item = Passage<'a>;

    fn next(&mut self) -> Option<Passage<'a>> {
        let Lexeme { token, at, gap } = self.lexer.next()?;
        self.line_has_prose &= gap == Gap::Space && !matches!(token, Token::Tag(_));
        if gap == Gap::BlankLine || matches!(token, Token::Tag(_) | Token::Result(_)) {
            self.last_prose = "";
        }
        let content = match token {
            Token::Tag(tag) => Content::Tag(*tag),
            Token::Error(error) => Content::Error(*error),
            Token::Result(result) => Content::Result(result),
            Token::Word => self.prose(at),
            token => self.run(at, token),
        };
        Some(Passage { span: at..at + self.text_from(at).len(), gap, content })
    }
}

/// Puts the blocks of a scoresheet below one another, if that makes the numbers more regular.
pub(super) fn order_blocks(passages: &mut [Passage<'_>]) {
    let mut rows = Vec::from_iter(passages.iter_mut().filter_map(|it| match &mut it.content {
        Content::Run(run) if run.placement > Placement::StartsLine => Some(run),
        _ => None,
    }));
    let mut number = 0;
    let mut keyed = Vec::from_iter(rows.iter().flat_map(|row| &row.tokens).map(|token| {
        number = token.1.as_number().map_or(number, |written| written.value);
        (number, token.clone())
    }));
    let breaks = |keyed: &[(usize, _)]| {
        keyed.windows(2).filter(|pair| !(pair[0].0..=pair[0].0 + 1).contains(&pair[1].0)).count()
    };
    let as_written = breaks(&keyed);
    keyed.sort_by_cached_key(|&(number, _)| number);
    if breaks(&keyed) < as_written {
        rows.iter_mut().for_each(|row| row.tokens.clear());
        rows[0].plies = rows.iter_mut().map(|row| std::mem::take(&mut row.plies)).sum();
        rows[0].tokens = keyed.into_iter().map(|(_, token)| token).collect();
    }
}
