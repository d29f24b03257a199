//! From one game to the next: a restart, or a rematch with or without a proposal.

use super::{Greeting, PlayScreen};
use crate::app::action::Action;
use crate::app::destination::Destination;
use crate::app::tasks::SavedGame;
use crate::club::{self, Rematch};
use crate::record::Record;

impl PlayScreen {
    pub(in crate::app::screens) fn start_rematch(record: Record, wants_no_proposals: bool) -> Self {
        let screen = Self::new(SavedGame::new(record));
        Self { greeting: Some(Greeting::Rematch), wants_no_proposals, ..screen }
    }

    /// Starts the next game at once, unless new odds or a new level are proposed.
    pub(super) fn start_next_game(&mut self) -> Action {
        let wants_no_proposals = self.wants_no_proposals;
        if !self.game.is_over() {
            let record = club::restart(self.game.record());
            *self = Self { wants_no_proposals, ..Self::new(SavedGame::new(record)) };
        } else if self.rematch().has_proposal() && !wants_no_proposals {
            return self.show_rematch();
        } else {
            *self = Self::start_rematch(self.rematch().into_record(), wants_no_proposals);
        }
        Action::Stay
    }

    pub(super) fn show_rematch(&self) -> Action {
        Action::Push(Destination::Rematch(Box::new(self.rematch())))
    }

    fn rematch(&self) -> Rematch {
        let mut rematch = Rematch::after(self.game.record(), self.pair.as_ref());
        rematch.lineup.name_the_nameless();
        rematch
    }
}
