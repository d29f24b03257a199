//! Which moves to try first.

use std::ops::Range;

use crate::rules::{Board, Move};

/// The moves of every node on the current line, each node's above its parent's.
pub(super) struct MoveStack {
    pub(super) moves: Vec<Move>,
    /// Beside each move, how promising it is.
    ranks: Vec<i32>,
    /// For each side, start and end, how often such a step has lately been the best.
    history: Box<[[[i16; 64]; 64]; 2]>,
}

impl MoveStack {
    const TRIED: i32 = i32::MIN;
    const HISTORY_LIMIT: i32 = 1 << 14;

    pub(super) fn new() -> Self {
        Self {
            moves: Vec::with_capacity(512),
            ranks: Vec::with_capacity(512),
            history: Box::new([[[0; 64]; 64]; 2]),
        }
    }

    /// Ranks the topmost moves: the table's choice, then big captures, then steps by their history.
    pub(super) fn rank(&mut self, span: Range<usize>, board: &Board, known_best: Option<u8>) {
        let history = &self.history[board.turn as usize];
        self.ranks.resize(span.start, Self::TRIED);
        self.ranks.extend(self.moves[span.clone()].iter().map(|mv| {
            let victims = if mv.is_capture() { mv.captured().len() as i32 } else { 0 };
            victims * 2 * Self::HISTORY_LIMIT
                + i32::from(history[mv.from().index()][mv.to().index()])
        }));
        if let Some(rank) = known_best.and_then(|best| self.ranks[span].get_mut(usize::from(best)))
        {
            *rank = i32::MAX;
        }
    }

    /// The index of the most promising move not yet tried. Most nodes need only one, so sorting
    /// would be wasted.
    pub(super) fn pick(&mut self, span: Range<usize>) -> Option<usize> {
        // `max_by_key` would do the same, but a build without LTO does not inline it.
        let (mut best, mut highest) = (span.start, Self::TRIED);
        for index in span {
            if self.ranks[index] >= highest {
                (best, highest) = (index, self.ranks[index]);
            }
        }
        if highest == Self::TRIED {
            return None;
        }
        self.ranks[best] = Self::TRIED;
        Some(best)
    }

    /// Raises the history of the move at `best`, and lowers that of the moves tried before it.
    pub(super) fn reward(&mut self, span: Range<usize>, best: usize, board: &Board, depth: i32) {
        let bonus = (32 * depth * depth).min(Self::HISTORY_LIMIT / 8);
        for index in span.filter(|&index| self.ranks[index] == Self::TRIED) {
            let mv = self.moves[index];
            let record = &mut self.history[board.turn as usize][mv.from().index()][mv.to().index()];
            let target = if index == best { Self::HISTORY_LIMIT } else { -Self::HISTORY_LIMIT };
            *record += ((target - i32::from(*record)) * bonus / Self::HISTORY_LIMIT) as i16;
        }
    }
}
