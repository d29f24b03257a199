//! Which tables a position needs, and what they settle.

use super::heuristics::chase;
use super::shared::SHARED;
use super::tables::{Block, FoxTables};
use super::value::{UNBLOCKABLE, for_mover};
use crate::engine::score::{Score, Value};
use crate::engine::search::Pv;
use crate::engine::state::Engine;
use crate::engine::stop::Stop;
use crate::rules::{Lis, Position, Side};

/// With up to so many geese, play is exact.
const SOLVED_GEESE: usize = 7;
/// With up to so many, the search often reaches the tables, and the game soon may.
const NEARLY_SOLVED_GEESE: usize = 9;

impl Engine {
    /// Whether the fox may claim the win: four to six geese are left, and cannot force a block.
    ///
    /// It solves only the tables for so few geese, which takes up to a tenth of a second, and all
    /// engines share them. Gives `None` if it needs them and is stopped.
    pub fn fox_may_claim(position: &Position, stop: &Stop) -> Option<bool> {
        let claimable = Lis::FEWEST_TO_BLOCK..=Lis::MOST_TO_CLAIM;
        let Some(geese) = geese(position).filter(|geese| claimable.contains(geese)) else {
            return Some(false);
        };
        Some(SHARED.wait_for(geese, stop)?.probe(position) == Some(Block::Never))
    }
}

/// Whether the exact value of `position` is for the tables to give.
pub(in crate::engine) fn is_solved(position: &Position) -> bool {
    geese(position).is_some_and(|geese| geese <= SOLVED_GEESE)
}

/// Waits for all the tables that a search from `position` would use, unless it is stopped.
pub(in crate::engine) fn await_tables(position: &Position, stop: &Stop) -> Option<()> {
    geese_to_solve(position).map_or(Some(()), |geese| SHARED.wait_for(geese, stop).map(drop))
}

/// The tables, if they are of use to a search from `position` and ready. If they are of use and
/// not ready, they are built in the background until `stop`.
pub(super) fn tables_for(position: &Position, stop: &Stop) -> Option<&'static FoxTables> {
    SHARED.order(geese_to_solve(position)?, stop)
}

/// The value of a line from `position`, given that the fox need not settle for a draw where it may
/// claim the win.
pub(in crate::engine) fn with_claim(position: &Position, pv: &Pv) -> Value {
    let (board, value) = (position.board(), pv.value);
    let may_claim = geese(position).is_some_and(|geese| geese <= Lis::MOST_TO_CLAIM)
        && SHARED.tables.probe(&position.after(pv.mv)) == Some(Block::Never);
    if may_claim && for_mover(value, board) > -UNBLOCKABLE {
        for_mover(chase(board) - UNBLOCKABLE, board)
    } else {
        value
    }
}

/// The score of `position` in either game, which a search has found to be worth `value`. The
/// tables are asked about `probed`: the same position, or the one after the move that is scored.
pub(in crate::engine) fn score(position: &Position, probed: &Position, value: Value) -> Score {
    let score = Score::of(value);
    if !position.variant().is_lis() {
        return score;
    }
    let unblockable = match (position.turn(), score) {
        (Side::FOX, Score::Win(_)) => false,
        (_, Score::Estimate(value)) if for_mover(value, position.board()) <= -UNBLOCKABLE => true,
        _ => SHARED.tables.probe(probed) == Some(Block::Never),
    };
    if unblockable { Score::Never } else { score }
}

fn geese(position: &Position) -> Option<usize> {
    position.variant().is_lis().then(|| position.pieces(Side::GEESE).len())
}

fn geese_to_solve(position: &Position) -> Option<usize> {
    let geese = geese(position)?;
    (geese <= NEARLY_SOLVED_GEESE).then_some(geese.min(SOLVED_GEESE))
}
