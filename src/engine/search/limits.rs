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
    /// The longest wait for a table of warcaby that holds the root. It comes before `time`.
    pub(in crate::engine) table_timeout: Duration,
    /// How many of the best moves get an exact value and a line.
    pub(in crate::engine) lines: usize,
    /// Whether unpromising moves are searched less deeply.
    pub(in crate::engine) is_selective: bool,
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
    pub(in crate::engine) const NONE: Self = Self {
        depth: 99,
        horizon: Horizon::Quiescent,
        nodes: u64::MAX,
        time: Duration::MAX,
        table_timeout: Duration::MAX,
        lines: 1,
        is_selective: true,
    };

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
    /// The count of nodes at which the limits are checked next.
    next_check: u64,
    /// Until the first pass is done there is no sound move to answer with, so the limits stretch.
    has_answer: bool,
}

impl<'a> Budget<'a> {
    pub(super) const NODES_BETWEEN_CHECKS: u64 = 256;
    const FIRST_PASS_NODES: u64 = 100_000;
    const FIRST_PASS_TIME: Duration = Duration::from_millis(10);

    pub(super) fn start(limits: Limits, stop: &'a Stop) -> Self {
        let next_check = Self::NODES_BETWEEN_CHECKS;
        Self { limits, stop, started: Instant::now(), nodes: 0, next_check, has_answer: false }
    }

    pub(super) fn note_answer(&mut self) {
        self.has_answer = true;
    }

    /// Has the next node check the limits, after work that may have been slow.
    pub(super) fn check_soon(&mut self) {
        self.next_check = self.nodes;
    }

    /// Counts a node, and gives `None` when the search must end.
    #[inline]
    pub(super) fn tick(&mut self) -> Option<()> {
        self.nodes += 1;
        if self.nodes < self.next_check {
            return Some(());
        }
        self.next_check = self.nodes + Self::NODES_BETWEEN_CHECKS;
        (!self.is_spent()).then_some(())
    }

    pub(super) fn is_spent(&self) -> bool {
        let Limits { mut nodes, mut time, .. } = self.limits;
        if !self.has_answer {
            (nodes, time) = (nodes.max(Self::FIRST_PASS_NODES), time.max(Self::FIRST_PASS_TIME));
        }
        self.stop.is_requested() || self.nodes >= nodes || self.started.elapsed() >= time
    }
}
