//! Principal variation search below the root.

use std::ops::Range;

use super::estimates::EstimateCache;
use super::limits::{Budget, Horizon, Limits};
use super::node::{Node, Root, key, mix};
use super::ordering::MoveStack;
use super::transpositions::{Bound, Entry, TranspositionTable};
use crate::engine::evaluator::{Captures, Evaluator, Pruning};
use crate::engine::score::{DECIDED, DRAW, Value, WIN, delayed, value_of, win_in};
use crate::rules::{Move, Rules};

const MAX_PLY: usize = 160;
/// The tables know nothing of repetitions, so where one threatens, so many plies are searched.
const PLIES_TO_DODGE_REPETITION: usize = 4;
/// Listing the captures of so many pieces can be slow.
const LONG_CAPTURE: usize = 4;
/// From this depth on, ProbCut also cuts lines that are far behind.
const FAIL_LOW_PROBCUT_DEPTH: i32 = 5;
/// The most that a step is trusted to gain if it offers no capture.
const FUTILITY_MARGIN: Value = 12;

/// Every search gives `None` once the budget runs out, and the tree is then of no further use.
pub(super) struct Tree<'a, E> {
    evaluator: E,
    table: &'a mut TranspositionTable,
    estimates: EstimateCache,
    pub(super) budget: Budget<'a>,
    horizon: Horizon,
    is_selective: bool,
    pruning: Pruning,
    /// The tables are not asked before this ply, except at the horizon.
    first_probe: usize,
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
        limits: Limits,
        root: &Root,
    ) -> Self {
        Self {
            pruning: if limits.is_selective { evaluator.pruning() } else { Pruning::None },
            evaluator,
            table,
            estimates: EstimateCache::new(limits.likely_nodes()),
            budget,
            horizon: limits.horizon,
            is_selective: limits.is_selective,
            first_probe: if root.has_repeated() { PLIES_TO_DODGE_REPETITION } else { 0 },
            stack: MoveStack::new(),
            path: [&root.past[..], &[0; MAX_PLY]].concat(),
            root: root.past.len().saturating_sub(1),
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }

    #[inline]
    pub(super) fn evaluate(&mut self, node: &Node) -> Value {
        self.estimates.get_or(key(&node.board), || self.evaluator.evaluate(&node.board))
    }

    pub(super) fn rules(&self) -> E::Rules {
        self.evaluator.rules()
    }

    /// The best play from a node that was just searched with an open window. Where it reaches an
    /// exact table, it goes on by that until the game is won, or the captures of a draw are over.
    pub(super) fn line_from(&self, node: &Node) -> Vec<Move> {
        let mut line: Vec<_> = self.lines[node.ply].iter().rev().copied().collect();
        let mut end = line.iter().fold(*node, |node, &mv| node.after(self.rules(), mv));
        while line.len() < MAX_PLY
            && let Some(mv) = self.move_by_table(&end)
        {
            line.push(mv);
            end = end.after(self.rules(), mv);
        }
        line
    }

    fn move_by_table(&self, node: &Node) -> Option<Move> {
        if self.value_by_rule(node).is_some() {
            return None;
        }
        let value = self.value_by_table(node)?;
        let mut moves = Vec::new();
        self.rules().generate(&node.board, &mut moves);
        moves.into_iter().filter(|mv| value.abs() > DECIDED || mv.is_capture()).find(|&mv| {
            let next = node.after(self.rules(), mv);
            self.value_by_rule(&next).or_else(|| self.value_by_table(&next)) == Some(-value)
        })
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
        if let Some(value) = self.known_value(node, key, depth) {
            return Some(value);
        }
        if depth <= 0 || node.ply >= MAX_PLY {
            return self.quiesce(node, alpha, beta);
        }
        if alpha >= win_in(node.ply + 1) {
            return Some(alpha);
        }

        let null_window = beta - alpha == 1;
        let key = table_key(self.rules(), key, node, depth);
        let ply = node.ply as i32;
        let entry =
            self.table.get(key).map(|entry| Entry { value: delayed(entry.value, ply), ..entry });
        if null_window {
            if let Some(entry) =
                entry.filter(|e| self.is_deep_enough(e, depth) && e.cuts_off(alpha, beta))
            {
                return Some(entry.value);
            }
            if beta.abs() < DECIDED / 2
                && let Some(value) = self.probcut(node, depth, beta)?
            {
                return Some(value);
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

    /// ProbCut: a bound on the value, if a shallow search puts it far from `beta`. The outer
    /// `None` is the spent budget.
    #[inline]
    fn probcut(&mut self, node: &Node, depth: i32, beta: Value) -> Option<Option<Value>> {
        let margin = match (self.pruning, depth) {
            (Pruning::Aggressive, 2..) => 3 + 4 * depth,
            (Pruning::Conservative, 3..) => 5 + 6 * depth,
            _ => return Some(None),
        };
        let less_margin =
            |value: Value, margin| if value.abs() > DECIDED { value } else { value - margin };
        let value = self.search(node, depth * 2 / 5, beta + margin - 1, beta + margin)?;
        if value >= beta + margin {
            return Some(Some(less_margin(value, margin)));
        }
        if self.pruning != Pruning::Aggressive
            || depth < FAIL_LOW_PROBCUT_DEPTH
            || value >= beta - 1 - margin
        {
            return Some(None);
        }
        // A shallow search overlooks sacrifices, so it takes more to give a line up.
        let low = beta - 2 * margin;
        let value = self.search(node, depth / 2, low - 1, low)?;
        Some((value < low).then(|| less_margin(value, -2 * margin)))
    }

    /// An exhaustive search takes no deeper value, so that its result is that of plain minimax.
    #[inline]
    fn is_deep_enough(&self, entry: &Entry, depth: i32) -> bool {
        entry.depth == depth || self.is_selective && entry.depth > depth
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
            if tried > 0
                && depth == 1
                && null_window
                && let Some(most) = self.futile_value(node, mv, &child, alpha)
            {
                best_value = best_value.max(most);
                continue;
            }
            let mut value = alpha + 1;
            if tried > 0 {
                let is_reducible = self.is_selective && !mv.is_capture();
                let reduction = if is_reducible { reduction(depth, tried, null_window) } else { 0 };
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

    /// Futility pruning: the most that a last move can be worth, if that does not beat `alpha`.
    #[inline]
    fn futile_value(&mut self, node: &Node, mv: Move, child: &Node, alpha: Value) -> Option<Value> {
        let is_calm = self.pruning == Pruning::Aggressive
            && alpha.abs() < DECIDED / 2
            && !mv.is_capture()
            && self.evaluator.captures(&child.board) == Captures::None;
        is_calm.then(|| self.evaluate(node) + FUTILITY_MARGIN).filter(|&most| most <= alpha)
    }

    /// Quiescence: plays out the captures, since only a quiet position can be evaluated.
    fn quiesce(&mut self, node: &Node, mut alpha: Value, beta: Value) -> Option<Value> {
        if self.horizon == Horizon::Fixed || node.ply >= MAX_PLY {
            return Some(self.evaluate(node));
        }
        let mut best_value = match self.evaluator.captures(&node.board) {
            Captures::None => return Some(self.evaluate(node)),
            Captures::Optional => self.evaluate(node),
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
    fn known_value(&self, node: &Node, key: u64, depth: i32) -> Option<Value> {
        self.value_by_rule(node).or_else(|| self.repeats(node, key).then_some(DRAW)).or_else(|| {
            self.value_by_table(node).filter(|_| node.ply >= self.first_probe || depth <= 0)
        })
    }

    #[inline]
    fn value_by_rule(&self, node: &Node) -> Option<Value> {
        match self.rules().outcome(&node.board) {
            Some(outcome) => Some(delayed(value_of(outcome, node.board.turn), node.ply as i32)),
            None => (node.quiet >= self.rules().quiet_limit()).then_some(DRAW),
        }
    }

    #[inline]
    fn value_by_table(&self, node: &Node) -> Option<Value> {
        Some(delayed(self.evaluator.probe(&node.board, node.quiet)?, node.ply as i32))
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
        let is_long = |mv: &Move| mv.is_capture() && mv.captured().len() >= LONG_CAPTURE;
        if self.stack.moves.get(first).is_some_and(is_long) {
            self.budget.check_soon();
        }
        first..self.stack.moves.len()
    }

    fn extend_line(&mut self, node: &Node, mv: Move) {
        self.lines.swap(node.ply, node.ply + 1);
        self.lines[node.ply].push(mv);
    }
}

/// Once the draw for lack of progress is within sight, a value holds for one count only.
fn table_key(rules: impl Rules, key: u64, node: &Node, depth: i32) -> u64 {
    if node.quiet + depth as usize >= rules.quiet_limit() && node.quiet > 0 {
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
