//! What the table asks of the engine, and does with its answers.

use std::time::Duration;

use super::play::{Advice, Claim, Refused, Table};
use crate::app::job::{Answer, Task};
use crate::engine::Request;
use crate::rules::{DrawReason, Lis, Outcome, RuleSet, Side, WinReason};
use crate::text::play;

/// The shortest wait for the computer's move, so that the eye can follow it.
const PAUSE_BEFORE_MOVING: Duration = Duration::from_millis(350);

impl Table {
    /// The most urgent thing that the engine could do. For two people it is nearly always nothing.
    pub(in crate::app) fn task(&self, seed: Option<u64>, now: Duration) -> Option<Task> {
        if self.is_over() {
            None
        } else if self.awaits_verdict() {
            Some(Task::JudgeClaim)
        } else if self.asked.draw_offered {
            self.computer().map(Task::WeighDraw)
        } else if self.asked.hint == Advice::Awaited {
            Some(Task::Hint)
        } else {
            self.move_task(seed, now).filter(|_| !self.is_paused())
        }
    }

    fn awaits_verdict(&self) -> bool {
        let position = self.game().position();
        matches!(self.asked.claim, Claim::Unjudged | Claim::Made)
            && position.rules() == RuleSet::Lis
            && position.pieces(Side::GEESE).len() <= Lis::MOST_TO_CLAIM
    }

    fn move_task(&self, seed: Option<u64>, now: Duration) -> Option<Task> {
        let request = Request::new(self.record.players[self.turn()].computer?);
        let mut request = seed.map_or(request, |seed| request.seed(seed));
        let in_the_air = self.flight.as_ref().map(|flight| flight.time_to_land(now));
        let mut at_least = PAUSE_BEFORE_MOVING + in_the_air.unwrap_or_default();
        if let (Some(timer), Some(control)) = (self.timer, self.record.time_control) {
            let left = timer.clock.left(self.game(), self.turn(), now);
            request = request.clock(left, control.increment());
            at_least = at_least.min(left / 100);
        }
        Some(Task::Move { request, at_least })
    }

    pub(in crate::app) fn hear(&mut self, answer: &Answer, now: Duration) -> Result<(), Refused> {
        match *answer {
            Answer::Move(mv) => self.play(mv, now),
            Answer::Hint(hint) => {
                self.asked.hint = Advice::Given(hint);
                self.hand.follow(self.game().position().route(hint.mv));
            }
            Answer::AcceptsDraw(true) => self.end(Outcome::Draw(DrawReason::Agreement)),
            Answer::AcceptsDraw(false) => {
                self.asked.draw_offered = false;
                return Err(Refused::NotNow(play::DRAW_DECLINED));
            }
            Answer::MayClaim(may) => {
                let is_made = self.asked.claim == Claim::Made;
                self.asked.claim = if may { Claim::Allowed } else { Claim::Denied };
                if is_made {
                    return self.claim();
                }
                if may && self.awaits_computer() && self.turn() == Side::FOX {
                    self.end(Outcome::Win(Side::FOX, WinReason::Claim));
                }
            }
            Answer::Progress(_) | Answer::Review(_) => {}
        }
        Ok(())
    }

    pub(in crate::app) fn ask_for_hint(&mut self) -> Result<(), Refused> {
        self.ensure_persons_turn()?;
        match self.asked.hint {
            Advice::Given(hint) => self.hand.follow(self.game().position().route(hint.mv)),
            Advice::Unasked | Advice::Awaited => self.asked.hint = Advice::Awaited,
        }
        Ok(())
    }

    pub(in crate::app) fn offer_draw_to_computer(&mut self) {
        self.asked.draw_offered = true;
    }

    /// Whether a person who plays the fox may claim the win.
    pub(in crate::app) fn may_claim(&self) -> bool {
        self.asked.claim == Claim::Allowed && self.computer() != Some(Side::FOX) && !self.is_over()
    }

    pub(in crate::app) fn claim(&mut self) -> Result<(), Refused> {
        self.ensure_in_play()?;
        if self.awaits_verdict() {
            self.asked.claim = Claim::Made;
            return Ok(());
        }
        if !self.may_claim() {
            return Err(Refused::NotNow(play::NO_CLAIM));
        }
        self.end(Outcome::Win(Side::FOX, WinReason::Claim));
        Ok(())
    }
}
