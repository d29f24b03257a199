//! Work for the engine, and its answers.

use std::time::Duration;

use crate::engine::{Hint, Request, Review};
use crate::game::Game;
use crate::rules::{Move, Side};

/// Tells an answer that is awaited from one that has been overtaken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(super) const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Debug)]
pub(crate) struct Job {
    pub(crate) ticket: Ticket,
    pub(crate) game: Game,
    pub(crate) task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// An answer sooner than `at_least` would be too sudden to follow.
    Move {
        request: Request,
        at_least: Duration,
    },
    Hint,
    WeighDraw(Side),
    JudgeClaim,
    Review,
}

#[derive(Debug)]
pub(crate) enum Answer {
    Move(Move),
    Hint(Hint),
    AcceptsDraw(bool),
    MayClaim(bool),
    /// So many percent of a review are done.
    Progress(usize),
    Review(Review),
}
