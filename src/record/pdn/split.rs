//! Parting the passages of a file into games.
//!
//! A game ends with its result. Without one, it ends where tags or the numbering start again, and
//! without numbers, at a blank line before an opening move.

use std::collections::VecDeque;

use super::assemble::assemble;
use super::error::{GameFault, Limit};
use super::game_text::{GameText, Place};
use super::lexer::Number;
use super::passage::{Content, Passage, Passages, Run, Standing};
use super::tag::Tag;
use crate::record::read_move;
use crate::rules::{Side, Variant};

/// How many passages a game's next move is looked for in.
const LOOK_AHEAD: usize = 12;

pub(super) struct Split<'a> {
    source: &'a str,
    passages: Passages<'a>,
    /// The passages that are read, but belong to no section yet.
    ahead: VecDeque<Passage<'a>>,
    games: usize,
    last_start: Place,
}

impl<'a> Split<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let passages = Passages::new(source);
        Self { source, passages, ahead: VecDeque::new(), games: 0, last_start: Place::default() }
    }

    /// Reads up to the next boundary, or gives `None` at the end of the file.
    fn section(&mut self) -> Option<Vec<Passage<'a>>> {
        let mut section = Section::default();
        loop {
            let wanted = LOOK_AHEAD.saturating_sub(self.ahead.len());
            self.ahead.extend(self.passages.by_ref().take(wanted));
            let Some(mut passage) = self.ahead.pop_front() else { break };
            if section.may_be_note(&passage) && section.goes_on_in(&self.ahead) {
                passage.content = Content::Prose;
            }
            if !section.passages.is_empty()
                && section.ends_before(&passage, self.ahead.front())
                && !section.is_signed_by(&passage, &self.ahead)
            {
                let heading = section.take_heading(&passage);
                for passage in heading.into_iter().chain([passage]).rev() {
                    self.ahead.push_front(passage);
                }
                break;
            }
            section.add(passage);
        }
        Some(section.passages).filter(|passages| !passages.is_empty())
    }
}

impl<'a> Iterator for Split<'a> {
    type Item = GameText<'a>;

    fn next(&mut self) -> Option<GameText<'a>> {
        loop {
            let passages = self.section()?;
            self.last_start = self.last_start.advanced(self.source, passages.first()?.at);
            let game =
                assemble(GameText::new(self.source, self.games + 1, self.last_start), passages);
            if game.is_game() {
                self.games += 1;
                return Some(game);
            }
        }
    }
}

/// The text between two boundaries, which is a game unless it is only a title or a stray result.
#[derive(Default)]
struct Section<'a> {
    passages: Vec<Passage<'a>>,
    /// The names of the tags in brackets, as far as the limit goes.
    tag_names: Vec<&'a str>,
    /// Whether anything has come that only a game's moves have.
    is_past_tags: bool,
    has_result: bool,
    is_too_large: bool,
    plies: usize,
    first_move: Option<&'a str>,
    highest_number: usize,
    has_blocks: bool,
    /// Whether a blank line has stood between its moves.
    is_double_spaced: bool,
}

impl<'a> Section<'a> {
    fn add(&mut self, mut passage: Passage<'a>) {
        match &passage.content {
            Content::Tag(tag) if tag.is_bracketed && self.tag_names.len() < Limit::Tags.most() => {
                self.tag_names.push(tag.name);
            }
            Content::Run(run) if run.is_solid() => {
                self.is_past_tags = true;
                self.is_double_spaced |= self.plies > 0 && passage.follows_blank_line;
                self.plies += run.plies;
                self.first_move = self.first_move.or_else(|| run.moves().next());
                self.highest_number = run.numbers().fold(self.highest_number, usize::max);
                self.has_blocks |= run.leaps();
            }
            Content::Run(run) => {
                self.is_past_tags |= run.is_alone && run.plies + run.numbers().count() > 0;
            }
            Content::Result(_) => self.has_result = true,
            Content::Setup(_) | Content::Fault(_) => self.is_past_tags = true,
            Content::Tag(_) | Content::Prose => {}
        }
        if !self.is_too_large {
            let start = self.passages.first().map_or(passage.at, |first| first.at);
            self.is_too_large = passage.end - start > Limit::GameSize.most();
            if self.is_too_large {
                passage.content = Content::Fault(GameFault::Beyond(Limit::GameSize));
            }
            self.passages.push(passage);
        }
    }

    fn ends_before(&self, passage: &Passage<'a>, next: Option<&Passage<'a>>) -> bool {
        let follows_result = self.has_result && passage.starts_line;
        // A late result closes the game above only if it stands nearer to it than to the next.
        let clings = next.is_none_or(|it| it.follows_blank_line && !passage.follows_blank_line);
        match &passage.content {
            Content::Tag(tag) if !self.is_past_tags && !self.has_result => {
                passage.follows_blank_line && self.repeats(tag)
            }
            Content::Tag(tag) if tag.name == "Result" && tag.is_bracketed => {
                !clings || next.is_some_and(|next| !matches!(next.content, Content::Tag(_)))
            }
            Content::Tag(tag) if tag.name == "Result" => {
                let heads_next =
                    passage.follows_blank_line && next.is_some_and(|it| !it.follows_blank_line);
                heads_next || follows_result && !clings
            }
            Content::Tag(_) => true,
            Content::Setup(_) => self.has_result,
            Content::Run(run) if self.has_result => {
                let is_next_row =
                    |it: Number| self.has_blocks && (2..self.highest_number).contains(&it.value);
                let is_moves =
                    run.standing >= Standing::Leading && run.plies + run.numbers().count() > 0;
                (follows_result || is_moves) && !run.number().is_some_and(is_next_row)
            }
            Content::Run(run) => {
                self.numbering_restarts(run, passage)
                    || self.parts_without_numbers(run, passage, next)
            }
            Content::Result(_) => follows_result && !clings,
            Content::Prose | Content::Fault(_) => follows_result,
        }
    }

    /// Whether a line such as `White: Ola` ends the file, below a game that has no such tag.
    fn is_signed_by(&self, passage: &Passage<'_>, ahead: &VecDeque<Passage<'_>>) -> bool {
        let is_signature = |passage: &Passage<'_>| match &passage.content {
            Content::Tag(tag) => !tag.is_bracketed
                && tag.name != "FEN"
                && !self.passages.iter().any(
                    |it| matches!(&it.content, Content::Tag(earlier) if earlier.name == tag.name),
                ),
            _ => false,
        };
        let ends_file = ahead.len() < LOOK_AHEAD - 1;
        ends_file && self.plies > 0 && is_signature(passage) && ahead.iter().all(is_signature)
    }

    /// Whether a passage that would begin a new game could also be part of a note on this one.
    fn may_be_note(&self, passage: &Passage<'_>) -> bool {
        let is_doubtful = match &passage.content {
            Content::Tag(tag) => !tag.is_bracketed,
            Content::Run(run) => !run.is_alone && run.number() == Some(Number::FIRST),
            _ => false,
        };
        is_doubtful && self.highest_number > 0 && self.plies > 1 && !self.has_result
    }

    /// Whether the next numbered moves follow on from this game's.
    fn goes_on_in(&self, ahead: &VecDeque<Passage<'_>>) -> bool {
        let next = ahead.iter().find_map(|passage| match &passage.content {
            Content::Run(run) if run.is_solid() => Some(run.number()),
            Content::Tag(tag) if tag.is_bracketed => Some(None),
            _ => None,
        });
        next.flatten()
            .is_some_and(|it| it.value + usize::from(it.is_reply) == self.highest_number + 1)
    }

    fn repeats(&self, tag: &Tag<'_>) -> bool {
        self.tag_names.iter().any(|name| name.eq_ignore_ascii_case(tag.name))
    }

    fn numbering_restarts(&self, run: &Run<'_>, passage: &Passage<'_>) -> bool {
        // The second move may bear the number 1 too, and early notes may quote the first.
        let has_begun = self.plies > 1 || self.highest_number > 0 && passage.follows_blank_line;
        let is_late = self.highest_number > 2 || run.follows_colon;
        let is_slip = || {
            self.highest_number == 1
                && !passage.follows_blank_line
                && opener(run.moves().next()).is_none()
        };
        run.number() == Some(Number::FIRST)
            && has_begun
            && !is_slip()
            && (run.is_alone || is_late && run.plies > 2 && run.standing > Standing::Enclosed)
    }

    fn parts_without_numbers(
        &self,
        run: &Run<'_>,
        passage: &Passage<'_>,
        next: Option<&Passage<'_>>,
    ) -> bool {
        let follows_title = self
            .passages
            .last()
            .is_some_and(|last| last.follows_blank_line && matches!(last.content, Content::Prose));
        let is_apart = passage.follows_blank_line || passage.starts_line && follows_title;
        let is_third_short_line_ahead = self.plies <= 2
            && run.plies <= 2
            && next
                .is_some_and(|it| it.follows_blank_line && matches!(it.content, Content::Run(_)));
        is_apart
            && self.highest_number == 0
            && self.plies > 1
            && run.is_solid()
            && run.number().is_none()
            && !self.is_double_spaced
            && !is_third_short_line_ahead
            && opener(self.first_move).is_some_and(|side| opener(run.moves().next()) == Some(side))
    }

    /// Takes back the paragraph of prose that stands right on top of the next game's moves.
    fn take_heading(&mut self, first: &Passage<'_>) -> Vec<Passage<'a>> {
        let is_title = |passage: &&Passage<'_>| match &passage.content {
            Content::Run(run) => run.plies > 0 && !run.is_solid(),
            content => matches!(content, Content::Prose),
        };
        let has_heading = !first.follows_blank_line && matches!(first.content, Content::Run(_));
        let mut titles = self.passages.iter().rev().take_while(is_title);
        match titles.position(|passage| passage.follows_blank_line).filter(|_| has_heading) {
            Some(back) => self.passages.split_off(self.passages.len() - 1 - back),
            None => Vec::new(),
        }
    }
}

/// The side that could begin a game with this move.
fn opener(text: Option<&str>) -> Option<Side> {
    let opens = |rules: &Variant| text.is_some_and(|text| read_move(text, &rules.start()).is_ok());
    [Variant::BOX, Variant::ENGLISH].into_iter().find(opens).map(Variant::opener)
}
