//! The lines that are taken whole, because they are not movetext.

use super::{Cut, Lexer, Stage, Token, is_numbered_move, line_comment};
use crate::record::notation::{is_gap, named_square};
use crate::record::pdn::game_text::Remark;
use crate::record::pdn::words::{self, before, first_line, is_line_break, skip_spaces};
use crate::record::pdn::{closing, prose, tag};

impl<'a> Lexer<'a> {
    /// A result on a line of its own, placed so that it closes the game above and opens no other.
    pub(in crate::record::pdn) fn late_result(&self) -> Option<Cut<'a>> {
        let line = self.starts_line().then(|| first_line(self.rest))?;
        let (result, tail) = match tag::bracketed(line).or_else(|| Some((tag::bare(line)?, ""))) {
            Some((tag, tail)) if tag.name == "Result" => {
                (closing::result_in_tag(&tag.value)?, tail)
            }
            _ => words::result(line)?,
        };
        let rest = &self.rest[line.len()..];
        let next = rest.trim_start_matches(is_gap);
        let clings = !self.follows_blank_line()
            && words::line_breaks(before(rest, next)) > 1
            && (!line.starts_with('[') || next.starts_with('['));
        (skip_spaces(tail).is_empty() && (clings || next.is_empty()))
            .then_some((Token::Result(result), rest))
    }

    /// A line that would pass for bad moves, were it not for the game that starts just below it.
    pub(super) fn heading(&self, first: char, stage: Stage) -> Option<Cut<'a>> {
        let stands_apart = match stage {
            Stage::Tags => self.starts_line(),
            Stage::Moves => self.gap.len() > 1 && self.follows_blank_line(),
            Stage::Title | Stage::Ended => false,
        };
        (stands_apart && first.is_alphanumeric() && prose::is_heading(self.rest))
            .then(|| line_comment(self.rest))
    }

    /// Takes a line that is not movetext: a title, a remark, or a tag without its bracket.
    pub(super) fn free_text(&mut self, first: char, stage: Stage) -> Option<Cut<'a>> {
        if !self.may_be_free_text(first, stage) {
            return None;
        }
        let line = self.line_up_to_tag();
        let rest = &self.rest[line.len()..];
        self.judged = self.at() + line.len();
        let may_close = matches!(stage, Stage::Moves | Stage::Ended) && !self.heads_next_game(rest);
        if let Some(tag) = tag::bare(line) {
            let result = closing::result_in_tag(&tag.value).filter(|_| tag.name == "Result");
            let end = result.filter(|_| may_close);
            return Some((end.map_or(Token::Tag(tag), Token::Result), rest));
        }
        if stage != Stage::Moves {
            match prose::start_of_moves(line) {
                Some(0) => return None,
                Some(at) => return Some((Token::Nothing, &self.rest[at..])),
                None if stage == Stage::Title => return Some((Token::Nothing, rest)),
                None => {}
            }
        }
        let score =
            || closing::result_after_words(line).filter(|_| may_close && stage == Stage::Moves);
        prose::is_remark(line).then(|| {
            let result = closing::result_in_words(line).or_else(score);
            (result.map_or(Token::Remark(Remark::Comment(line)), Token::Result), rest)
        })
    }

    /// Whether the line before `rest` stands apart from the moves above, and right on top of move 1.
    fn heads_next_game(&self, rest: &str) -> bool {
        let next = rest.trim_start_matches(is_gap);
        self.follows_blank_line()
            && words::line_breaks(before(rest, next)) == 1
            && prose::starts_game(next)
    }

    fn may_be_free_text(&self, first: char, stage: Stage) -> bool {
        let text = self.rest;
        let is_word = || first.is_alphabetic() && named_square(text).is_none();
        self.at() >= self.judged
            && match stage {
                Stage::Title => {
                    !is_numbered_move(text) && !"[{%;".contains(first) && !text.starts_with("/FEN")
                }
                Stage::Tags | Stage::Ended => is_word(),
                Stage::Moves => is_word() && (self.starts_line() || closing::tells_the_end(text)),
            }
    }

    fn line_up_to_tag(&self) -> &'a str {
        let mut ends = self.rest.match_indices(|symbol| symbol == '[' || is_line_break(symbol));
        let end = ends.find(|&(at, end)| end != "[" || tag::bracketed(&self.rest[at..]).is_some());
        end.map_or(self.rest, |(at, _)| &self.rest[..at])
    }
}
