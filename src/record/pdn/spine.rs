//! Following a game's move numbers, to tell its moves from those that its notes mention.
//!
//! A line of nothing but moves is always the game's. A run that shares a line with prose is the
//! game's only if its number is due and no run of better standing has that number too.

use std::collections::{HashMap, HashSet};

use super::lexer::{Number, Token};
use super::passage::{Run, Standing};

impl Number {
    pub(super) const FIRST: Self = Self { value: 1, is_reply: false };

    /// The number that is due after a token, if this one was due before it.
    fn after(self, token: &Token<'_>) -> Self {
        match *token {
            // The second move may bear its number without the dots.
            Token::Number(written) if written.value == self.value => written.max(self),
            Token::Number(written) => written,
            Token::Move(_) | Token::Garbled(_) => self.next(),
            _ => self,
        }
    }

    pub(super) const fn next(self) -> Self {
        Self { value: self.value + self.is_reply as usize, is_reply: !self.is_reply }
    }
}

/// What a run is to its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Moves,
    Prose,
    /// Prose, although its moves could go on with the game.
    DoubtfulProse,
}

pub(super) struct Spine {
    /// The best standing among the runs that give each number a move.
    offered: HashMap<Number, Standing>,
    /// The highest number that has a move outside a sentence.
    last_offered: Option<Number>,
    /// For each run that is still to come, from the last: whether the next solid one has no number.
    bare_ahead: Vec<bool>,
    /// It is kept only if there is a run to doubt.
    played: Option<HashSet<Number>>,
    due: Number,
    has_moves: bool,
    has_numbers: bool,
    /// Whether a number waits for its move.
    is_number_pending: bool,
    /// Whether the last moves stood among prose, so that the next may too.
    is_told_in_prose: bool,
}

impl Spine {
    /// [`Spine::role`] must then be asked about the same runs, in their order.
    pub(super) fn new<'a>(runs: impl DoubleEndedIterator<Item = &'a Run<'a>> + Clone) -> Self {
        let has_doubts = runs
            .clone()
            .any(|run| run.standing != Standing::Plain || run.plies > 0 && run.number().is_none());
        let mut offered = HashMap::new();
        for run in runs.clone().filter(|_| has_doubts) {
            for number in numbers_of_moves(run) {
                let best = offered.entry(number).or_insert(run.standing);
                *best = run.standing.max(*best);
            }
        }
        let outside_sentences = offered.iter().filter(|&(_, &best)| best > Standing::Enclosed);
        let last_offered = outside_sentences.map(|(&number, _)| number).max();
        let mut is_bare = false;
        let bare_ahead = runs.rev().map(|run| {
            let ahead = is_bare;
            if run.is_solid() {
                is_bare = run.number().is_none();
            }
            ahead
        });
        Self {
            bare_ahead: bare_ahead.collect(),
            offered,
            last_offered,
            played: has_doubts.then(HashSet::new),
            due: Number::FIRST,
            has_moves: false,
            has_numbers: false,
            is_number_pending: false,
            is_told_in_prose: false,
        }
    }

    /// The number of the next move, as far as the numbers that are written tell.
    pub(super) const fn due(&self) -> Number {
        self.due
    }

    pub(super) const fn has_moves(&self) -> bool {
        self.has_moves
    }

    pub(super) fn role(&mut self, run: &Run<'_>) -> Role {
        let is_bare_ahead = self.bare_ahead.pop().unwrap_or_default();
        let number = run.number();
        if run.plies == 0 {
            return Role::Moves;
        }
        if number.is_none() && self.is_above_move_one() {
            return Role::Prose;
        }
        if run.standing == Standing::Plain {
            return Role::Moves;
        }
        let start = number.unwrap_or(self.due);
        let is_outranked = self.offered.get(&start).is_some_and(|&best| best > run.standing);
        if is_outranked || !self.has_room_for(run, is_bare_ahead) {
            Role::Prose
        } else if self.is_borne_out(run) {
            Role::Moves
        } else if self.has_moves
            && (run.ends_line && (run.standing == Standing::Trailing || run.plies > 1)
                || run.is_supposed && run.standing == Standing::Leading)
        {
            Role::DoubtfulProse
        } else {
            Role::Prose
        }
    }

    fn is_above_move_one(&self) -> bool {
        !self.has_moves && !self.has_numbers && self.offered.contains_key(&Number::FIRST)
    }

    /// Whether the game lacks the moves that a run among prose would give it. `is_bare_ahead` says
    /// that the next sure moves have no number, and so follow straight on.
    fn has_room_for(&self, run: &Run<'_>, is_bare_ahead: bool) -> bool {
        let awaits_reply = self.due.is_reply;
        match (run.number(), run.standing) {
            (_, Standing::Enclosed) if is_bare_ahead && awaits_reply => false,
            // At the start of a line it may skip ahead, and gets a warning for that.
            (Some(start), Standing::Leading) => {
                !self.played.as_ref().is_some_and(|it| it.contains(&start))
            }
            (Some(_), _) if !self.has_moves && run.is_solid() => true,
            (Some(start), _) => start == self.due || awaits_reply && start == self.due.next(),
            // Among numbered moves, only a reply goes without a number of its own.
            (None, _) if self.has_numbers => {
                (awaits_reply || self.is_number_pending) && !is_bare_ahead
            }
            (None, _) => self.has_moves || run.is_solid() || !is_bare_ahead,
        }
    }

    /// Whether there is enough to show that a run which fits was played, and is not only mentioned.
    fn is_borne_out(&self, run: &Run<'_>) -> bool {
        let end = run.tokens.iter().fold(self.due, |due, (_, token)| due.after(token));
        let game_goes_on = self.last_offered.is_some_and(|last| last >= end);
        match (run.number(), run.standing) {
            _ if run.is_supposed && self.has_moves => game_goes_on,
            (_, Standing::Plain | Standing::Leading) | (Some(_), Standing::Trailing) => true,
            (Some(_), _) if self.has_moves => game_goes_on || self.is_told_in_prose,
            (Some(_), _) => run.plies > 1 || self.offered.contains_key(&end),
            (None, _) if self.has_numbers => game_goes_on,
            (None, _) => run.is_solid() || run.follows_colon && run.ends_line,
        }
    }

    /// Takes a token of a run that is the game's.
    pub(super) fn advance(&mut self, token: &Token<'_>, standing: Standing) {
        match token {
            Token::Number(_) => (self.has_numbers, self.is_number_pending) = (true, true),
            Token::Move(_) | Token::Garbled(_) => {
                self.played.iter_mut().for_each(|played| played.extend([self.due]));
                (self.has_moves, self.is_number_pending) = (true, false);
                self.is_told_in_prose = standing < Standing::Leading;
            }
            _ => {}
        }
        self.due = self.due.after(token);
    }
}

/// The number of each move of a run, from its first written number on.
fn numbers_of_moves(run: &Run<'_>) -> impl Iterator<Item = Number> {
    let numbered = run.tokens.iter().skip_while(|(_, token)| !matches!(token, Token::Number(_)));
    let mut due = Number { value: 0, is_reply: false };
    numbered.filter_map(move |(_, token)| {
        let next = due.after(token);
        let own = std::mem::replace(&mut due, next);
        matches!(token, Token::Move(_) | Token::Garbled(_)).then_some(own)
    })
}

/// Puts the blocks of a scoresheet below one another, if that makes the numbers more regular.
pub(super) fn order_blocks(tokens: &mut Vec<(usize, Token<'_>)>) {
    let mut number = 0;
    let mut keyed: Vec<_> = (tokens.iter().cloned())
        .map(|(at, token)| {
            if let Token::Number(written) = token {
                number = written.value;
            }
            (number, (at, token))
        })
        .collect();
    let breaks = |keyed: &[(usize, _)]| {
        keyed.windows(2).filter(|pair| !(pair[0].0..=pair[0].0 + 1).contains(&pair[1].0)).count()
    };
    let as_written = breaks(&keyed);
    keyed.sort_by_key(|&(number, _)| number);
    if breaks(&keyed) < as_written {
        *tokens = keyed.into_iter().map(|(_, token)| token).collect();
    }
}
