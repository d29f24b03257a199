//! Work for the engine, and its answers.

use std::borrow::Cow;
use std::mem::discriminant;
use std::time::Duration;

use super::ticket::Ticket;
use crate::engine::{Criterion, Hint, Judgement, Line, Request, Review};
use crate::game::Game;
use crate::rules::{Move, Side};

/// What a screen wants worked out.
pub(crate) struct EngineTask<'a> {
    pub(in crate::app) game: Cow<'a, Game>,
    pub(in crate::app) task: Task,
}

impl<'a> EngineTask<'a> {
    pub(in crate::app) const fn new(game: &'a Game, task: Task) -> Self {
        Self { game: Cow::Borrowed(game), task }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) game: Game,
    pub(crate) task: Task,
}

impl Job {
    /// Only the kinds of task are compared, since a move's limits shrink as the clock runs.
    pub(in crate::app) fn fulfils(&self, wanted: &EngineTask<'_>) -> bool {
        discriminant(&self.task) == discriminant(&wanted.task) && self.game == *wanted.game
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// An answer sooner than `at_least` would be too sudden to follow.
    Move {
        request: Request,
        at_least: Duration,
    },
    Hint,
    /// Whether this side, which the computer plays, accepts a draw.
    ConsiderDraw(Side),
    /// Whether the fox may claim the win, or a player a draw.
    CheckClaim,
    /// Whether this side, which the computer plays, claims a draw.
    ConsiderClaim(Side),
    /// Whether neither side could win during the last so many plies.
    CheckDeadDraw {
        plies: usize,
    },
    Review,
    /// Whether the last move does for a puzzle.
    Judge(Criterion),
    /// The best few lines.
    Analyse,
}

#[derive(Debug)]
pub(crate) enum EngineAnswer {
    Move(Move),
    Hint(Hint),
    AcceptsDraw(bool),
    MayClaim(bool),
    DeadDraw(bool),
    /// So many percent of a review are done.
    Progress(usize),
    Review(Review),
    Judgement(Judgement),
    LinesSoFar(Vec<Line>),
    Lines(Vec<Line>),
}

impl EngineAnswer {
    /// Whether the job is done.
    pub(in crate::app) const fn is_final(&self) -> bool {
        !matches!(self, Self::Progress(_) | Self::LinesSoFar(_))
    }
}
