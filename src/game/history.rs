//! The moves of a game, with undo and redo, and its outcome.

use std::time::Duration;

use super::draw_limit::DrawLimit;
use crate::rules::{DrawReason, GameResult, Move, Outcome, Position, Side, Variant, WinReason};

/// A game from its starting position to where it now stands, with the moves that were undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    turns: Vec<Turn>,
    /// An end that the board does not show, such as a resignation. It follows the last turn.
    declared: Option<Outcome>,
    /// How many steps are in force. Each turn is a step, and so is the declared end.
    done: usize,
}

/// A move as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    mv: Move,
    after: Position,
    time_left: Option<Duration>,
    /// Plies without progress, this one included.
    quiet: usize,
}

impl Turn {
    /// The move.
    pub const fn as_move(&self) -> Move {
        self.mv
    }

    /// The position that it led to.
    pub const fn position(&self) -> &Position {
        &self.after
    }

    /// What the mover's clock showed afterwards.
    pub const fn time_left(&self) -> Option<Duration> {
        self.time_left
    }
}

/// Why a game did not take a move or an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// The move is not legal in the position.
    #[error("the move is not legal")]
    Illegal,
    /// Only the board can end the game for this reason.
    #[error("the game cannot be declared over for that reason")]
    NotDeclarable,
}

/// A draw by rule that is close enough to warn of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawAhead {
    /// The position stands for the second time.
    Repetition,
    /// So many more moves each without progress draw the game.
    NoProgress { moves: usize },
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(start: Position) -> Self {
        Self { start, turns: Vec::new(), declared: None, done: 0 }
    }

    /// The rules in force.
    pub const fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The position before the first move.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        self.turns().last().map_or(&self.start, Turn::position)
    }

    /// The moves in force, without those undone.
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.done.min(self.turns.len())]
    }

    /// The moves in force, followed by those that redo would bring back.
    pub(crate) fn all_turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position after `plies` moves, undone ones included, or the last if there are fewer.
    pub(crate) fn position_at(&self, plies: usize) -> &Position {
        self.turns[..plies.min(self.turns.len())].last().map_or(&self.start, Turn::position)
    }

    /// Plays a move, and forgets those that were undone.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        self.play_timed(mv, None)
    }

    /// Plays a move, and notes what the mover's clock showed afterwards.
    pub fn play_timed(&mut self, mv: Move, time_left: Option<Duration>) -> Result<(), PlayError> {
        if self.outcome().is_some() {
            return Err(PlayError::GameOver);
        }
        if self.position().play(mv).is_none() {
            return Err(PlayError::Illegal);
        }
        self.append(mv, time_left);
        Ok(())
    }

    /// Adds a move that is known to be legal, even past a draw by rule, as records do.
    pub(crate) fn append(&mut self, mv: Move, time_left: Option<Duration>) {
        let position = *self.position();
        let quiet = if position.is_progress(mv) { 0 } else { self.quiet_plies() + 1 };
        self.forget_undone();
        self.declared = None;
        self.turns.push(Turn { mv, after: position.after(mv), time_left, quiet });
        self.done = self.turns.len();
    }

    /// Ends the game in a way that the board does not show: by resignation, agreement, time or a
    /// claim. A draw is claimed once an ending has run to the federation's limit. The fox's claim
    /// takes four to six geese; whether they could still force a block is the engine's to say.
    pub fn declare(&mut self, outcome: Outcome) -> Result<(), PlayError> {
        if self.outcome().is_some() {
            return Err(PlayError::GameOver);
        }
        let is_declarable = match outcome {
            Outcome::Win(side, WinReason::Claim) => {
                side == Side::FOX && self.position().allows_fox_claim()
            }
            Outcome::Win(_, reason) => {
                matches!(reason, WinReason::Resignation | WinReason::Time | WinReason::Unstated)
            }
            Outcome::Draw(DrawReason::Claim) => self.draw_limit().is_some(),
            Outcome::Draw(reason) => matches!(reason, DrawReason::Agreement | DrawReason::Unstated),
        };
        if !is_declarable {
            return Err(PlayError::NotDeclarable);
        }
        self.append_end(outcome);
        Ok(())
    }

    /// Declares an end even where the board shows another, as records do.
    pub(crate) fn append_end(&mut self, outcome: Outcome) {
        self.forget_undone();
        self.declared = Some(outcome);
        self.done = self.turns.len() + 1;
    }

    /// Drops all that redo would bring back.
    pub(crate) fn forget_undone(&mut self) {
        self.declared = self.declared();
        self.turns.truncate(self.done);
    }

    /// Takes back the declared end or else the last move, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.done > 0;
        self.done -= usize::from(possible);
        possible
    }

    /// Brings back what was last undone, and tells whether there was anything.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        self.done += usize::from(possible);
        possible
    }

    /// 1 if the side that moves second begins, so that move 1 lacks its first half, and else 0.
    #[cfg(feature = "cli")]
    pub(crate) fn skipped_half_moves(&self) -> usize {
        usize::from(self.start.turn() != self.variant().opener())
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.done < self.steps()
    }

    /// Undoes or redoes until `plies` moves are in force. The last move brings the declared end.
    pub fn seek(&mut self, plies: usize) {
        self.done = if plies < self.turns.len() { plies } else { self.steps() };
    }

    fn steps(&self) -> usize {
        self.turns.len() + usize::from(self.declared.is_some())
    }

    /// The end given to [`Game::declare`], unless it is undone.
    pub fn declared(&self) -> Option<Outcome> {
        self.declared.filter(|_| self.done > self.turns.len())
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.declared().or_else(|| self.outcome_on_board())
    }

    /// The result of [`Game::outcome`].
    pub fn result(&self) -> GameResult {
        self.outcome().into()
    }

    /// The end that the moves alone give. A win comes before a draw on the same move.
    pub fn outcome_on_board(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| {
            if self.occurrences() >= 3 {
                Some(Outcome::Draw(DrawReason::Repetition))
            } else {
                (self.quiet_plies() >= self.variant().quiet_limit())
                    .then_some(Outcome::Draw(DrawReason::NoProgress))
            }
        })
    }

    /// The federation's limit by which either player may claim a draw.
    pub(crate) fn draw_limit(&self) -> Option<DrawLimit> {
        DrawLimit::reached(self.turns().iter().rev().map(Turn::position).chain([&self.start]))
    }

    pub(crate) fn draw_ahead(&self) -> Option<DrawAhead> {
        const WARN_WITHIN_MOVES: usize = 5;
        let moves = self.variant().quiet_limit().saturating_sub(self.quiet_plies()).div_ceil(2);
        if moves <= WARN_WITHIN_MOVES {
            Some(DrawAhead::NoProgress { moves })
        } else {
            (self.occurrences() == 2).then_some(DrawAhead::Repetition)
        }
    }

    /// How many plies have passed without progress.
    pub(crate) fn quiet_plies(&self) -> usize {
        self.turns().last().map_or(0, |turn| turn.quiet)
    }

    /// The positions that could come again, oldest first and ending with the one on the board.
    ///
    /// Going back no farther than the quiet limit keeps a record that plays on past it linear.
    pub(crate) fn repeatable(&self) -> impl Iterator<Item = &Position> {
        let plies = self.turns().len();
        let reach = self.quiet_plies().min(self.variant().quiet_limit());
        (plies - reach..=plies).map(|ply| self.position_at(ply))
    }

    fn occurrences(&self) -> usize {
        self.repeatable().filter(|&earlier| earlier == self.position()).count()
    }
}
