//! Fox and Geese as the search sees it.

use super::heuristics::{block_in, chase, counting, estimate};
use super::tables::{Block, FoxTables};
use super::value::{UNBLOCKABLE, for_mover};
use crate::engine::evaluator::{Captures, Evaluator, Pruning};
use crate::engine::score::{Value, win_in};
use crate::rules::{Board, HouseRule, Lis, Side};

pub(super) struct FoxEvaluator<'a> {
    pub(super) rules: Lis,
    pub(super) basis: Basis<'a>,
}

/// What the values of one search rest on.
#[derive(Clone, Copy)]
pub(super) enum Basis<'a> {
    /// Rules of thumb.
    Counting,
    /// An estimate of the distance to a block.
    Estimating,
    /// The same, and the tables where captures lead into them. Their distances count as estimates
    /// do: as forced wins they would tempt the geese to give themselves up for a sure but slow one.
    Approaching(&'a FoxTables),
    /// The root is in the tables.
    Solved {
        tables: &'a FoxTables,
        /// The counts of quiet plies at which the search goes on although the tables have a block.
        unsure: (usize, usize),
    },
}

impl Evaluator for FoxEvaluator<'_> {
    type Rules = Lis;

    fn rules(&self) -> Lis {
        self.rules
    }

    fn evaluate(&mut self, board: &Board) -> Value {
        let for_geese = match self.basis {
            Basis::Counting => counting(self.rules, board),
            Basis::Estimating | Basis::Approaching(_) => estimate(self.rules, board),
            Basis::Solved { tables, .. } => {
                as_estimate(self.rules, tables.probe_board(board).unwrap_or(Block::Never), board)
            }
        };
        for_mover(for_geese, board)
    }

    fn probe(&self, board: &Board, quiet: usize) -> Option<Value> {
        let for_geese = match self.basis {
            Basis::Counting | Basis::Estimating => return None,
            Basis::Approaching(tables) => {
                as_estimate(self.rules, tables.probe_board(board)?, board)
            }
            Basis::Solved { unsure: (from, to), .. } if (from..to).contains(&quiet) => return None,
            Basis::Solved { tables, .. } => match tables.probe_board(board)? {
                Block::In(moves) => as_forced(moves, board, quiet),
                // The fox is safe, but has yet to catch its geese.
                Block::Never => return None,
            },
        };
        Some(for_mover(for_geese, board))
    }

    fn captures(&self, board: &Board) -> Captures {
        if !self.rules.can_jump(board) {
            Captures::None
        } else if self.rules.has(HouseRule::MustCapture) {
            Captures::Forced
        } else {
            Captures::Optional
        }
    }

    fn pruning(&self) -> Pruning {
        Pruning::None
    }
}

fn as_estimate(rules: Lis, block: Block, board: &Board) -> Value {
    match block {
        Block::In(moves) => block_in(moves.into(), board),
        Block::Never => chase(rules, board) - UNBLOCKABLE,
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
