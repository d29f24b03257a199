//! When a search ends.

use std::time::{Duration, Instant};

use crate::engine::stop::Stop;

/// How far a search may go. It ends at the first limit that it meets.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Limits {
    pub(in crate::engine) depth: i32,
    pub(in crate::engine) horizon: Horizon,
    pub(in crate::engine) nodes: u64,
    pub(in crate::engine) time: Duration,
}

/// What happens to a line when its depth runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Horizon {
    /// It is evaluated as it stands, even in the middle of an exchange.
    Fixed,
    /// Its captures are played out first.
    Quiescent,
}

impl Limits {
    pub(in crate::engine) const NONE: Self =
        Self { depth: 99, horizon: Horizon::Quiescent, nodes: u64::MAX, time: Duration::MAX };

    pub(in crate::engine) fn nodes(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), ..self }
    }

    pub(in crate::engine) fn time(self, time: Duration) -> Self {
        Self { time: self.time.min(time), ..self }
    }

    /// A generous guess at the size of the search.
    pub(super) fn likely_nodes(&self) -> u64 {
        const NODES_A_SECOND: f64 = 5e6;
        let in_time = (self.time.as_secs_f64() * NODES_A_SECOND) as u64;
        self.nodes.min(in_time).min(4_u64.saturating_pow(self.depth.unsigned_abs()))
    }
}

/// Counts the work done against the limits.
pub(super) struct Budget<'a> {
    limits: Limits,
    stop: &'a Stop,
    started: Instant,
    nodes: u64,
    /// Until there is a move to answer with, only the stop signal ends the search.
    has_answer: bool,
}

impl<'a> Budget<'a> {
    pub(super) const NODES_BETWEEN_CHECKS: u64 = 256;

    pub(super) fn start(limits: Limits, stop: &'a Stop) -> Self {
        Self { limits, stop, started: Instant::now(), nodes: 0, has_answer: false }
    }

    pub(super) fn note_answer(&mut self) {
        self.has_answer = true;
    }

    /// Counts a node, and gives `None` when the search must end.
    #[inline]
    pub(super) fn tick(&mut self) -> Option<()> {
        self.nodes += 1;
        (!self.nodes.is_multiple_of(Self::NODES_BETWEEN_CHECKS) || !self.is_spent()).then_some(())
    }

    pub(super) fn is_spent(&self) -> bool {
        self.stop.is_requested()
            || self.has_answer
                && (self.nodes >= self.limits.nodes || self.started.elapsed() >= self.limits.time)
    }
}
