//! The clocks of a game in play. [`Clocks::sync`] alone runs and stops them.

use std::time::Duration;

use crate::app::screen::Visibility;
use crate::game::{Clock, Game};
use crate::record::Record;
use crate::rules::{BySide, Side};
use crate::text::panel;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clocks {
    clock: Clock,
    pub(super) paused: bool,
    /// The newest ply and the time used on it, so that undo and redo together give none back.
    bookmark: Option<(usize, Duration)>,
}

impl Clocks {
    /// A game that is taken up again waits for its player to be ready.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let game = &record.game;
        let awaits_person = record.players[game.position().turn()].computer.is_none();
        Some(Self {
            clock: Clock::new(record.time_controls()?, record.time_spent),
            paused: awaits_person && !game.turns().is_empty(),
            bookmark: None,
        })
    }

    /// Runs the mover's clock while the game is under way and in sight, and else stops it. It
    /// tells whether the clock has just stopped.
    pub(super) fn sync(&mut self, game: &Game, visibility: Visibility, now: Duration) -> bool {
        let is_under_way = !game.turns().is_empty() && game.outcome().is_none();
        let was_running = self.clock.is_running();
        if is_under_way && visibility == Visibility::InSight && !self.paused {
            self.clock.start(now);
        } else {
            self.clock.stop(now);
        }
        was_running && !self.clock.is_running()
    }

    pub(super) fn left(&self, game: &Game, now: Duration) -> BySide<Duration> {
        BySide::from_fn(|side: Side| self.clock.left(game, side, now))
    }

    fn left_to_mover(&self, game: &Game, now: Duration) -> Duration {
        self.clock.left(game, game.position().turn(), now)
    }

    /// The time used on the move in progress, to the millisecond that records keep.
    pub(super) fn spent(&self, now: Duration) -> Duration {
        Duration::from_millis(self.clock.spent(now).as_millis() as u64)
    }

    pub(super) fn has_run_out(&self, game: &Game, now: Duration) -> bool {
        self.clock.is_running() && self.left_to_mover(game, now).is_zero()
    }

    /// A move is being made. It gives what the mover's clock then shows.
    pub(super) fn press(&mut self, game: &Game, now: Duration) -> Duration {
        (self.paused, self.bookmark) = (false, None);
        self.clock.left_after_move(game, now)
    }

    /// A move is about to be undone. Undoing a loss on time does give the time back.
    pub(super) fn bookmark(&mut self, game: &Game, now: Duration) {
        let plies = game.turns().len();
        if plies == game.all_turns().len() {
            let has_time = !self.left_to_mover(game, now).is_zero();
            self.bookmark = has_time.then(|| (plies, self.clock.spent(now)));
        }
    }

    pub(super) fn begin_turn(&mut self, game: &Game) {
        let bookmark = self.bookmark.filter(|&(plies, _)| plies == game.turns().len());
        self.clock.reset(bookmark.map_or(Duration::ZERO, |(_, spent)| spent));
    }

    /// When the running clock next shows another figure.
    pub(super) fn next_change(&self, game: &Game, now: Duration) -> Option<Duration> {
        let left = self.left_to_mover(game, now);
        let step = panel::clock_step(left).as_nanos();
        let wait = (left.as_nanos() + step - 1) % step + 1;
        self.clock.is_running().then(|| now + Duration::from_nanos(wait as u64))
    }
}
