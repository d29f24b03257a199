//! The question before a move that plainly loses something.

use super::PlayScreen;
use crate::app::command::{Command, Reply};
use crate::app::screen::{Action, Context};
use crate::engine::PlainLoss;
use crate::rules::Move;
use crate::text::odds;

impl PlayScreen {
    /// The question to ask in place of playing `mv`. Each move gets it once in a turn.
    pub(super) fn question_before(&mut self, mv: Move, context: &Context) -> Option<Action> {
        let (position, players) = (self.game.game().position(), &self.game.record().players);
        if !context.settings.has_safety_net(&players[position.turn()].name)
            || self.questioned.contains(&mv)
        {
            return None;
        }
        let loss = PlainLoss::of(mv, position)?;
        let opponent = &players[position.turn().opponent()];
        let question = odds::ask_to_play_anyway(loss, mv, position, opponent, context.lang());
        self.questioned.push(mv);
        self.input.reset(self.game.game());
        Some(Action::ask(Command::PlayAnyway, question))
    }

    pub(super) fn on_safety_net_reply(&mut self, reply: Reply, context: &Context) {
        if let (Reply::Yes, Some(&mv)) = (reply, self.questioned.last()) {
            self.play(mv, context);
        }
    }
}
