//! Parting the passages of a file into games.
//!
//! The next game begins with its tags, or with moves that come after a result or start again from
//! 1. Without numbers, it begins with an opening move below a blank line.

use std::collections::VecDeque;

use super::closing::read_closing;
use super::ending::Stated;
use super::game_text::GameText;
use super::lexer::Gap;
use super::passage::{Content, Passage, Passages, Placement, Run, order_blocks};
use super::shapes::line_breaks;
use super::tag::{self, Form, Tag};
use super::token::Number;
use crate::record::error::{GameFault, Limit};
use crate::rules::{GameResult, Side};

/// How many passages a game's next move is looked for in.
const LOOK_AHEAD: usize = 12;

type Ahead<'a> = VecDeque<Passage<'a>>;

/// The games of a text, from its passages that begin before the offset `end`.
pub(super) fn games(source: &str, end: usize) -> impl Iterator<Item = GameText<'_>> {
    let mut passages = Passages::new(source).take_while(move |it| it.span.start < end).fuse();
    let (mut ahead, mut start) = (Ahead::from_iter(passages.next()), (0, 0));
    let sections = std::iter::from_fn(move || {
        let at = ahead.front()?.span.start;
        start = (at, start.1 + line_breaks(&source[start.0..at]));
        let game = GameText { source, start, ..GameText::default() };
        let mut section = Section { game, ..Section::default() };
        while let Some(passage) = ahead.pop_front() {
            ahead.extend(passages.by_ref().take(LOOK_AHEAD - ahead.len()));
            if section.ends_before(&passage, &ahead) {
                section.drop_title_of(&passage);
                ahead.push_front(passage);
                break;
            }
            section.add(passage);
        }
        Some(section.into_game())
    });
    sections.flatten().zip(1..).map(|(game, number)| GameText { number, ..game })
}

/// The text between two boundaries, which is a game unless it is only a title.
#[derive(Default)]
struct Section<'a> {
    game: GameText<'a>,
    /// The index of the first passage after the last moves or result.
    tail: usize,
    /// Whether the tags are over: a move, a result or an error has come.
    has_body: bool,
    /// Nothing after an error is kept.
    has_error: bool,
    plies: usize,
    last_number: usize,
    /// The side that opened the game, as long as it has neither numbers nor blank lines.
    opener: Option<Side>,
    /// Whether numbers leap along a line, as they do across the blocks of a scoresheet.
    has_blocks: bool,
}

impl<'a> Section<'a> {
    fn add(&mut self, Passage { span, gap, content }: Passage<'a>) {
        let is_too_large = span.end - self.game.start.0 > Limit::GameSize.most();
        let kept = match content {
            Content::Tag(_) if is_too_large => None,
            Content::Tag(tag) if !self.has_body => self.add_tag(span.start, tag),
            Content::Tag(Tag { form: Form::Command, .. }) => {
                Some(Content::Error(GameFault::SetupAmongMoves))
            }
            // A score above the game is part of its title.
            Content::Result(_) if !self.has_body && self.game.tags.is_empty() => None,
            Content::Result(result) => {
                self.game.ends.push((span.start, Stated::Score(result)));
                (self.has_body, self.tail) = (true, self.game.passages.len());
                None
            }
            Content::Run(run) => {
                self.count_moves(&run, gap);
                Some(Content::Run(run))
            }
            content => Some(content),
        };
        let too_large = is_too_large.then_some(Content::Error(GameFault::Beyond(Limit::GameSize)));
        if let Some(content) = too_large.or(kept).filter(|_| !self.has_error) {
            self.has_error = matches!(content, Content::Error(_));
            // Too many tags are still one game's.
            self.has_body |= self.has_error && self.game.tags.len() <= Limit::Tags.most();
            self.game.passages.push(Passage { span, gap, content });
        }
    }

    fn add_tag(&mut self, at: usize, tag: Tag<'a>) -> Option<Content<'a>> {
        let GameText { tags, passages, .. } = &mut self.game;
        if tags.is_empty() {
            passages.retain(|it| matches!(it.content, Content::Run(_)) && it.run().is_none());
        }
        tags.extend((!self.has_error).then(|| (at, tag.cleaned())));
        let names = tags.iter().map(|(_, tag)| tag.name);
        tag::are_too_many(names).then_some(Content::Error(GameFault::Beyond(Limit::Tags)))
    }

    /// Notes a run that is likely to be the game's, as far as one can tell without a board.
    fn count_moves(&mut self, run: &Run<'_>, gap: Gap) {
        let is_numbered = run.start().is_some();
        let has_begun = self.has_body || self.game.value("FEN").is_some();
        let is_lettered = run.moves().any(|text| text.contains(char::is_alphabetic));
        let is_moves = match run.placement {
            _ if run.plies == 0 => false,
            // A date such as 24-12 looks like one move.
            _ if run.is_line_of_moves()
                && (has_begun || is_numbered || is_lettered || run.plies > 1) =>
            {
                true
            }
            Placement::StartsLine if has_begun => is_numbered && self.game.ends.is_empty(),
            Placement::StartsLine if is_lettered && !self.game.tags.is_empty() => true,
            Placement::InSentence if !is_numbered && run.plies < 3 => false,
            _ => self.plies == 0 && run.opener().is_some(),
        };
        if !is_moves {
            return;
        }
        if self.is_only_starred() && self.is_continued_by(run) {
            self.game.ends.clear();
        }
        self.opener = match self.plies {
            _ if is_numbered => None,
            0 => run.opener(),
            _ => self.opener.filter(|_| gap != Gap::BlankLine),
        };
        self.has_blocks |= run.numbers().zip(run.numbers().skip(1)).any(|(a, b)| b > a + 1);
        self.last_number = run.numbers().fold(self.last_number, usize::max);
        (self.plies, self.has_body) = (self.plies + run.plies, true);
        self.tail = self.game.passages.len() + usize::from(!self.has_error);
    }

    /// A `*` that the next move follows marks a move, and ends no game.
    fn is_only_starred(&self) -> bool {
        matches!(self.game.ends[..], [(_, Stated::Score(GameResult::Unfinished))])
    }

    fn is_continued_by(&self, run: &Run<'_>) -> bool {
        let is_next = |start: Number| start.plus(1).value == self.last_number + 1;
        self.last_number > 0 && run.start().is_some_and(is_next)
    }

    fn ends_before(&self, passage: &Passage<'a>, ahead: &Ahead<'a>) -> bool {
        let (is_apart, has_result) = (passage.gap == Gap::BlankLine, self.game.is_terminated());
        let touching = ahead.front().filter(|next| next.gap != Gap::BlankLine);
        let is_standard = |it: &Passage<'_>| it.tag().is_some_and(|it| it.form == Form::Standard);
        let next_moves = || {
            let mut runs = ahead.iter().take_while(|it| !is_standard(it)).filter_map(Passage::run);
            runs.find(|run| run.is_line_of_moves())
        };
        let goes_on = || !has_result && next_moves().is_some_and(|run| self.is_continued_by(run));
        let is_heading = || {
            let is_pair = touching.is_some_and(|next| next.tag().is_some());
            let is_new =
                |run: &Run<'_>| has_result || is_pair || run.start() == Some(Number::FIRST);
            touching.is_some_and(is_standard) || next_moves().is_some_and(is_new) && !goes_on()
        };
        match &passage.content {
            Content::Tag(tag) if !self.has_body => {
                is_apart && self.game.tags.iter().any(|(_, earlier)| earlier.name == tag.name)
            }
            // A result belongs to the game that it stands nearer to.
            Content::Tag(Tag { name: "Result", form, .. }) => match form {
                Form::Standard => touching.is_some() || is_apart && !ahead.is_empty(),
                _ => is_apart && (has_result || touching.is_some()) && is_heading(),
            },
            Content::Tag(tag) => match tag.form {
                Form::Standard => true,
                Form::Command => has_result,
                Form::Loose if tag.name == "FEN" => !goes_on(),
                Form::Loose => is_heading(),
            },
            Content::Run(run) if self.has_body && run.plies > 0 => match run.start() {
                Some(Number::FIRST) if has_result => run.placement > Placement::InSentence,
                Some(Number::FIRST) => self.restarts(run, is_apart, goes_on()),
                _ if !run.is_line_of_moves() => false,
                Some(start) if self.has_blocks && start.value <= self.last_number => false,
                Some(_) if self.is_only_starred() && self.is_continued_by(run) => false,
                Some(_) => has_result && run.placement > Placement::StartsLine,
                None => has_result || self.reopens(run, is_apart, ahead),
            },
            _ => false,
        }
    }

    /// Whether a run with number 1 is the next game, and not a note that quotes an opening.
    fn restarts(&self, run: &Run<'_>, is_apart: bool, game_goes_on: bool) -> bool {
        // The second move may bear the number 1 too, or it may be a slip for 2.
        let is_slip = self.last_number < 2 && (self.plies < 2 || run.opener().is_none());
        let is_long = run.plies > 2 && (run.ends_line || run.placement > Placement::InSentence);
        let heads_paragraph = is_apart && run.placement == Placement::StartsLine;
        (is_apart || !is_slip)
            && (run.placement > Placement::StartsLine
                || !game_goes_on && (is_long || heads_paragraph))
    }

    /// Whether a run is the next game in a file without move numbers.
    fn reopens(&self, run: &Run<'_>, is_apart: bool, ahead: &Ahead<'a>) -> bool {
        let is_titled =
            matches!(&self.game.passages[self.tail..], [it] if it.gap == Gap::BlankLine);
        // Three short lines, each below a blank one, are one game typed so.
        let third = ahead.front().filter(|it| it.gap == Gap::BlankLine).and_then(Passage::run);
        let is_double_spaced = self.plies <= 2 && run.plies <= 2 && third.is_some();
        let opens = self.plies > 1 && self.opener.is_some() && run.opener() == self.opener;
        (is_apart || is_titled) && opens && !is_double_spaced
    }

    /// Drops the paragraph of prose that leads up to the next game's first passage.
    fn drop_title_of(&mut self, first: &Passage<'_>) {
        let has_title = first.tag().is_none_or(|tag| tag.form != Form::Standard);
        if has_title && first.gap != Gap::BlankLine && self.has_body && !self.has_error {
            let last = |gap| self.game.passages[self.tail..].iter().rposition(|it| it.gap == gap);
            let own_line = last(Gap::NewLine).filter(|_| first.gap == Gap::Space);
            if let Some(start) = last(Gap::BlankLine).or(own_line) {
                self.game.passages.truncate(self.tail + start);
            }
        }
    }

    fn into_game(mut self) -> Option<GameText<'a>> {
        read_closing(&mut self.game, self.tail);
        if self.has_blocks {
            order_blocks(&mut self.game.passages);
        }
        let is_of_game = |(_, tag): &(usize, Tag<'_>)| tag.form != Form::Loose || tag.name == "FEN";
        let is_game = self.plies > 0 || self.has_error || self.game.tags.iter().any(is_of_game);
        is_game.then_some(self.game)
    }
}
