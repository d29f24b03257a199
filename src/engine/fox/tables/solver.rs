//! Retrograde analysis for one number of geese, on all the fox's points at once.
//!
//! Round `n` finds the positions where the geese, to move, block in `n`; then those where every
//! move of the fox leads to a block in at most `n`; then takes a goose's move back from these.

use std::mem;
use std::ops::ControlFlow;

use super::FoxTables;
use super::key::Views;
use super::table::{Distance, NEVER, Table};
use crate::engine::fox::symmetry::images;
use crate::rules::{Board, HouseRule, Lis, Move, Rules, Side, Square, SquareSet};

/// Scattered writes are gathered for so many rows, so that their cache misses overlap.
const BATCH_ROWS: usize = 128;

/// A table in the making. It grows a round at a time, so that the work can rest in between.
///
/// The sets are indexed by the table's rows. All but `flocks` hold points of the fox.
pub(super) struct Solver {
    rules: Lis,
    empty: Views,
    round: Distance,
    table: Table,
    flocks: Vec<SquareSet>,
    /// The geese are to move, and the table has their win.
    won: Vec<SquareSet>,
    /// The geese are to move, and have a move to a lost fox.
    reached: Vec<SquareSet>,
    /// The fox is to move, and this round has shown it lost.
    lost: Vec<SquareSet>,
    /// By round, the foxes whose steps all lose sooner but whose best jump holds out until then.
    postponed: Vec<Vec<(u32, Square)>>,
    moves: Vec<Move>,
}

impl Solver {
    pub(super) fn new(rules: Lis, geese: usize) -> Self {
        let empty = Views::empty(rules);
        let (table, flocks) = Table::blank(geese, empty);
        let no_points = || vec![SquareSet::EMPTY; flocks.len()];
        Self {
            rules,
            empty,
            round: 0,
            table,
            won: no_points(),
            reached: no_points(),
            lost: no_points(),
            postponed: vec![Vec::new(); usize::from(NEVER)],
            moves: Vec::new(),
            flocks,
        }
    }

    /// Does the next round, or gives the finished table. `fewer` must have all the smaller ones.
    pub(super) fn advance(mut self, fewer: &FoxTables) -> ControlFlow<Table, Self> {
        if self.round == 0 {
            self.find_blocks(fewer);
        } else if self.round < NEVER
            && (self.take_back_goose_moves() || self.postponed.iter().any(|due| !due.is_empty()))
        {
            self.record_wins(fewer);
        } else {
            return ControlFlow::Break(self.table);
        }
        self.round += 1;
        ControlFlow::Continue(self)
    }

    fn find_blocks(&mut self, fewer: &FoxTables) {
        for row in 0..self.flocks.len() {
            let geese = self.flocks[row];
            let foxes = self.cornered(geese, SquareSet::EMPTY);
            self.resolve_jumps(row, &self.empty.toggled(geese), foxes, fewer);
        }
    }

    /// Tells whether there was any lost fox to go back from.
    fn take_back_goose_moves(&mut self) -> bool {
        let mut any = false;
        let mut batch = Vec::new();
        for (flocks, lost) in self.flocks.chunks(BATCH_ROWS).zip(self.lost.chunks_mut(BATCH_ROWS)) {
            for (&geese, lost) in flocks.iter().zip(lost).filter(|(_, lost)| !lost.is_empty()) {
                let foxes = images(mem::take(lost).0).map(SquareSet);
                let views = self.empty.toggled(geese);
                // Each step is taken back, so the goose came the opposite way.
                self.rules.for_each_line(geese, |direction, movers| {
                    if !self.rules.allows_goose(direction.reversed()) {
                        return;
                    }
                    let landings = movers.shift(direction) & (Lis::POINTS - geese);
                    let starts = landings.shift(direction.reversed());
                    for (from, to) in starts.into_iter().zip(landings) {
                        let before = views.toggled_at(from).toggled_at(to).canonical();
                        batch.push((self.table.row(before), foxes[before.symmetry]));
                    }
                });
            }
            any |= !batch.is_empty();
            for (row, foxes) in batch.drain(..) {
                self.reached[row] |= foxes;
            }
        }
        any
    }

    fn record_wins(&mut self, fewer: &FoxTables) {
        for row in 0..self.flocks.len() {
            let (geese, known) = (self.flocks[row], self.won[row]);
            let fresh = self.reached[row] - known - geese;
            if fresh.is_empty() {
                continue;
            }
            // A symmetric flock was reached in only one of its equal views.
            let views = self.empty.toggled(geese);
            let mirrored = |all, symmetry| all | SquareSet(images(fresh.0)[symmetry]);
            let fresh = views.own_symmetries().skip(1).fold(fresh, mirrored);
            self.table.set(&views, fresh, self.round);
            self.won[row] |= fresh;
            let foxes = self.cornered(geese, known | fresh) - self.cornered(geese, known);
            self.resolve_jumps(row, &views, foxes, fewer);
        }
        for (row, fox) in mem::take(&mut self.postponed[usize::from(self.round)]) {
            self.lost[row as usize] |= SquareSet::of(fox);
        }
    }

    /// Settles `foxes`, whose steps all lose by now: at once, later, or never if a jump saves them.
    fn resolve_jumps(&mut self, row: usize, views: &Views, foxes: SquareSet, fewer: &FoxTables) {
        let geese = self.flocks[row];
        let jumpers = foxes & self.jump_points(geese);
        self.lost[row] = foxes - jumpers;
        for fox in jumpers {
            match self.best_jump(geese, views, fox, fewer) {
                NEVER => {}
                distance if distance <= self.round => self.lost[row] |= SquareSet::of(fox),
                distance => self.postponed[usize::from(distance)].push((row as u32, fox)),
            }
        }
    }

    fn best_jump(
        &mut self,
        geese: SquareSet,
        views: &Views,
        fox: Square,
        fewer: &FoxTables,
    ) -> Distance {
        self.moves.clear();
        let board = Board::new(SquareSet::of(fox), geese, SquareSet::EMPTY, Side::FOX);
        self.rules.generate(&board, &mut self.moves);
        let distance = |jump: &Move| {
            let table = fewer.table((geese - jump.captured()).len());
            table.map_or(NEVER, |table| table.get(&views.toggled(jump.captured()), jump.to()))
        };
        self.moves.iter().filter(|mv| mv.is_capture()).map(distance).max().unwrap_or(0)
    }

    /// The fox's points from which every step that it may take leads into `won`.
    fn cornered(&self, geese: SquareSet, won: SquareSet) -> SquareSet {
        let free = Lis::POINTS - geese;
        let mut with_way_out = self.rules.neighbours(free - won);
        if self.rules.has(HouseRule::MustCapture) {
            with_way_out = with_way_out - self.jump_points(geese);
        }
        free - with_way_out - self.rules.behind(geese)
    }

    fn jump_points(&self, geese: SquareSet) -> SquareSet {
        let free = Lis::POINTS - geese;
        self.rules.landings(free, geese, free)
    }
}
