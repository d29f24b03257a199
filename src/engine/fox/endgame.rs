//! Which tables a position needs, and what they settle.

use super::evaluator::{Basis, FoxEvaluator};
use super::heuristics::chase;
use super::shared::SharedTables;
use super::tables::Block;
use super::value::{UNBLOCKABLE, for_mover};
use crate::engine::evaluator::Knowledge;
use crate::engine::score::{Score, Value};
use crate::engine::search::{self, Pv, Search, TranspositionTable};
use crate::engine::stop::Stop;
use crate::rules::{Board, Lis, Rules, Side};

/// With up to so many geese more than the tables hold, a search often reaches them.
const NEAR_GEESE: usize = 2;
/// The tables know nothing of repetitions, so where one threatens, so many plies are searched.
const PLIES_TO_DODGE_REPETITION: usize = 6;

/// Searches with as much knowledge as is asked for. It waits for the tables if they hold the root,
/// and has them solved in the background if they are near.
pub(in crate::engine) fn search(
    search: Search,
    rules: Lis,
    knowledge: Knowledge,
) -> Option<Vec<Pv>> {
    let Search { root, stop, .. } = search;
    let (board, shared) = (root.position.board(), SharedTables::of(rules));
    let basis = match (knowledge, geese_to_solve(&shared, board)) {
        (Knowledge::Material, _) => Basis::Counting,
        (Knowledge::Tables, Some(geese)) if geese == flock(board) => {
            // Exact values must not mix with the estimates of earlier searches.
            *search.table = TranspositionTable::default();
            let plies = if root.has_repeated() { PLIES_TO_DODGE_REPETITION } else { 0 };
            let unsure = (root.quiet, root.quiet + plies);
            Basis::Solved { tables: shared.wait_for(geese, stop)?, unsure }
        }
        (Knowledge::Tables, Some(geese)) => {
            shared.order(geese, stop).map_or(Basis::Estimating, Basis::Approaching)
        }
        (Knowledge::Tables | Knowledge::Evaluation, _) => Basis::Estimating,
    };
    let mut lines = search::run(search, FoxEvaluator { rules, basis })?;
    // The fox need not settle for a draw where it may claim the win.
    for pv in lines.iter_mut().filter(|_| knowledge == Knowledge::Tables) {
        if flock(board) <= Lis::MOST_TO_CLAIM
            && shared.tables.probe_board(&rules.play(board, pv.mv)) == Some(Block::Never)
            && for_mover(pv.value, board) > -UNBLOCKABLE
        {
            pv.value = for_mover(chase(rules, board) - UNBLOCKABLE, board);
        }
    }
    Some(lines)
}

/// Waits for all the tables that a search from `board` would use, or for `stop`.
pub(in crate::engine) fn await_tables(rules: Lis, board: &Board, stop: &Stop) {
    let shared = SharedTables::of(rules);
    if let Some(geese) = geese_to_solve(&shared, board) {
        shared.wait_for(geese, stop);
    }
}

/// Solves the tables for the geese of `board` and asks them, unless it is stopped.
pub(in crate::engine) fn is_unblockable(rules: Lis, board: &Board, stop: &Stop) -> Option<bool> {
    let shared = SharedTables::of(rules);
    Some(shared.wait_for(flock(board), stop)?.probe_board(board) == Some(Block::Never))
}

/// The score of `board` with this `value`, or `Never` if the tables say so of `probed`.
pub(in crate::engine) fn score(rules: Lis, board: &Board, probed: &Board, value: Value) -> Score {
    let score = Score::of(value);
    let unblockable = match (board.turn, score) {
        (Side::FOX, Score::Win(_)) => false,
        (_, Score::Estimate(value)) if for_mover(value, board) <= -UNBLOCKABLE => true,
        _ => SharedTables::of(rules).tables.probe_board(probed) == Some(Block::Never),
    };
    if unblockable { Score::Never } else { score }
}

fn flock(board: &Board) -> usize {
    board.pieces(Side::GEESE).len()
}

fn geese_to_solve(shared: &SharedTables, board: &Board) -> Option<usize> {
    let most = shared.most_geese;
    (flock(board) <= most + NEAR_GEESE).then(|| flock(board).min(most))
}
