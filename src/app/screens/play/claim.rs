//! The fox's claim of the win, and either player's claim of a draw by the federation's limits.

use super::PlayScreen;
use super::commands::Question;
use crate::app::action::{Action, OnReply};
use crate::app::tasks::Task;
use crate::rules::{DrawReason, Outcome, Side, WinReason};
use crate::text::Lang;
use crate::text::claims::{self, ClaimWords};

/// What the engine has said of a claim in the position on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ClaimState {
    #[default]
    Unchecked,
    /// It was made before the engine had checked it.
    Made,
    Allowed,
    Denied,
}

impl PlayScreen {
    /// The check that comes before all other work, where a claim is in question.
    pub(super) fn claim_task(&self) -> Option<Task> {
        let game = self.game.game();
        if !matches!(self.requests.claim, ClaimState::Unchecked | ClaimState::Made) {
            None
        } else if game.draw_limit().is_none() {
            game.position().allows_fox_claim().then_some(Task::CheckClaim)
        } else if self.game.awaits_computer() {
            Some(Task::ConsiderClaim(self.game.turn()))
        } else {
            Some(Task::CheckClaim)
        }
    }

    /// The computer claims on its own turn. A person is asked once in a game.
    pub(super) fn take_claim_check(&mut self, is_allowed: bool, lang: Lang) -> Action {
        let was_made = self.requests.claim == ClaimState::Made;
        self.requests.claim = if is_allowed { ClaimState::Allowed } else { ClaimState::Denied };
        let limit = self.game.game().draw_limit();
        if was_made {
            return self.claim();
        } else if self.game.awaits_computer() {
            if is_allowed && (limit.is_some() || self.game.turn() == Side::FOX) {
                self.game.declare(self.claimed_outcome());
            }
        } else if self.may_claim() && !self.was_offered_claim {
            (self.was_offered_claim, self.question) = (true, Some(Question::Claim));
            let text =
                limit.map_or(claims::ASK_FOX_WIN.into(), |it| claims::ask_draw(it, lang).into());
            return Action::Ask(text, OnReply::AnswerOffer);
        }
        Action::Stay
    }

    /// Whether a person at the keys may claim.
    pub(super) fn may_claim(&self) -> bool {
        let fox_may =
            self.requests.claim == ClaimState::Allowed && self.game.computer() != Some(Side::FOX);
        !self.game.is_over() && (fox_may || self.game.game().draw_limit().is_some())
    }

    pub(super) fn claim(&mut self) -> Action {
        if self.may_claim() {
            self.game.declare(self.claimed_outcome());
        } else if self.claim_task().is_some() {
            self.requests.claim = ClaimState::Made;
        } else {
            return Action::refuse(self.claim_words().too_soon);
        }
        Action::Stay
    }

    pub(super) fn claim_words(&self) -> &'static ClaimWords {
        claims::of(self.game.game().variant()).unwrap_or(&claims::DRAW)
    }

    fn claimed_outcome(&self) -> Outcome {
        match self.game.game().draw_limit() {
            Some(_) => Outcome::Draw(DrawReason::Claim),
            None => Outcome::Win(Side::FOX, WinReason::Claim),
        }
    }
}
