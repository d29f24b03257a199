//! How a game ends.

use std::fmt;

use super::side::Side;

/// Who won a finished game, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The side has won.
    Win(Side, WinReason),
    /// Neither side has won.
    Draw(DrawReason),
}

/// Why a side won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinReason {
    /// The loser has no pieces, or in giveaway the winner.
    NoPieces,
    /// The loser has no move, or in giveaway the winner.
    Blocked,
    /// Three geese cannot block the fox.
    TooFewGeese,
    /// The fox claimed the win, since the geese could no longer force a block.
    Claim,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// A record gives the result without a reason.
    Unstated,
    /// The fox got behind all the geese, which cannot step back.
    Breakthrough,
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawReason {
    /// The same position stood for the third time.
    Repetition,
    /// Kings alone made 15 moves each (40 if they do not fly), or the fox and the geese 100 each,
    /// with nothing taken.
    NoProgress,
    /// One king against one king.
    KingAgainstKing,
    /// Two kings against one on the long diagonal.
    LongDiagonal,
    /// The players agreed.
    Agreement,
    /// A record gives the result without a reason.
    Unstated,
    /// A player claimed the draw, once an ending had run to the federation's limit of moves.
    Claim,
}

/// The bare result of a game. It displays as `1-0`, `0-1`, `1/2-1/2` or `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// The side has won.
    Win(Side),
    /// The game is drawn.
    Draw,
    /// The game goes on, or its result is unknown.
    Unfinished,
}

impl From<Option<Outcome>> for GameResult {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win(side, _)) => Self::Win(side),
            Some(Outcome::Draw(_)) => Self::Draw,
            None => Self::Unfinished,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win(Side::White) => "1-0",
            Self::Win(Side::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        })
    }
}
