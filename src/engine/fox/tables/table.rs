//! The distances to a block for one number of geese.

use super::index::Index;
use super::key::{Canonical, Views};
use crate::rules::{Lis, Square, SquareSet};

/// Goose moves to a block against the longest resistance.
pub(super) type Distance = u8;

/// The distance where no block can be forced. It is the greatest, as the fox likes it best.
pub(super) const NEVER: Distance = Distance::MAX;

/// With the geese to move: a row for each set of geese, and a column for each free point.
pub(super) struct Table {
    index: Index,
    columns: usize,
    distances: Vec<Distance>,
}

impl Table {
    /// A table in which no block is known yet, and the geese of each of its rows.
    pub(super) fn blank(geese: usize, empty: Views) -> (Self, Vec<SquareSet>) {
        let index = Index::new(geese, empty);
        let flocks = index.flocks();
        let columns = Lis::POINTS.len() - geese;
        (Self { index, columns, distances: vec![NEVER; flocks.len() * columns] }, flocks)
    }

    #[inline]
    pub(super) fn row(&self, geese: Canonical) -> usize {
        self.index.row(geese.key)
    }

    #[inline]
    pub(super) fn get(&self, geese: &Views, fox: Square) -> Distance {
        self.distances[self.cell(geese.canonical(), fox)]
    }

    #[inline]
    pub(super) fn set(&mut self, geese: &Views, foxes: SquareSet, distance: Distance) {
        let geese = geese.canonical();
        for fox in foxes {
            let cell = self.cell(geese, fox);
            self.distances[cell] = distance;
        }
    }

    #[inline]
    fn cell(&self, geese: Canonical, fox: Square) -> usize {
        self.row(geese) * self.columns + geese.column(fox)
    }
}
