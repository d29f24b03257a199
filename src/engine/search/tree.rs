//! Principal variation search below the root.

use std::ops::Range;

use super::limits::{Budget, Horizon};
use super::node::{Node, key, mix};
use super::ordering::MoveStack;
use super::transpositions::{Bound, Entry, TranspositionTable};
use crate::engine::evaluator::{Captures, Evaluator};
use crate::engine::score::{DECIDED, DRAW, Value, WIN, delayed, win_in};
use crate::rules::{Move, Outcome, Rules};

const MAX_PLY: usize = 160;

/// Every search gives `None` once the budget runs out, and the tree is then of no further use.
pub(super) struct Tree<'a, E> {
    evaluator: E,
    table: &'a mut TranspositionTable,
    pub(super) budget: Budget<'a>,
    horizon: Horizon,
    stack: MoveStack,
    /// The keys of the game's repeatable positions, and from `root` on those of the current line.
    path: Vec<u64>,
    root: usize,
    /// For each ply, the best line found from it, last move first.
    lines: Vec<Vec<Move>>,
}

impl<'a, E: Evaluator> Tree<'a, E> {
    pub(super) fn new(
        evaluator: E,
        table: &'a mut TranspositionTable,
        budget: Budget<'a>,
        horizon: Horizon,
        past: &[u64],
    ) -> Self {
        let path = [past, &[0; MAX_PLY]].concat();
        let lines = vec![Vec::new(); MAX_PLY + 2];
        let root = past.len().saturating_sub(1);
        Self { evaluator, table, budget, horizon, stack: MoveStack::new(), path, root, lines }
    }

    pub(super) fn rules(&self) -> E::Rules {
        self.evaluator.rules()
    }

    /// The best play from a node that was just searched with an open window.
    pub(super) fn line_from(&self, node: &Node) -> Vec<Move> {
        self.lines[node.ply].iter().rev().copied().collect()
    }

    /// The node's value if it lies between `alpha` and `beta`, and otherwise a bound on it.
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        self.budget.tick()?;
        self.lines[node.ply].clear();
        let key = key(&node.board);
        self.path[self.root + node.ply] = key;
        if let Some(value) = self.known_value(node, key) {
            return Some(value);
        }
        if depth <= 0 || node.ply >= MAX_PLY {
            return self.quiesce(node, alpha, beta);
        }
        if alpha >= win_in(node.ply + 1) {
            return Some(alpha);
        }

        let null_window = beta - alpha == 1;
        let key = table_key::<E::Rules>(key, node, depth);
        let ply = node.ply as i32;
        let entry =
            self.table.get(key).map(|entry| Entry { value: delayed(entry.value, ply), ..entry });
        if null_window {
            if let Some(entry) = entry.filter(|e| e.depth >= depth && e.cuts_off(alpha, beta)) {
                return Some(entry.value);
            }
            if depth >= 3
                && beta.abs() < DECIDED / 2
                && let Some(margin) = self.evaluator.probcut_margin(depth)
            {
                let value = self.search(node, depth * 2 / 5, beta + margin - 1, beta + margin)?;
                if value >= beta + margin {
                    return Some(if value > DECIDED { value } else { value - margin });
                }
            }
        }

        let span = self.generate(node);
        self.stack.rank(span.clone(), &node.board, entry.and_then(|entry| entry.best));
        let (value, best) = self.search_moves(node, span.clone(), depth, alpha, beta)?;
        if let Some(best) = best.filter(|_| span.len() > 1) {
            self.stack.reward(span.clone(), best, &node.board, depth);
        }
        self.stack.moves.truncate(span.start);

        let bound = match value {
            _ if value >= beta => Bound::AtLeast,
            _ if value <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = best.and_then(|index| u8::try_from(index - span.start).ok());
        self.table.put(key, Entry { value: delayed(value, -ply), bound, depth, best });
        Some(value)
    }

    /// The value of the best move, and its index if it beats `alpha`.
    fn search_moves(
        &mut self,
        node: &Node,
        span: Range<usize>,
        depth: i32,
        mut alpha: Value,
        beta: Value,
    ) -> Option<(Value, Option<usize>)> {
        let null_window = beta - alpha == 1;
        // A forced move costs no depth, so a combination is seen to its end.
        let forced = span.len() == 1 && self.horizon == Horizon::Quiescent;
        let next_depth = if forced { depth } else { depth - 1 };
        let (mut best_value, mut best) = (-WIN, None);
        let mut tried = 0;
        while let Some(index) = self.stack.pick(span.clone()) {
            let mv = self.stack.moves[index];
            let child = node.after(self.rules(), mv);
            let mut value = alpha + 1;
            if tried > 0 {
                let reduction =
                    if mv.is_capture() { 0 } else { reduction(depth, tried, null_window) };
                if reduction > 0 {
                    value = -self.search(&child, next_depth - reduction, -alpha - 1, -alpha)?;
                }
                if value > alpha && !null_window {
                    value = -self.search(&child, next_depth, -alpha - 1, -alpha)?;
                }
            }
            if value > alpha {
                value = -self.search(&child, next_depth, -beta, -alpha)?;
            }
            tried += 1;

            best_value = best_value.max(value);
            if value > alpha {
                (alpha, best) = (value, Some(index));
                if value >= beta {
                    break;
                }
                self.extend_line(node, mv);
            }
        }
        Some((best_value, best))
    }

    /// Quiescence: plays out the captures, since only a quiet position can be evaluated.
    fn quiesce(&mut self, node: &Node, mut alpha: Value, beta: Value) -> Option<Value> {
        if self.horizon == Horizon::Fixed || node.ply >= MAX_PLY {
            return Some(self.evaluator.evaluate(&node.board));
        }
        let mut best_value = match self.evaluator.captures(&node.board) {
            Captures::None => return Some(self.evaluator.evaluate(&node.board)),
            Captures::Optional => self.evaluator.evaluate(&node.board),
            Captures::Forced => -WIN,
        };
        let span = self.generate(node);
        for index in span.clone() {
            let mv = self.stack.moves[index];
            if best_value >= beta || !mv.is_capture() {
                continue;
            }
            alpha = alpha.max(best_value);
            let value = -self.search(&node.after(self.rules(), mv), 0, -beta, -alpha)?;
            best_value = best_value.max(value);
            if alpha < value && value < beta {
                self.extend_line(node, mv);
            }
        }
        self.stack.moves.truncate(span.start);
        Some(best_value)
    }

    /// The value that the rules or an exact table give.
    #[inline]
    fn known_value(&self, node: &Node, key: u64) -> Option<Value> {
        match self.rules().outcome(&node.board) {
            Some(Outcome::Win(side, _)) if side == node.board.turn => Some(win_in(node.ply)),
            Some(Outcome::Win(..)) => Some(-win_in(node.ply)),
            Some(Outcome::Draw(_)) => Some(DRAW),
            None if node.quiet >= E::Rules::QUIET_LIMIT || self.repeats(node, key) => Some(DRAW),
            None => Some(delayed(self.evaluator.probe(&node.board, node.quiet)?, node.ply as i32)),
        }
    }

    /// A position met earlier in the line can be repeated at will, so it is as good as drawn. One
    /// from the game itself must really stand for the third time.
    #[inline]
    fn repeats(&self, node: &Node, key: u64) -> bool {
        let here = self.root + node.ply;
        let mut earlier = (4..=node.quiet.min(here))
            .step_by(2)
            .map(|back| here - back)
            .filter(|&index| self.path[index] == key);
        earlier.next().is_some_and(|index| index >= self.root || earlier.next().is_some())
    }

    fn generate(&mut self, node: &Node) -> Range<usize> {
        let first = self.stack.moves.len();
        self.rules().generate(&node.board, &mut self.stack.moves);
        first..self.stack.moves.len()
    }

    fn extend_line(&mut self, node: &Node, mv: Move) {
        self.lines.swap(node.ply, node.ply + 1);
        self.lines[node.ply].push(mv);
    }
}

/// Once the draw for lack of progress is within sight, a value holds for one count only.
fn table_key<R: Rules>(key: u64, node: &Node, depth: i32) -> u64 {
    if node.quiet + depth as usize >= R::QUIET_LIMIT && node.quiet > 0 {
        mix(key, 0x9e37_79b9_7f4a_7c15 + node.quiet as u64)
    } else {
        key
    }
}

/// How much less deeply a step is searched at first, when so many were `tried` before it.
fn reduction(depth: i32, tried: usize, null_window: bool) -> i32 {
    match (depth, tried, null_window) {
        (..=2, ..) => 0,
        (_, 4.., true) => 2,
        (_, 1.., true) | (_, 3.., false) => 1,
        _ => 0,
    }
}
