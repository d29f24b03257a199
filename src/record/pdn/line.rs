//! Playing the tokens of a game or of a variation on a board.

use super::token::{Number, Remark, Token};
use crate::record::error::{ErrorAt, GameFault, Limit, Oddity};
use crate::record::notation::{
    MoveError, MoveText, Numbering, joined_hops, read_move_in, unreadable_character,
};
use crate::record::printable::excerpt;
use crate::rules::{Move, Position, Route};

/// How many captures of a line may leave their route to later moves.
const MOST_OPEN_ROUTES: usize = 3;

/// The moves that have been read, as far as they are known and legal.
#[derive(Clone)]
pub(super) struct Line<'a> {
    pub(super) start: Position,
    pub(super) numbering: Numbering,
    pub(super) steps: Vec<Step>,
    /// Each with the number of steps that it follows.
    pub(super) remarks: Vec<(usize, Remark<'a>)>,
    pub(super) warnings: Vec<(usize, Oddity)>,
    pub(super) error: Option<ErrorAt>,
    /// The number of the next move.
    pub(super) due: Number,
    /// The last number that was written, and how many moves were written before it.
    pub(super) last_number: Option<(usize, usize)>,
    pub(super) written: usize,
    /// What the last number would be, had none been wrong.
    right_number: usize,
    /// Whether a dash, or a number without a move, has come since the last move.
    missing: MissingMove,
    /// The capture that `error` is about. Its next hop may follow in the next move's place.
    hops: Option<String>,
    /// The captures to take where the text fits several.
    routes: Vec<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) number: usize,
    pub(super) mv: Move,
    pub(super) after: Position,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MissingMove {
    None,
    /// It stands for no move if the same player moves next.
    Dash,
    UnknownMove,
    /// Nothing after an unknown move can be played.
    Passed,
}

impl<'a> Line<'a> {
    pub(super) fn new(start: Position, numbering: Numbering) -> Self {
        Self {
            start,
            numbering,
            steps: Vec::new(),
            remarks: Vec::new(),
            warnings: Vec::new(),
            error: None,
            due: Number { value: 1, is_reply: start.turn() != start.variant().opener() },
            last_number: None,
            written: 0,
            right_number: 0,
            missing: MissingMove::None,
            hops: None,
            routes: Vec::new(),
        }
    }

    /// This line after `play` has given it its tokens. Where a capture has several routes, the one
    /// with which the later moves are legal is taken.
    pub(super) fn played(&self, play: &impl Fn(&mut Self) -> Result<(), ErrorAt>) -> Self {
        let mut line = self.clone();
        if let Err(error) = play(&mut line) {
            line.error.get_or_insert(error);
        }
        let by_route = |route: &Route| {
            let routes = [&self.routes[..], &[route.as_move()]].concat();
            Self { routes, ..self.clone() }.played(play)
        };
        let routes = line.open_routes().iter().filter(|_| self.routes.len() < MOST_OPEN_ROUTES);
        let (mut legal, failed): (Vec<_>, Vec<_>) =
            routes.map(by_route).partition(|it| it.error.is_none() || !it.open_routes().is_empty());
        match legal.len() {
            0 => failed.into_iter().max_by_key(Self::reach).unwrap_or(line),
            1 => legal.remove(0),
            _ => line,
        }
    }

    fn open_routes(&self) -> &[Route] {
        match self.error.as_ref().map(|error| &error.error) {
            Some(GameFault::Move { reason: MoveError::Ambiguous(routes), .. }) => routes,
            _ => &[],
        }
    }

    /// Whether every written move was played.
    pub(super) fn is_whole(&self) -> bool {
        self.error.is_none() && self.missing != MissingMove::Passed
    }

    /// How far the line got, for comparing attempts at the same text.
    pub(super) fn reach(&self) -> (usize, usize) {
        (self.steps.len(), self.error.as_ref().map_or(usize::MAX, |error| error.at))
    }

    pub(super) fn position_after(&self, steps: usize) -> Position {
        self.steps[..steps].last().map_or(self.start, |step| step.after)
    }

    /// The move that a text would be if it came next.
    pub(super) fn read(&self, text: &str) -> Result<Move, MoveError> {
        read_move_in(self.numbering, text, &self.position_after(self.steps.len()))
    }

    /// Whether a number has been written and its move has not.
    pub(super) fn awaits_move(&self) -> bool {
        self.last_number.is_some_and(|(_, written)| written == self.written)
    }

    pub(super) fn take(&mut self, at: usize, token: &Token<'a>) -> Result<(), ErrorAt> {
        match *token {
            Token::Number(number) => self.take_number(at, number),
            Token::Move(text) => return self.take_move(at, text),
            Token::Dash if self.written > 0 || self.awaits_move() => {
                self.missing = match self.missing {
                    MissingMove::None => MissingMove::Dash,
                    MissingMove::Dash => MissingMove::UnknownMove,
                    missing => missing,
                };
            }
            Token::Remark(remark) => self.remarks.push((self.steps.len(), remark)),
            _ => {}
        }
        Ok(())
    }

    fn take_number(&mut self, at: usize, number: Number) {
        let (value, mut right) = (number.value, number.value);
        if let Some((last, since)) = self.last_number {
            let moves = (self.written - since) / 2;
            // A record may number each ply, or only some moves.
            let follows = |earlier: usize| value == earlier + 1 || value == earlier + moves;
            if self.awaits_move() && value > last && self.missing != MissingMove::Passed {
                self.missing = MissingMove::UnknownMove;
            } else if self.missing == MissingMove::None
                && !follows(last)
                && !follows(self.right_number)
            {
                right = last + moves.max(1);
                self.warnings.push(match value > last {
                    true => (at, Oddity::MoveMissing(last + moves.clamp(1, value - last - 1))),
                    false => (at, Oddity::NumberAgain(value)),
                });
            }
        }
        // The second move may bear its number without the dots.
        let is_again = self.last_number.is_some_and(|(last, _)| last == value);
        self.due = if is_again && self.due.value == value { number.max(self.due) } else { number };
        (self.last_number, self.right_number) = (Some((value, self.written)), right);
    }

    fn take_move(&mut self, at: usize, text: &str) -> Result<(), ErrorAt> {
        let number = self.due.value;
        (self.due, self.written) = (self.due.plus(1), self.written + 1);
        if self.steps.len() == Limit::Plies.most() {
            return Err(ErrorAt::new(at, GameFault::Beyond(Limit::Plies)));
        }
        if self.missing != MissingMove::None && !self.passes_missing_move(at, text, number) {
            return Ok(());
        }
        let (at, joined) = match self.hops.take().zip(self.error.take()) {
            Some((hops, error)) => (error.at, Some(joined_hops(&hops, text).ok_or(error)?)),
            None => (at, None),
        };
        let text = joined.as_deref().unwrap_or(text);
        let mv = match self.read(text) {
            Ok(mv) => mv,
            Err(MoveError::Ambiguous(_)) if !self.routes.is_empty() => self.routes.remove(0),
            Err(reason) => {
                let error = move_error(text, reason);
                self.error = Some(ErrorAt { at, move_number: Some(number), error });
                self.hops = Some(text.to_owned());
                return Ok(());
            }
        };
        let after = self.position_after(self.steps.len()).after(mv);
        self.steps.push(Step { number, mv, after });
        Ok(())
    }

    /// Whether a move after a missing can be played. A legal one that cannot gets a warning.
    fn passes_missing_move(&mut self, at: usize, text: &str, number: usize) -> bool {
        let position = self.position_after(self.steps.len());
        let from = text.parse::<MoveText>().ok().and_then(|it| it.squares().first().copied());
        let is_legal = self.read(text).is_ok();
        let is_movers =
            is_legal || from.is_some_and(|it| position.pieces(position.turn()).contains(it));
        if self.missing == MissingMove::UnknownMove && is_legal {
            self.warnings.push((at, Oddity::MoveMissing(number.saturating_sub(1))));
        }
        self.missing = if self.missing == MissingMove::Dash && is_movers {
            MissingMove::None
        } else {
            MissingMove::Passed
        };
        self.missing == MissingMove::None
    }
}

pub(super) fn move_error(written: &str, reason: MoveError) -> GameFault {
    match unreadable_character(written).filter(|_| reason == MoveError::Unreadable) {
        Some(character) => GameFault::Character { text: excerpt(written), character },
        None => GameFault::Move { text: excerpt(written), reason },
    }
}
