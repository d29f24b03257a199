//! What a game in play asks of the engine, and does with its answers.

use std::time::Duration;

use super::PlayScreen;
use super::claim::ClaimState;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::tasks::{EngineAnswer, Task};
use crate::engine::{Engine, Hint, Request};
use crate::rules::{DrawReason, Outcome};
use crate::text::{Lang, Words, coach, menus, play};

/// The shortest wait for the computer's move, so that the eye can follow it.
const PAUSE_BEFORE_MOVING: Duration = Duration::from_millis(350);
/// After so many plies in a dead draw, two people are told of it.
const DEAD_DRAW_PLIES: usize = 20;

/// What the engine has been asked about the position on the board, and has said.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Requests {
    pub(super) hint: HintState,
    pub(super) draw_offered: bool,
    pub(super) claim: ClaimState,
    /// `None` until the engine has said.
    is_dead_draw: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum HintState {
    #[default]
    Unasked,
    Awaited,
    Given(Hint, HintStep),
}

/// How much of a hint has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HintStep {
    Piece,
    Move,
    Reason,
}

impl PlayScreen {
    /// The most urgent thing that the engine could do. For two people it is nearly always nothing.
    pub(super) fn task(&self, context: &Context) -> Option<Task> {
        if self.game.is_over() {
            None
        } else if let Some(check) = self.claim_task() {
            Some(check)
        } else if self.requests.draw_offered {
            self.game.computer().map(Task::ConsiderDraw)
        } else if self.requests.hint == HintState::Awaited {
            Some(Task::Hint)
        } else if self.awaits_dead_draw_check() {
            Some(Task::CheckDeadDraw { plies: DEAD_DRAW_PLIES })
        } else {
            self.move_task(context).filter(|_| !self.game.is_paused())
        }
    }

    fn awaits_dead_draw_check(&self) -> bool {
        self.requests.is_dead_draw.is_none()
            && self.game.computer().is_none()
            && Engine::may_be_dead_draw(self.game.game(), DEAD_DRAW_PLIES)
    }

    pub(super) fn dead_draw_text(&self, lang: Lang) -> Option<String> {
        (self.requests.is_dead_draw == Some(true)).then(|| coach::DEAD_DRAW.of(lang).to_owned())
    }

    fn move_task(&self, context: &Context) -> Option<Task> {
        let (record, turn, now) = (self.game.record(), self.game.turn(), context.now);
        let request = Request::new(record.players[turn].computer?);
        let mut request = context.settings.game.seed.map_or(request, |seed| request.seed(seed));
        let mut at_least = PAUSE_BEFORE_MOVING + self.animation.time_to_land(context);
        if let (Some(clocks), Some(controls)) = (self.game.clocks(), record.time_controls()) {
            let left = clocks.left(&record.game, now)[turn];
            request = request.clock(left, controls[turn].increment());
            at_least = at_least.min(left / 100);
        }
        Some(Task::Move { request, at_least })
    }

    pub(super) fn take_answer(&mut self, answer: &EngineAnswer, context: &Context) -> Action {
        match *answer {
            EngineAnswer::Move(mv) => self.play(mv, context),
            EngineAnswer::Hint(hint) => self.show_hint(hint, HintStep::Piece),
            EngineAnswer::DeadDraw(is_dead) => self.requests.is_dead_draw = Some(is_dead),
            EngineAnswer::AcceptsDraw(true) => {
                self.game.declare(Outcome::Draw(DrawReason::Agreement))
            }
            EngineAnswer::AcceptsDraw(false) => {
                self.requests.draw_offered = false;
                return Action::tell(play::DRAW_DECLINED);
            }
            EngineAnswer::MayClaim(may) => return self.take_claim_check(may, context.lang()),
            _ => {}
        }
        Action::Stay
    }

    pub(super) fn ask_for_hint(&mut self) -> Action {
        match self.requests.hint {
            HintState::Given(hint, HintStep::Piece) => self.show_hint(hint, HintStep::Move),
            HintState::Given(hint, _) => self.show_hint(hint, HintStep::Reason),
            HintState::Unasked | HintState::Awaited => self.requests.hint = HintState::Awaited,
        }
        Action::Stay
    }

    fn show_hint(&mut self, hint: Hint, step: HintStep) {
        self.requests.hint = HintState::Given(hint, step);
        match step {
            HintStep::Piece => self.input.suggest_piece(hint.mv.from()),
            HintStep::Move | HintStep::Reason => {
                self.input.suggest(self.game.game().position().route(hint.mv));
            }
        }
    }

    pub(super) fn hint_text(&self, lang: Lang) -> Option<String> {
        let HintState::Given(hint, step) = self.requests.hint else { return None };
        let route = self.game.game().position().route(hint.mv);
        Some(match step {
            HintStep::Piece => coach::hinted_piece(hint.mv.from(), lang),
            HintStep::Move => coach::hinted_move(&route, lang),
            HintStep::Reason => coach::hinted_reason(&route, hint.gain, lang),
        })
    }

    /// The menu's row for the next step of a hint.
    pub(super) const fn hint_label(&self) -> Words {
        match self.requests.hint {
            HintState::Unasked | HintState::Awaited => menus::HINT,
            HintState::Given(_, HintStep::Piece) => coach::HINT_THE_MOVE,
            HintState::Given(..) => coach::HINT_THE_REASON,
        }
    }
}
