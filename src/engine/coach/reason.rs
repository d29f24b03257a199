//! What is wrong with a move.

use super::forecast::{Exchange, Forecast};
use super::material::Material;

/// The reason why a move is marked. A ply is counted from that move, which is ply 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The opponent now wins within so many moves.
    LosesGame(u32),
    /// The same, where the better move is a proven draw.
    LosesDraw(u32),
    /// The geese now block the fox within so many moves.
    AllowsBlock(u32),
    /// The trade is the opponent's, in the line after the move.
    LosesPieces(Trade),
    LosesGeese(Trade),
    /// The piece that should have captured is removed, and nothing more is lost.
    Huffed,
    /// The better move wins by force, and the tables have this one as a draw.
    DrawsWonGame,
    /// The line after the move ends in a draw. The better move wins by force, or keeps a lead.
    LeadsToDraw {
        was_won: bool,
    },
    /// The better move wins by force, and no win is found after this one.
    MissesWin,
    /// The trade is the mover's, in the better line.
    MissesPieces(Trade),
    MissesGeese(Trade),
    /// The opponent crowns at this ply, and does not in the better line.
    AllowsKing(usize),
    /// The mover crowns at this ply of the better line, and does not after the move.
    MissesKing(usize),
    /// The geese can no longer force a block.
    FreesFox,
    /// The block takes so many moves, this one included, where `fewest` would have done.
    DelaysBlock {
        moves: u32,
        fewest: u32,
    },
    /// By the evaluation, the block comes so many moves later.
    SlowsBlock(u32),
    /// By the evaluation, the block comes so many moves sooner.
    HastensBlock(u32),
    /// The worst of many small losses that together changed the game.
    TurningPoint,
    /// The lines show no cause, and the mark rests on the evaluation alone.
    Weakens,
}

/// Captures that leave one side ahead, as that side sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trade {
    pub(crate) taken: Material,
    pub(crate) given: Material,
    /// Whether the other side has no way out. Otherwise it is only what the engine expects.
    pub(crate) is_forced: bool,
    /// The ply of the largest capture.
    pub(crate) key_ply: usize,
    /// The length of the line up to the last capture.
    pub(super) plies: usize,
}

impl Trade {
    pub(super) fn of(forecast: &Forecast, exchange: Exchange) -> Self {
        let Exchange { taken, given, net, plies, .. } = exchange;
        let (taken, given) = if net > 0 { (taken, given) } else { (given, taken) };
        let (is_forced, key_ply) = (forecast.is_forced(exchange), forecast.main_capture(exchange));
        // A line that is not forced has even trades that have nothing to do with the loss.
        let (taken, given) =
            if is_forced { (taken, given) } else { (taken.beyond(given), given.beyond(taken)) };
        Self { taken, given, is_forced, key_ply, plies }
    }
}

impl Reason {
    /// How many plies show it: of the line after the move, and of the better line.
    pub(super) const fn plies(self) -> [Option<usize>; 2] {
        match self {
            Self::LosesPieces(trade) | Self::LosesGeese(trade) => [Some(trade.plies), None],
            Self::MissesPieces(trade) | Self::MissesGeese(trade) => [None, Some(trade.plies)],
            Self::Huffed => [Some(2), None],
            Self::LeadsToDraw { .. } => [Some(usize::MAX), None],
            Self::AllowsKing(ply) => [Some(ply + 1), None],
            Self::MissesKing(ply) => [None, Some(ply + 1)],
            _ => [None, None],
        }
    }
}
