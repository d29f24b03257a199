//! Telling a game's moves from those that its prose mentions.
//!
//! A line of nothing but moves is always played. Among words, a move counts if it is legal, its
//! number is due, and no run with fewer words around it has that number. All else is a comment.

use std::collections::HashMap;
use std::ops::Range;

use super::game_text::GameText;
use super::lexer::Gap;
use super::line::{Line, move_error};
use super::passage::{Content, Passage, Placement, Run};
use super::shapes::{is_clearly_move, moves_in};
use super::token::{Number, Remark, Token};
use crate::record::error::{ErrorAt, GameFault, Oddity};
use crate::record::notation::MoveError;
use crate::rules::Move;

/// How many passages a plainer reply is looked for in.
const LOOK_AHEAD: usize = 16;

/// Plays a game's passages on a line that is at its start.
pub(super) fn play<'a>(game: &GameText<'a>, line: &mut Line<'a>) -> Result<(), ErrorAt> {
    let runs = || game.passages.iter().filter_map(Passage::run);
    let mut claims = HashMap::new();
    if runs().any(|run| run.placement < Placement::Alone || run.start().is_none()) {
        for (start, standing) in runs().filter_map(|run| Some((run.start()?, run.placement))) {
            claims.entry(start).and_modify(|best| *best = standing.max(*best)).or_insert(standing);
        }
    }
    let mut reader = Reader {
        game,
        line,
        claims,
        prose: Vec::new(),
        mentioned: Vec::new(),
        played_from_prose: Vec::new(),
        is_beside_move: false,
    };
    for (index, passage) in game.passages.iter().enumerate() {
        reader.is_beside_move &= passage.gap == Gap::Space;
        match &passage.content {
            Content::Run(run) => {
                reader.take_run(run, &passage.span, &game.passages[index + 1..])?
            }
            Content::Error(error) => return Err(ErrorAt::new(passage.span.start, error.clone())),
            _ => reader.add_prose(passage.span.clone()),
        }
    }
    reader.finish();
    Ok(())
}

struct Reader<'a, 'b> {
    game: &'b GameText<'a>,
    line: &'b mut Line<'a>,
    /// The plainest standing among the runs that begin at each number.
    claims: HashMap<Number, Placement>,
    /// The prose since the last move.
    prose: Vec<Range<usize>>,
    /// The legal moves that were not played, each with its offset and the steps before it.
    mentioned: Vec<(usize, usize, Move)>,
    /// The runs that were played out of a sentence: the offset of each, and the steps before it.
    played_from_prose: Vec<(usize, usize)>,
    /// Whether a move of the game stands on this line of the file.
    is_beside_move: bool,
}

impl<'a> Reader<'a, '_> {
    fn take_run(
        &mut self,
        run: &Run<'a>,
        span: &Range<usize>,
        later: &[Passage<'a>],
    ) -> Result<(), ErrorAt> {
        let (Some(first), at) = (run.moves().next(), span.start) else {
            self.keep_prose();
            return self.play_run(run, span);
        };
        let steps = self.line.steps.len();
        let is_due = self.is_due(run, at, later);
        if !is_due || !run.is_line_of_moves() {
            match self.line.read(first) {
                Ok(_) | Err(MoveError::Ambiguous(_)) if is_due => {
                    let is_followed = later.first().is_some_and(|next| next.gap == Gap::Space);
                    if run.placement == Placement::InSentence || is_followed && !run.ends_line {
                        self.played_from_prose.push((at, steps));
                    }
                }
                read => {
                    match read {
                        Ok(mv) => self.mentioned.push((at, steps, mv)),
                        Err(reason) if is_due && run.start().is_some() => {
                            self.check_no_word_for_move(run)?;
                            self.warn_of_illegal(at, first, reason);
                        }
                        Err(_) => {}
                    }
                    self.add_prose(span.clone());
                    return Ok(());
                }
            }
        }
        if let (0, Some(Number { value: late @ 2.., .. })) = (self.line.written, run.start())
            && self.line.last_number.is_none()
            && self.game.value("FEN").is_none()
        {
            return Err(ErrorAt::new(at, GameFault::StartsLate(late)));
        }
        self.keep_prose();
        self.prose.clear();
        self.is_beside_move = true;
        self.play_run(run, span)
    }

    /// Whether the game lacks the moves that a run would give it.
    fn is_due(&self, run: &Run<'_>, at: usize, later: &[Passage<'_>]) -> bool {
        let (line, due, start) = (&*self.line, self.line.due, run.start());
        let (has_moves, has_numbers) = (line.written > 0, line.last_number.is_some());
        if start.is_none() && !has_moves && !has_numbers && self.claims.contains_key(&Number::FIRST)
        {
            return false;
        }
        if run.placement == Placement::Alone {
            return true;
        }
        let is_over = self.game.ends.first().is_some_and(|&(end, _)| end < at);
        let is_outranked = self.claims.get(&start.unwrap_or(due)) > Some(&run.placement);
        if is_over || is_outranked || self.has_plainer_reply(run, later) {
            return false;
        }
        match start {
            Some(start) if run.is_line_of_moves() => !has_moves || start >= due,
            Some(start) if !has_moves => start.value == 1 || self.game.value("FEN").is_some(),
            // A record may number each ply.
            Some(start) => start == due || due.is_reply && start == due.plus(1),
            None if has_numbers && self.claims.contains_key(&due.plus(run.plies as isize)) => true,
            None => {
                let is_apart = run.placement > Placement::InSentence || !has_moves && run.plies > 2;
                (due.is_reply || line.awaits_move() || !has_numbers)
                    && (is_apart || self.is_beside_move)
            }
        }
    }

    /// Whether the reply that is due stands farther on, more plainly and without its number.
    fn has_plainer_reply(&self, run: &Run<'_>, later: &[Passage<'_>]) -> bool {
        let due = self.line.due;
        let runs = later.iter().take(LOOK_AHEAD).filter_map(Passage::run);
        let mut before_next_number = runs.take_while(|it| it.start() != Some(due.plus(1)));
        let plainer = before_next_number.find(|it| it.placement > run.placement);
        let reply = plainer.filter(|it| it.start().is_none()).and_then(|it| it.moves().next());
        let awaits_reply = due.is_reply && self.line.last_number.is_some();
        awaits_reply && run.plies == 1 && reply.is_some_and(|text| self.line.read(text).is_ok())
    }

    fn play_run(&mut self, run: &Run<'a>, span: &Range<usize>) -> Result<(), ErrorAt> {
        let is_clear = |(_, token): &(_, Token<'_>)| token.as_move().is_some_and(is_clearly_move);
        let last_clear = run.tokens.iter().rposition(is_clear);
        for (index, (at, token)) in run.tokens.iter().enumerate() {
            // What stands right before words may be a year or a time that begins them.
            let starts_words = !run.ends_line && Some(index) > last_clear;
            if let Token::Move(text) = *token
                && (!run.is_line_of_moves() || starts_words)
                && let Err(reason) = self.line.read(text)
                && !matches!(reason, MoveError::Ambiguous(_))
            {
                self.warn_of_illegal(*at, text, reason);
                self.add_prose(*at..span.end);
                break;
            }
            let is_alone = starts_words || run.tokens.len() == 1;
            let due = Number { value: self.line.due.value, is_reply: false };
            // A number with no move after it is the next move's if that is due, and else a page's.
            match run.tokens[..=index] {
                [.., (_, Token::Number(number))] if is_alone && number.value != due.value => {}
                [.., (_, Token::Digits(digits))] if digits.parse() == Ok(due.value) => {
                    self.line.take(*at, &Token::Number(due))?;
                }
                // After a move in numbers, it is half of the next.
                [.., (_, Token::Move(text)), (_, Token::Digits(digits))]
                    if text.starts_with(char::is_numeric) && !starts_words =>
                {
                    self.line.take(*at, &Token::Move(digits))?;
                }
                _ => self.line.take(*at, token)?,
            }
        }
        Ok(())
    }

    /// A single word where the numbers miss a reply is a slip for that reply.
    fn check_no_word_for_move(&self, run: &Run<'_>) -> Result<(), ErrorAt> {
        let [span] = &self.prose[..] else { return Ok(()) };
        let (word, due) = (self.game.source[span.clone()].trim_end(), self.line.due);
        if !self.is_beside_move || run.start() == Some(due) || word.contains(char::is_whitespace) {
            return Ok(());
        }
        let error = move_error(word, MoveError::Unreadable);
        Err(ErrorAt { at: span.start, move_number: Some(due.value), error })
    }

    fn warn_of_illegal(&mut self, at: usize, text: &str, reason: MoveError) {
        if is_clearly_move(text) {
            self.line.warnings.push((at, Oddity::IllegalMoveInProse(move_error(text, reason))));
        }
    }

    fn add_prose(&mut self, span: Range<usize>) {
        match self.prose.last_mut() {
            Some(last) if last.end == span.start => last.end = span.end,
            _ => self.prose.push(span),
        }
    }

    /// Makes the prose a comment on the last move. A title above the game is dropped.
    fn keep_prose(&mut self) {
        let is_title = self.game.tags.is_empty() && self.line.written == 0;
        for span in self.prose.drain(..).filter(|_| !is_title) {
            let comment = Remark::Comment(&self.game.source[span]);
            self.line.remarks.push((self.line.steps.len(), comment));
        }
    }

    /// Warns of each legal move that was not played, and of last moves that may be only a note's.
    fn finish(mut self) {
        let (source, steps) = (self.game.source, self.line.steps.len());
        let mut closing = self.prose.iter().flat_map(|span| {
            moves_in(&source[span.clone()]).map(|(offset, text)| (span.start + offset, text))
        });
        let unplayed = closing.find(|(_, text)| self.line.read(text).is_ok()).map(|(at, _)| at);
        drop(closing);
        let is_other =
            |before: usize, mv| self.line.steps.get(before).is_some_and(|it| it.mv != mv);
        let earlier = self.mentioned.iter().filter(|&&(_, before, mv)| is_other(before, mv));
        let places = Vec::from_iter(earlier.map(|&(at, ..)| at).chain(unplayed));
        self.line.warnings.extend(places.into_iter().map(|at| (at, Oddity::MovesInProse)));
        if let [(at, before @ 1..)] = self.played_from_prose[..]
            && steps - before <= 2
        {
            self.line.warnings.push((at, Oddity::LastMovesInProse));
        }
        self.keep_prose();
    }
}
