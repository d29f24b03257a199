//! The game in play with its players and clocks, and all that changes it.

use std::time::Duration;

use super::clocks::Clocks;
use crate::app::screen::Visibility;
use crate::app::tasks::{GameId, SavedGame};
use crate::club::{forget_running_score, is_tournament_game};
use crate::game::Game;
use crate::record::{Record, most_plies};
use crate::rules::{Move, Outcome, Side, WinReason};
use crate::text::Party;

pub(super) struct GameInPlay {
    pub(super) id: GameId,
    record: Record,
    clocks: Option<Clocks>,
    /// A game gets its file with its first move. A tournament's gets it at once, so that a second
    /// window takes it over and does not play it again.
    has_begun: bool,
    has_changed: bool,
    /// A longer game could not be read back from its file.
    most_plies: usize,
}

impl GameInPlay {
    pub(super) fn new(saved: SavedGame) -> Self {
        let mut record = *saved.record;
        // A record may be of the computer against itself, but a person must play one side.
        if record.players.black.computer.is_some() {
            record.players.white.computer = None;
        }
        let has_begun = !record.game.turns().is_empty() || is_tournament_game(&record);
        Self {
            id: saved.id,
            clocks: Clocks::of(&record),
            has_begun,
            has_changed: true,
            most_plies: most_plies(&record),
            record,
        }
    }

    pub(super) const fn record(&self) -> &Record {
        &self.record
    }

    pub(super) const fn game(&self) -> &Game {
        &self.record.game
    }

    pub(super) const fn clocks(&self) -> Option<&Clocks> {
        self.clocks.as_ref()
    }

    pub(super) const fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub(super) fn is_in_tournament(&self) -> bool {
        is_tournament_game(&self.record)
    }

    pub(super) fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub(super) fn is_full(&self) -> bool {
        self.game().turns().len() >= self.most_plies
    }

    pub(super) fn is_paused(&self) -> bool {
        self.clocks.is_some_and(|clocks| clocks.paused) && !self.is_over()
    }

    pub(super) fn turn(&self) -> Side {
        self.game().position().turn()
    }

    pub(super) fn party(&self, side: Side) -> Party {
        Party::of(self.game().variant(), side)
    }

    pub(super) fn computer(&self) -> Option<Side> {
        self.record.players.computer().map(|(side, _)| side)
    }

    pub(super) fn awaits_computer(&self) -> bool {
        self.record.players[self.turn()].computer.is_some() && !self.is_over() && !self.is_full()
    }

    /// Who is at the keys: the mover, or the one person who plays the computer.
    pub(super) fn person(&self) -> Side {
        self.computer().map_or(self.turn(), Side::opponent)
    }

    /// Tells whether the move was played.
    pub(super) fn play(&mut self, mv: Move, now: Duration) -> bool {
        let time_left = self.clocks.as_mut().map(|clocks| clocks.press(&self.record.game, now));
        let is_played = self.record.game.play_timed(mv, time_left).is_ok();
        if is_played {
            self.has_begun = true;
            let plies = self.game().turns().len();
            self.record.notes.retain(|&ply, _| ply < plies);
            self.begin_turn();
        }
        is_played
    }

    /// Ends the game in a way that the board does not show.
    pub(super) fn declare(&mut self, outcome: Outcome) {
        self.has_changed |= self.record.game.declare(outcome).is_ok();
    }

    /// Against the computer, it goes back to the person's turn. It tells whether it could.
    pub(super) fn undo(&mut self, now: Duration) -> bool {
        if let Some(clocks) = &mut self.clocks {
            clocks.bookmark(&self.record.game, now);
        }
        let mut steps = 0;
        while self.record.game.undo() {
            steps += 1;
            if !self.awaits_computer() {
                self.begin_turn();
                return true;
            }
        }
        // Only the computer's first move was there, and it would just be played again.
        for _ in 0..steps {
            self.record.game.redo();
        }
        false
    }

    pub(super) fn redo(&mut self) -> bool {
        let is_redone = self.record.game.redo();
        if is_redone {
            while self.awaits_computer() && self.record.game.redo() {}
            self.begin_turn();
        }
        is_redone
    }

    fn begin_turn(&mut self) {
        self.has_changed = true;
        if let Some(clocks) = &mut self.clocks {
            clocks.begin_turn(&self.record.game);
        }
    }

    pub(super) fn set_paused(&mut self, paused: bool) {
        if let Some(clocks) = &mut self.clocks {
            clocks.paused = paused;
        }
    }

    pub(super) fn rename(&mut self, side: Side, name: String) {
        self.record.players[side].name = name;
        forget_running_score(&mut self.record);
        self.has_changed = true;
    }

    /// Ends the game if the mover's time is gone, runs or stops the clocks, and gives the game if
    /// it must be saved.
    pub(super) fn sync(&mut self, visibility: Visibility, now: Duration) -> Option<SavedGame> {
        if self.clocks.is_some_and(|clocks| clocks.has_run_out(self.game(), now)) {
            self.declare(Outcome::Win(self.turn().opponent(), WinReason::Time));
        }
        if let Some(clocks) = &mut self.clocks {
            // The time used on this move is worth saving, since the players may be leaving.
            self.has_changed |= clocks.sync(&self.record.game, visibility, now);
        }
        (std::mem::take(&mut self.has_changed) && self.has_begun).then(|| self.snapshot(now))
    }

    /// The game as it stands now.
    pub(super) fn snapshot(&self, now: Duration) -> SavedGame {
        let mut record = self.record.clone();
        record.time_spent = self.clocks.map_or(Duration::ZERO, |clocks| clocks.spent(now));
        SavedGame { id: self.id, record: Box::new(record) }
    }
}
