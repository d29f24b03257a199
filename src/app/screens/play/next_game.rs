//! From one game to the next: a restart, or a rematch with or without a proposal.

use super::{Greeting, PlayScreen};
use crate::app::action::Action;
use crate::app::destination::Destination;
use crate::app::tasks::{Found, SavedGame, Scan};
use crate::club::{self, PairScore, Rematch};
use crate::record::Record;

/// What is known of the players' score. It is read anew each time that the game ends.
#[derive(Default)]
pub(super) enum LastingScore {
    #[default]
    Unread,
    Read(Option<Box<PairScore>>),
}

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
        let pair = match &self.lasting_score {
            LastingScore::Read(pair) => pair.as_deref(),
            LastingScore::Unread => None,
        };
        let mut rematch = Rematch::after(self.game.record(), pair);
        rematch.lineup.name_the_nameless();
        rematch
    }

    pub(super) fn score_scan(&self) -> Option<Scan> {
        let is_unread = matches!(self.lasting_score, LastingScore::Unread);
        (self.game.is_over() && is_unread).then_some(Scan::Scores)
    }

    /// Where the saved games cannot be read, the rematch goes by the record's own score.
    pub(super) fn take_scores(&mut self, found: Found) {
        let pair = match found {
            Found::Scores(archive) => archive.scoreboard.into_pair(&self.game.record().lineup()),
            _ => None,
        };
        self.lasting_score = LastingScore::Read(pair.map(Box::new));
    }
}
