//! What a move achieves.

use super::forecast::{Basis, Forecast, can_capture};
use super::material::Material;
use crate::engine::score::Score;

/// What a move achieves against the best defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gain {
    /// It wins the game within so many moves, this one included.
    Wins(u32),
    /// It blocks the fox within so many moves, this one included.
    BlocksFox(u32),
    /// It forces captures after which the mover is better off in pieces.
    Captures {
        /// What the opponent loses.
        taken: Material,
        /// What the mover loses.
        given: Material,
    },
    /// It takes so many geese.
    TakesGeese(usize),
    /// It makes a king that is not taken at once.
    Crowns,
    /// It leaves nothing to take, where the opponent was about to capture.
    Defends,
    /// There is no other move.
    OnlyMove,
    /// In giveaway, the mover gets rid of more pieces than the opponent.
    Sheds {
        /// How many the mover loses.
        given: usize,
        /// How many the opponent loses.
        taken: usize,
    },
    /// The position is a proven draw, and the move keeps it so.
    HoldsDraw,
    /// The game is lost against the best play, and the move makes it last longest.
    HoldsOut,
    /// It prepares a capture where there was none.
    Threatens,
    /// It gives nothing away, where some other move would.
    KeepsPieces,
    /// It trades like for like, which helps the mover, who is ahead in pieces.
    Simplifies,
}

impl Gain {
    /// What holds for a move in either game. `on_the_board` is what its game makes of its line.
    pub(super) fn of(forecast: &Forecast, on_the_board: Option<Self>) -> Option<Self> {
        let is_only_move = forecast.start.legal_moves().len() == 1;
        match forecast.score() {
            Score::Win(moves) => Some(Self::Wins(moves)),
            Score::Loss(_) if is_only_move => Some(Self::OnlyMove),
            // The winner may give pieces away to finish sooner, so they are no gain.
            Score::Loss(_) => Some(Self::HoldsOut),
            _ if on_the_board.is_some() => on_the_board,
            _ if is_only_move => Some(Self::OnlyMove),
            _ if forecast.basis == Basis::ProvenDraw => Some(Self::HoldsDraw),
            _ if forecast.start.variant().is_giveaway() => None,
            _ => Self::of_threats(forecast),
        }
    }

    fn of_threats(forecast: &Forecast) -> Option<Self> {
        let (before, after) = (&forecast.start, &forecast.after(1));
        let (mover, opponent) = (before.turn(), after.turn());
        if can_capture(after, opponent) || forecast.mv().huffed().is_some() {
            None
        } else if can_capture(before, opponent) {
            Some(Self::Defends)
        } else {
            (!can_capture(before, mover) && can_capture(after, mover)).then_some(Self::Threatens)
        }
    }
}
