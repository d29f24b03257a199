//! Fox and Geese as the search sees it.

use super::endgame::{await_tables, is_solved, tables_for};
use super::heuristics::{chase, counting, estimate, jump_points};
use super::tables::{Block, FoxTables};
use super::value::{UNBLOCKABLE, block_in, for_mover};
use crate::engine::evaluator::{Captures, Evaluator, Knowledge};
use crate::engine::score::{Value, win_in};
use crate::engine::search::Root;
use crate::engine::stop::Stop;
use crate::rules::{Board, Lis, Side};

/// The tables know nothing of repetitions, so where one threatens, so many plies are searched.
const PLIES_TO_DODGE_REPETITION: usize = 6;

/// What is known during one search.
#[derive(Clone, Copy)]
pub(in crate::engine) enum FoxEvaluator {
    /// Rules of thumb.
    Counting,
    /// An estimate of the distance to a block.
    Estimating,
    /// The same, and the tables where captures lead into them. Their distances count as estimates
    /// do: as forced wins they would tempt the geese to give themselves up for a sure but slow one.
    Approaching(&'static FoxTables),
    /// The root is in the tables.
    Solved {
        tables: &'static FoxTables,
        /// The counts of quiet plies at which the search goes on although the tables have a block.
        unsure: (usize, usize),
    },
}

impl FoxEvaluator {
    /// Waits for the tables if they hold the root. Gives `None` if it is stopped meanwhile.
    pub(in crate::engine) fn new(root: &Root, knowledge: Knowledge, stop: &Stop) -> Option<Self> {
        Some(match knowledge {
            Knowledge::Material => Self::Counting,
            Knowledge::Evaluation => Self::Estimating,
            Knowledge::Tables if is_solved(&root.position) => {
                await_tables(&root.position, stop)?;
                let plies = if root.has_repeated() { PLIES_TO_DODGE_REPETITION } else { 0 };
                let unsure = (root.quiet, root.quiet + plies);
                Self::Solved { tables: tables_for(&root.position, stop)?, unsure }
            }
            Knowledge::Tables => {
                tables_for(&root.position, stop).map_or(Self::Estimating, Self::Approaching)
            }
        })
    }
}

impl Evaluator for FoxEvaluator {
    type Rules = Lis;

    fn rules(&self) -> Lis {
        Lis
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        let for_geese = match self {
            Self::Counting => counting(board),
            Self::Estimating | Self::Approaching(_) => estimate(board),
            Self::Solved { tables, .. } => {
                as_estimate(tables.probe_board(board).unwrap_or(Block::Never), board)
            }
        };
        for_mover(for_geese, board)
    }

    fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        let for_geese = match *self {
            Self::Counting | Self::Estimating => return None,
            Self::Approaching(tables) => as_estimate(tables.probe_board(board)?, board),
            Self::Solved { unsure: (from, to), .. } if (from..to).contains(&quiet) => return None,
            Self::Solved { tables, .. } => match tables.probe_board(board)? {
                Block::In(moves) => as_forced(moves, board, quiet),
                // The fox is safe, but has yet to catch its geese.
                Block::Never => return None,
            },
        };
        Some(for_mover(for_geese, board))
    }

    fn captures(&self, board: &Board) -> Captures {
        if board.turn == Side::FOX && jump_points(board.enemy).intersects(board.own) {
            Captures::Optional
        } else {
            Captures::None
        }
    }

    fn probcut_margin(&self, _: i32) -> Option<Value> {
        None
    }
}

fn as_estimate(block: Block, board: &Board) -> Value {
    match block {
        Block::In(moves) => block_in(moves.into(), board),
        Block::Never => chase(board) - UNBLOCKABLE,
    }
}

fn as_forced(moves: u8, board: &Board, quiet: usize) -> Value {
    let plies = 2 * usize::from(moves) - usize::from(board.turn == Side::GEESE);
    if quiet + plies <= Lis::QUIET_LIMIT {
        win_in(plies)
    } else {
        // The draw comes first, unless the fox hastens its end or takes a goose.
        (Lis::QUIET_LIMIT / 2) as Value - Value::from(moves)
    }
}
