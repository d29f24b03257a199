//! A number for each set of so many geese, shared by its mirror images.

use std::sync::LazyLock;

use super::key::{CORE_POINTS, Key, RIM_POINTS, Views};
use crate::rules::SquareSet;

/// Gives each canonical rim a block of rows, with one row for every core that completes it.
///
/// Where a rim is its own mirror image, some rows of its block stay unused. That costs a little
/// memory, and makes finding a row two look-ups and an addition.
pub(super) struct Index {
    geese: usize,
    /// It tells which mirror images share a row.
    empty: Views,
    block_starts: Vec<u32>,
    cores: &'static Cores,
    rows: usize,
}

/// Every core, grouped by its number of geese.
struct Cores {
    by_geese: [Vec<usize>; CORE_POINTS + 1],
    place_in_group: Vec<u16>,
}

static CORES: LazyLock<Cores> = LazyLock::new(|| {
    let mut by_geese = [const { Vec::new() }; CORE_POINTS + 1];
    let place = |core: usize| {
        let group = &mut by_geese[core.count_ones() as usize];
        group.push(core);
        (group.len() - 1) as u16
    };
    let place_in_group = (0..1 << CORE_POINTS).map(place).collect();
    Cores { by_geese, place_in_group }
});

impl Index {
    pub(super) fn new(geese: usize, empty: Views) -> Self {
        let mut block_starts = vec![0; 1 << RIM_POINTS];
        let mut rows = 0;
        for (rim, cores) in blocks(geese, empty) {
            block_starts[rim] = rows as u32;
            rows += cores.len();
        }
        Self { geese, empty, block_starts, cores: &CORES, rows }
    }

    /// The row of a canonical key.
    #[inline]
    pub(super) fn row(&self, key: Key) -> usize {
        self.block_starts[key.rim()] as usize + usize::from(self.cores.place_in_group[key.core()])
    }

    /// The geese of each row in order. An unused row has none.
    pub(super) fn flocks(&self) -> Vec<SquareSet> {
        let mut flocks = Vec::with_capacity(self.rows);
        for (rim, cores) in blocks(self.geese, self.empty) {
            flocks.extend(cores.iter().map(|&core| {
                canonical_points(Key::new(rim, core), self.empty).unwrap_or(SquareSet::EMPTY)
            }));
        }
        flocks
    }
}

/// Each canonical rim, with the cores that bring it to so many geese.
fn blocks(geese: usize, empty: Views) -> impl Iterator<Item = (usize, &'static [usize])> {
    (0..1_usize << RIM_POINTS).filter_map(move |rim| {
        let cores = CORES.by_geese.get(geese.checked_sub(rim.count_ones() as usize)?)?;
        canonical_points(Key::new(rim, 0), empty).map(|_| (rim, cores.as_slice()))
    })
}

/// The points of `key`, unless a mirror image stands for them.
fn canonical_points(key: Key, empty: Views) -> Option<SquareSet> {
    let points = key.points();
    (empty.toggled(points).canonical().key == key).then_some(points)
}
