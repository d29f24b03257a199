//! From the passages of one game to its tags, its movetext and its result.

use std::ops::Range;

use super::ending::{self, Stated};
use super::error::{GameFault, Limit, Oddity};
use super::game_text::{Flaw, GameText};
use super::lexer::{Number, Remark, Token};
use super::movetext::Movetext;
use super::passage::{Content, Passage, Run, Standing};
use super::spine::{Role, Spine, order_blocks};
use super::tag::{self, Tag};
use crate::rules::BySide;

/// Fills in a game that so far knows only where it stands.
pub(super) fn assemble<'a>(game: GameText<'a>, passages: Vec<Passage<'a>>) -> GameText<'a> {
    let runs = passages.iter().filter_map(|passage| match &passage.content {
        Content::Run(run) => Some(run),
        _ => None,
    });
    let has_blocks = runs.clone().any(Run::leaps);
    let spine = Spine::new(runs);
    let mut assembly = Assembly { game, spine, tokens: Vec::new(), prose: Vec::new() };
    for passage in passages {
        let at = passage.at;
        if let Err(fault) = assembly.take(passage) {
            assembly.game.flaw = Some(Flaw::new(at, fault));
            break;
        }
    }
    assembly.finish(has_blocks)
}

struct Assembly<'a> {
    game: GameText<'a>,
    spine: Spine,
    tokens: Vec<(usize, Token<'a>)>,
    /// The lines of prose since the last move. If no other move comes, they may give the result.
    prose: Vec<Prose>,
}

struct Prose {
    span: Range<usize>,
    /// Whether a move of the game stands before it on its line.
    follows_move: bool,
}

impl<'a> Assembly<'a> {
    fn take(&mut self, passage: Passage<'a>) -> Result<(), GameFault> {
        let Passage { at, end, starts_line, content, .. } = passage;
        match content {
            Content::Tag(tag) if tag.name == "Result" && self.spine.has_moves() => {
                self.game.ends.extend(ending::in_tag(&tag.value).map(|stated| (at, stated)));
            }
            Content::Tag(tag) => self.add_tag(at, tag)?,
            Content::Setup(_) if self.spine.has_moves() => return Err(GameFault::SetupAmongMoves),
            Content::Setup(fen) => self.add_tag(at, Tag::bare("FEN", fen))?,
            Content::Run(run) => match self.role(&run) {
                Role::Moves => self.add_run(run),
                role => {
                    self.add_prose(at..end, starts_line);
                    if role == Role::DoubtfulProse {
                        self.game.oddities.push((at, Oddity::MovesInProse));
                    }
                }
            },
            Content::Prose => self.add_prose(at..end, starts_line),
            Content::Result(result) => self.game.ends.push((at, Stated::Score(result))),
            Content::Fault(fault) => return Err(fault),
        }
        Ok(())
    }

    /// After a result or a resignation, a sentence only tells what would have followed.
    fn role(&mut self, run: &Run<'a>) -> Role {
        let role = self.spine.role(run);
        let is_over = || {
            !self.game.ends.is_empty()
                || self.prose.last().and_then(|it| self.result_in(it)).is_some()
        };
        let is_sequel =
            role != Role::Prose && run.standing < Standing::Leading && self.spine.has_moves();
        if is_sequel && is_over() { Role::Prose } else { role }
    }

    fn add_tag(&mut self, at: usize, tag: Tag<'a>) -> Result<(), GameFault> {
        if self.game.tags.is_empty() && !self.spine.has_moves() {
            self.prose.clear();
        }
        self.game.tags.push((at, tag.cleaned()));
        let names = self.game.tags.iter().map(|(_, tag)| tag.name);
        if tag::are_too_many(names) { Err(GameFault::Beyond(Limit::Tags)) } else { Ok(()) }
    }

    fn add_prose(&mut self, span: Range<usize>, starts_line: bool) {
        match self.prose.last_mut() {
            Some(line) if !starts_line && line.span.end == span.start => line.span.end = span.end,
            _ => self
                .prose
                .push(Prose { span, follows_move: !starts_line && self.spine.has_moves() }),
        }
    }

    fn add_run(&mut self, run: Run<'a>) {
        let due = self.spine.due();
        if run.plies > 0 {
            let skips_reply = due.is_reply && run.number() == Some(due.next());
            self.keep_prose(skips_reply);
        }
        let is_lone = run.tokens.len() == 1 && run.plies == 0;
        for (at, token) in run.tokens {
            let token = match token {
                Token::Count(value) => self.bare_number(at, value),
                Token::Number(Number { value, .. }) if is_lone && self.spine.has_moves() => {
                    self.bare_number(at, value)
                }
                token => token,
            };
            self.spine.advance(&token, run.standing);
            self.tokens.push((at, token));
        }
    }

    /// A number by itself is the next move's if that is due. Otherwise it is a page's, unless it
    /// touches a move in numbers and so may be half of the next.
    fn bare_number(&self, at: usize, value: usize) -> Token<'a> {
        let source = self.game.source;
        match self.tokens.last() {
            _ if value == self.spine.due().value => {
                Token::Number(Number { value, is_reply: false })
            }
            Some(&(start, Token::Move(text)))
                if text.starts_with(char::is_numeric)
                    && at == start + text.len() + 1
                    && source[..at].ends_with(' ') =>
            {
                Token::Garbled(
                    source[at..].split(|it: char| !it.is_numeric()).next().unwrap_or_default(),
                )
            }
            _ => Token::Nothing,
        }
    }

    /// Makes the prose a comment on the last move. A title above the game is dropped, and a single
    /// word where the numbers miss a move is that move.
    fn keep_prose(&mut self, move_is_missing: bool) {
        let is_title = self.game.tags.is_empty() && !self.spine.has_moves();
        for Prose { span, follows_move } in self.prose.drain(..).filter(|_| !is_title) {
            let text = self.game.source[span.clone()].trim_end();
            let is_move = move_is_missing && follows_move && !text.contains(char::is_whitespace);
            let token =
                if is_move { Token::Garbled(text) } else { Token::Remark(Remark::Comment(text)) };
            self.tokens.push((span.start, token));
        }
    }

    fn result_in(&self, prose: &Prose) -> Option<Stated> {
        let names = BySide::from_fn(|side| self.game.name(side));
        ending::in_prose(&self.game.source[prose.span.clone()], prose.follows_move, names)
    }

    fn finish(mut self, has_blocks: bool) -> GameText<'a> {
        const LONGEST_BARE_RESULT: usize = 4;
        for line in std::mem::take(&mut self.prose) {
            let result = self.result_in(&line);
            let words = self.game.source[line.span.clone()].split_whitespace();
            self.game.ends.extend(result.map(|stated| (line.span.start, stated)));
            if result.is_none() || words.count() > LONGEST_BARE_RESULT {
                self.prose.push(line);
            }
        }
        self.game.ends.sort_by_key(|&(at, _)| at);
        self.keep_prose(false);
        if has_blocks {
            order_blocks(&mut self.tokens);
        }
        let mut game = GameText { movetext: Movetext::new(self.tokens), ..self.game };
        if let Some(ply) = game.movetext.plies.get(Limit::Plies.most()) {
            game.flaw = Some(Flaw::new(ply.at, GameFault::Beyond(Limit::Plies)));
            game.movetext.plies.truncate(Limit::Plies.most());
        }
        game
    }
}
