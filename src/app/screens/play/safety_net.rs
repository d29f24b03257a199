//! The question before a move that plainly loses something.

use super::PlayScreen;
use crate::app::command::{Command, Reply};
use crate::app::scene::{ArrowKind, Scene};
use crate::app::screen::{Action, Context};
use crate::engine::PlainLoss;
use crate::rules::{Move, Position};
use crate::text::odds;

#[derive(Default)]
pub(super) struct SafetyNet {
    /// The moves that it has asked about in this turn.
    questioned: Vec<Move>,
    /// The one that awaits its answer.
    pending: Option<Move>,
}

impl SafetyNet {
    /// A child may not read the move's name, so the board shows it too.
    pub(super) fn show(&self, position: &Position, scene: &mut Scene) {
        if let Some(mv) = self.pending {
            scene.point(position.route(mv).squares(), ArrowKind::Route);
        }
    }

    /// For a question that was closed with no answer.
    pub(super) const fn drop_question(&mut self) {
        self.pending = None;
    }
}

impl PlayScreen {
    /// The question to ask in place of playing `mv`. Each move gets it once in a turn.
    pub(super) fn question_before(&mut self, mv: Move, context: &Context) -> Option<Action> {
        let (position, players) = (self.game.game().position(), &self.game.record().players);
        if !context.settings.has_safety_net(&players[position.turn()].name)
            || self.safety_net.questioned.contains(&mv)
        {
            return None;
        }
        let loss = PlainLoss::of(mv, position)?;
        let opponent = &players[position.turn().opponent()];
        let question = odds::ask_to_play_anyway(loss, mv, position, opponent, context.lang());
        self.safety_net.questioned.push(mv);
        self.safety_net.pending = Some(mv);
        self.input.reset(self.game.game());
        Some(Action::ask(Command::PlayAnyway, question))
    }

    pub(super) fn on_safety_net_reply(&mut self, reply: Reply, context: &Context) {
        if let (Reply::Yes, Some(mv)) = (reply, self.safety_net.pending.take()) {
            self.play(mv, context);
        }
    }
}
