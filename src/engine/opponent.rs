//! The computer as a player: how it is asked for a move.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::by_game;
use super::evaluator::Knowledge;
use super::score::Score;
use super::search::{Limits, Root};
use super::state::Engine;
use super::stop::Stop;
use crate::game::{Game, Level};
use crate::rules::Move;

const USUAL_TIME: Duration = Duration::from_secs(1);
/// About [`USUAL_TIME`] of work, for a move that must not depend on the machine's speed.
const USUAL_NODES: u64 = 3_000_000;
/// Enough for a fair score where there is nothing to choose.
const FORCED_MOVE_NODES: u64 = 20_000;

/// How well, how long and how predictably the computer is to think.
///
/// ```
/// use std::time::Duration;
///
/// use plansza::engine::Request;
/// use plansza::game::Level;
///
/// let quick = Request::new(Level::Master).time(Duration::from_millis(100));
/// let repeatable = Request::new(Level::Club).seed(7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    level: Level,
    time: Option<Duration>,
    nodes: Option<u64>,
    seed: Option<u64>,
    /// The part of the clock that this move may use.
    clock_share: Option<Duration>,
}

impl Request {
    /// A move at `level`. The top level thinks for about a second, and the others for far less.
    pub const fn new(level: Level) -> Self {
        Self { level, time: None, nodes: None, seed: None, clock_share: None }
    }

    /// Answers within `time`. The top level uses all of it, unless it knows its move sooner.
    pub const fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Looks at about so many positions at most, which is the same effort on any machine.
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Gives the same move whenever the game and the seed are the same, unless time cuts the
    /// thinking short. Without a seed, games vary.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Hurries when the mover's clock is short.
    pub fn clock(self, left: Duration, increment: Duration) -> Self {
        const MOVES_TO_PLAN_FOR: u32 = 30;
        let share = (left / MOVES_TO_PLAN_FOR).saturating_add(increment / 2).min(left / 4);
        Self { clock_share: Some(share), ..self }
    }
}

/// The move that the computer would play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// What the mover can expect after it.
    pub score: Score,
    /// How many plies ahead the search looked.
    pub depth: u32,
}

impl Engine {
    /// Picks a move, unless the game is over or the engine is stopped.
    pub fn choose(&mut self, game: &Game, request: &Request, stop: &Stop) -> Option<Choice> {
        self.choose_with_line(game, request, stop).map(|(choice, _)| choice)
    }

    /// Also gives the play that the engine expects, starting with its move.
    pub(crate) fn choose_with_line(
        &mut self,
        game: &Game,
        request: &Request,
        stop: &Stop,
    ) -> Option<(Choice, Vec<Move>)> {
        if game.outcome().is_some() {
            return None;
        }
        let (started, mut root) = (Instant::now(), Root::of(game));
        let mut rng = request.seed.map_or_else(Rng::new, |seed| root.rng(seed));
        let (knowledge, limits) =
            by_game::strength(request.level, &mut root, &mut rng).draw(&mut root, &mut rng);

        let mut limits = within_request(limits, request);
        // Opening the geese's book takes some milliseconds.
        limits.time = limits.time.saturating_sub(started.elapsed());
        if root.candidates.len() == 1 {
            limits = limits.nodes(FORCED_MOVE_NODES);
        }
        // What an earlier search left behind would make a weak level see too far.
        if request.seed.is_some() || knowledge != Knowledge::Tables {
            self.clear_table();
        }
        // A seeded move must not depend on how far the tables have got.
        if request.seed.is_some() && request.time.is_none() && knowledge == Knowledge::Tables {
            self.await_tables(game.position(), stop)?;
        }
        let best = self.search(&root, knowledge, limits, stop)?;
        let score = by_game::score(game.position(), game.position(), best.value);
        Some((Choice { mv: best.mv, score, depth: best.depth }, best.line().collect()))
    }
}

fn within_request(limits: Limits, request: &Request) -> Limits {
    let limits = match (request.time, request.nodes, request.seed) {
        (None, None, None) => limits.time(USUAL_TIME),
        (None, None, Some(_)) => limits.nodes(USUAL_NODES).time(3 * USUAL_TIME),
        (_, nodes, _) => limits.nodes(nodes.unwrap_or(u64::MAX)),
    };
    let limits = Limits { table_timeout: request.clock_share.unwrap_or(Duration::MAX), ..limits };
    [request.time, request.clock_share].into_iter().flatten().fold(limits, Limits::time)
}
