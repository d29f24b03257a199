//! When the clocks run.

use std::time::Duration;

use crate::game::{Clock, Game};
use crate::record::Record;
use crate::text::panel;

#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Timer {
    pub(in crate::app) clock: Clock,
    pub(super) paused: bool,
    /// The newest ply and the time used on it, so that undo and redo together give none back.
    bookmark: Option<(usize, Duration)>,
}

impl Timer {
    /// A game that is taken up again waits for its player to be ready.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let game = &record.game;
        let awaits_person = record.players[game.position().turn()].computer.is_none();
        Some(Self {
            clock: Clock::new(record.time_control?, record.time_spent),
            paused: awaits_person && !game.turns().is_empty(),
            bookmark: None,
        })
    }

    /// A move has been made.
    pub(super) const fn press(&mut self) {
        (self.paused, self.bookmark) = (false, None);
    }

    /// A move is about to be undone. Undoing a loss on time does give the time back.
    pub(super) fn bookmark(&mut self, game: &Game, now: Duration) {
        let plies = game.turns().len();
        if plies == game.all_turns().len() {
            let has_time = !self.clock.left(game, game.position().turn(), now).is_zero();
            self.bookmark = has_time.then(|| (plies, self.clock.spent(now)));
        }
    }

    pub(super) fn begin_turn(&mut self, game: &Game) {
        let bookmark = self.bookmark.filter(|&(plies, _)| plies == game.turns().len());
        self.clock.reset(bookmark.map_or(Duration::ZERO, |(_, spent)| spent));
    }

    /// Runs the clock if the game is under way and `in_sight`, and else stops it.
    pub(super) fn keep(&mut self, game: &Game, in_sight: bool, now: Duration) {
        if in_sight && !self.paused && !game.turns().is_empty() && game.outcome().is_none() {
            self.clock.start(now);
        } else {
            self.clock.stop(now);
        }
    }

    pub(super) fn has_run_out(&self, game: &Game, now: Duration) -> bool {
        self.clock.is_running() && self.clock.left(game, game.position().turn(), now).is_zero()
    }

    /// When the running clock next shows another figure.
    pub(super) fn next_change(&self, game: &Game, now: Duration) -> Option<Duration> {
        let left = self.clock.left(game, game.position().turn(), now);
        let step = panel::clock_step(left).as_nanos();
        let wait = (left.as_nanos() + step - 1) % step + 1;
        self.clock.is_running().then(|| now + Duration::from_nanos(wait as u64))
    }
}
