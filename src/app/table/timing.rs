//! The table and its clocks.

use std::time::Duration;

use super::play::{Change, Refused, Table};
use crate::rules::{Outcome, WinReason};
use crate::text::play;

impl Table {
    pub(in crate::app) fn is_paused(&self) -> bool {
        self.timer.is_some_and(|timer| timer.paused) && !self.is_over()
    }

    pub(in crate::app) fn toggle_pause(&mut self) -> Result<(), Refused> {
        self.ensure_in_play()?;
        self.timer.as_mut().ok_or(Refused::NotNow(play::NO_CLOCK))?.paused ^= true;
        self.note(Change::Record);
        Ok(())
    }

    pub(super) fn unpause(&mut self) {
        if let Some(timer) = &mut self.timer {
            timer.paused = false;
        }
    }

    /// Ends the game if the mover's time is gone, and runs the clock only while it is `in_sight`.
    pub(in crate::app) fn keep_time(&mut self, in_sight: bool, now: Duration) {
        if self.timer.is_some_and(|timer| timer.has_run_out(self.game(), now)) {
            self.end(Outcome::Win(self.turn().opponent(), WinReason::Time));
        }
        if let Some(timer) = &mut self.timer {
            let was_running = timer.clock.is_running();
            timer.keep(&self.record.game, in_sight, now);
            // The time used on this move is worth saving, since the players may be leaving.
            if was_running && !timer.clock.is_running() {
                self.note(Change::Record);
            }
        }
    }

    pub(in crate::app) fn next_change(&self, now: Duration) -> Option<Duration> {
        let hop = self.flight.as_ref().and_then(|flight| flight.next_change(now));
        let tick = self.timer.and_then(|timer| timer.next_change(self.game(), now));
        hop.into_iter().chain(tick).min()
    }
}
