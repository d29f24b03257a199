//! Fox and Geese solved exactly, one number of geese at a time.

mod index;
mod key;
mod solver;
mod table;

use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock, PoisonError};

use self::key::Views;
use self::solver::Solver;
use self::table::{Distance, NEVER, Table};
use crate::rules::{Board, Lis, Position, Rules, Side, Variant};

const MOST_GEESE: usize = Lis::FLOCK.len();

/// What perfect play makes of a position of Fox and Geese, leaving the draws by rule aside.
///
/// The geese like the least best, and the fox the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Block {
    /// The geese force a block in so many of their moves, and no fewer.
    In(u8),
    /// The geese cannot force a block.
    Never,
}

/// The exact value of every position of Fox and Geese with few enough geese.
///
/// ```
/// use plansza::engine::{Block, FoxTables};
/// use plansza::rules::Variant;
///
/// let tables = FoxTables::new();
/// tables.solve(5);
/// let position = Variant::LIS.read_fen("B:We1:Bc1,c2,d2,d3,f4")?;
/// assert_eq!(tables.probe(&position), Some(Block::In(9)));
/// # Ok::<(), plansza::record::FenError>(())
/// ```
pub struct FoxTables {
    rules: Lis,
    by_geese: [OnceLock<Table>; MOST_GEESE + 1],
    /// The work so far on the smallest table that is missing.
    unfinished: Mutex<Option<Solver>>,
}

impl Default for FoxTables {
    fn default() -> Self {
        Self::new()
    }
}

impl FoxTables {
    /// Tables for the box's rules, with nothing solved yet.
    pub const fn new() -> Self {
        Self::unsolved(Lis::PLAIN)
    }

    /// Tables for Fox and Geese with any house rules, or `None` for warcaby.
    pub fn for_variant(variant: Variant) -> Option<Self> {
        variant.lis_rules().map(Self::unsolved)
    }

    pub(super) const fn unsolved(rules: Lis) -> Self {
        Self {
            rules,
            by_geese: [const { OnceLock::new() }; MOST_GEESE + 1],
            unfinished: Mutex::new(None),
        }
    }

    /// Solves what is still unsolved with up to so many geese. Other threads may probe meanwhile.
    ///
    /// Seven geese take a few seconds, and all thirteen take minutes and gigabytes. Under
    /// `forward-only` it takes four times the memory.
    pub fn solve(&self, most_geese: usize) {
        while !self.covers(most_geese) {
            self.advance(most_geese);
        }
    }

    /// Does one round of [`Self::solve`]. With seven geese, that is hundredths of a second.
    pub(super) fn advance(&self, most_geese: usize) {
        let mut unfinished = self.unfinished.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(geese) = self.first_missing(most_geese) else { return };
        match unfinished.take().unwrap_or_else(|| Solver::new(self.rules, geese)).advance(self) {
            ControlFlow::Continue(solver) => *unfinished = Some(solver),
            ControlFlow::Break(table) => _ = self.by_geese[geese].set(table),
        }
    }

    /// The value of `position`, if it has the rules of these tables and has been solved.
    pub fn probe(&self, position: &Position) -> Option<Block> {
        (position.variant().lis_rules() == Some(self.rules))
            .then(|| self.probe_board(position.board()))?
    }

    /// Whether every position with up to so many geese has been solved.
    pub(super) fn covers(&self, geese: usize) -> bool {
        self.first_missing(geese).is_none()
    }

    fn first_missing(&self, most_geese: usize) -> Option<usize> {
        (Lis::FEWEST_TO_BLOCK..=most_geese.min(MOST_GEESE))
            .find(|&geese| self.table(geese).is_none())
    }

    pub(super) fn probe_board(&self, board: &Board) -> Option<Block> {
        self.distance(board)
            .map(|moves| if moves == NEVER { Block::Never } else { Block::In(moves) })
    }

    fn distance(&self, board: &Board) -> Option<Distance> {
        let geese = board.pieces(Side::GEESE);
        if geese.len() < Lis::FEWEST_TO_BLOCK
            || self.rules.behind(geese).intersects(board.pieces(Side::FOX))
        {
            return Some(NEVER);
        }
        let table = self.table(geese.len())?;
        if board.turn == Side::GEESE {
            return Some(table.get(&Views::empty(self.rules).toggled(geese), board.enemy.first()?));
        }
        let mut moves = Vec::new();
        self.rules.generate(board, &mut moves);
        moves.into_iter().try_fold(0, |longest, mv| {
            Some(self.distance(&self.rules.play(board, mv))?.max(longest))
        })
    }

    fn table(&self, geese: usize) -> Option<&Table> {
        self.by_geese.get(geese)?.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::fox::symmetry::SYMMETRIES;

    /// How many positions there are with the geese to move, how many they win, and the longest win.
    fn census(table: &Table, geese: usize) -> (usize, usize, Distance) {
        let (mut positions, mut wins, mut longest) = (0, 0, 0);
        for flock in index::Index::new(geese, Views::empty(Lis::PLAIN))
            .flocks()
            .into_iter()
            .filter(|flock| !flock.is_empty())
        {
            let views = Views::empty(Lis::PLAIN).toggled(flock);
            let copies = SYMMETRIES / views.own_symmetries().count();
            for fox in Lis::POINTS - flock {
                positions += copies;
                let distance = table.get(&views, fox);
                if distance != NEVER {
                    wins += copies;
                    longest = longest.max(distance);
                }
            }
        }
        (positions, wins, longest)
    }

    #[test]
    fn counts_and_longest_wins_are_the_known_ones() {
        let tables = FoxTables::new();
        tables.solve(7);
        let census = |geese| census(tables.table(geese).unwrap(), geese);
        assert_eq!(census(4), (1_186_680, 76, 1));
        assert_eq!(census(5), (6_645_408, 16_024, 23));
        assert_eq!(census(6), (29_904_336, 912_596, 52));
        assert_eq!(census(7), (111_073_248, 97_184_868, 90));
    }
}
