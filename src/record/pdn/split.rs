//! Gathering tokens into games.
//!
//! A game ends with its result. Without one, it ends where tags or the numbering start again.

use super::error::{GameFault, Limit};
use super::game_text::{Flaw, GameText, Place, Ply};
use super::lexer::{Lexer, Stage, Token};
use super::tag::Tag;
use crate::rules::GameResult;

pub(super) struct Split<'a> {
    lexer: Lexer<'a>,
    games: usize,
    last_start: Place,
}

impl<'a> Split<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { lexer: Lexer::new(source), games: 0, last_start: Place::default() }
    }

    /// Reads up to the next boundary, or gives `None` at the end of the file.
    fn section(&mut self) -> Option<Section<'a>> {
        let source = self.lexer.source();
        let start = self.last_start.advanced(source, self.lexer.at());
        self.last_start = start;
        let mut section = Section::new(GameText { source, start, ..GameText::default() });
        loop {
            let ahead = self.lexer;
            if section.stage == Stage::Ended && ahead.starts_line() && ahead.late_result().is_none()
            {
                break;
            }
            let Some(token) = self.lexer.next(section.stage) else { break };
            if section.ends_before(&token, &ahead) {
                self.lexer = ahead;
                break;
            }
            section.take(token, ahead.at(), self.lexer.at());
        }
        (self.lexer.at() > start.at).then_some(section)
    }
}

impl<'a> Iterator for Split<'a> {
    type Item = GameText<'a>;

    fn next(&mut self) -> Option<GameText<'a>> {
        loop {
            let section = self.section()?;
            if section.is_game() {
                self.games += 1;
                return Some(GameText { number: self.games, ..section.game });
            }
        }
    }
}

/// The text between two boundaries, which is a game unless it is only a title or a stray result.
struct Section<'a> {
    game: GameText<'a>,
    stage: Stage,
    /// The move number that waits for its move.
    number: Option<usize>,
    /// Counts on after a flaw, when plies are no longer kept.
    plies: usize,
}

impl<'a> Section<'a> {
    const fn new(game: GameText<'a>) -> Self {
        Self { game, stage: Stage::Title, number: None, plies: 0 }
    }

    fn is_game(&self) -> bool {
        let game = &self.game;
        let has_moves = self.plies > 0 && !self.may_be_date();
        has_moves || !game.tags.is_empty() || game.flaw.is_some()
    }

    /// A date such as 24-12, alone on its line, looks like one numeric move.
    fn may_be_date(&self) -> bool {
        let [Ply { number: None, text: Some(text), .. }] = self.game.plies[..] else {
            return false;
        };
        self.game.tags.is_empty() && self.game.end.is_none() && text.starts_with(char::is_numeric)
    }

    fn ends_before(&self, token: &Token<'_>, ahead: &Lexer<'_>) -> bool {
        match (self.stage, token) {
            (Stage::Tags, Token::Tag(tag)) => {
                // A title such as "Date: …" may say again what the tags below it say.
                let is_same = |(at, old): &(usize, Tag<'_>)| {
                    old.name.eq_ignore_ascii_case(tag.name)
                        && self.game.source[*at..].starts_with('[')
                };
                ahead.follows_blank_line() && self.game.tags.iter().any(is_same)
            }
            (Stage::Moves, Token::Number(1)) => self.plies > 1 || self.may_be_date(),
            (Stage::Moves | Stage::Ended, Token::Tag(_)) => true,
            (Stage::Ended, Token::Number(_) | Token::Move(_) | Token::Setup(_)) => true,
            _ => false,
        }
    }

    /// Takes the token that stands from `at` up to `end`.
    fn take(&mut self, token: Token<'a>, at: usize, end: usize) {
        // Whatever stood after the earlier number, as in "3. ? ? 4.", it was for unknown moves.
        if matches!(token, Token::Number(next) if self.number.is_some_and(|number| number < next)) {
            self.take(Token::Dash, at, at);
        }
        self.stage = match token {
            _ if self.stage == Stage::Ended => Stage::Ended,
            Token::Result(_) => Stage::Ended,
            Token::Tag(_) => Stage::Tags,
            Token::Number(_) | Token::Move(_) | Token::Setup(_) | Token::Fault(_) => Stage::Moves,
            Token::Dash | Token::Remark(_) | Token::Nothing => self.stage,
        };
        let is_ply = matches!(token, Token::Move(_) | Token::Dash) && self.stage == Stage::Moves;
        self.plies += usize::from(is_ply);
        if self.game.flaw.is_none() {
            let kept = self.keep(token, at).and_then(|()| self.within_limits(end));
            self.game.flaw = kept.err().map(|fault| Flaw::new(at, fault));
        }
    }

    fn keep(&mut self, token: Token<'a>, at: usize) -> Result<(), GameFault> {
        let game = &mut self.game;
        match token {
            Token::Tag(tag) => game.tags.push((at, tag.cleaned())),
            Token::Setup(_) if self.plies > 0 => return Err(GameFault::SetupAmongMoves),
            Token::Setup(fen) => {
                game.tags.push((at, Tag { name: "FEN", value: fen.into() }.cleaned()))
            }
            Token::Number(number) => self.number = Some(number),
            Token::Move(text) => {
                game.plies.push(Ply { at, number: self.number.take(), text: Some(text) });
            }
            Token::Dash if self.stage == Stage::Moves => {
                game.plies.push(Ply { at, number: self.number.take(), text: None });
            }
            Token::Remark(remark) => game.remarks.push((self.plies, remark)),
            Token::Result(second) => match game.end {
                None | Some((_, GameResult::Unfinished)) => game.end = Some((at, second)),
                Some((_, first)) if [first, GameResult::Unfinished].contains(&second) => {}
                Some((_, first)) => return Err(GameFault::TwoEnds(first, second)),
            },
            Token::Fault(fault) => return Err(fault),
            Token::Dash | Token::Nothing => {}
        }
        Ok(())
    }

    fn within_limits(&self, end: usize) -> Result<(), GameFault> {
        let sizes = [
            (Limit::Plies, self.plies),
            (Limit::Tags, self.game.tags.len()),
            (Limit::GameSize, end - self.game.start.at),
        ];
        let passed = sizes.into_iter().find(|&(limit, size)| size > limit.most());
        passed.map_or(Ok(()), |(limit, _)| Err(GameFault::Beyond(limit)))
    }
}
