//! Sets of geese packed into 33 bits, and the one that stands for all its mirror images.

use std::array;

use crate::engine::fox::symmetry::{MIRROR, SYMMETRIES, images};
use crate::rules::{HouseRule, Lis, Square, SquareSet};

/// The sides of the four arms. Every symmetry maps them onto themselves.
const RIM: SquareSet = SquareSet(0x0014_1463_0063_1414);
pub(super) const RIM_POINTS: usize = RIM.len();
pub(super) const CORE_POINTS: usize = Lis::POINTS.len() - RIM_POINTS;

/// A set of points as one bit each: the rim above the core, which is all the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key(u64);

impl Key {
    pub(super) const fn new(rim: usize, core: usize) -> Self {
        Self(((rim as u64) << CORE_POINTS) | core as u64)
    }

    const fn of(point: SquareSet) -> Self {
        let before = point.0 - 1;
        Self(if point.intersects(RIM) {
            1 << (CORE_POINTS + (RIM.0 & before).count_ones() as usize)
        } else {
            1 << (Lis::POINTS.0 & !RIM.0 & before).count_ones()
        })
    }

    pub(super) const fn rim(self) -> usize {
        (self.0 >> CORE_POINTS) as usize % (1 << RIM_POINTS)
    }

    pub(super) const fn core(self) -> usize {
        self.0 as usize % (1 << CORE_POINTS)
    }

    pub(super) fn points(self) -> SquareSet {
        let is_set = |point: &Square| self.0 & POINT_KEYS[point.index()][0] != 0;
        Lis::POINTS.into_iter().filter(is_set).collect()
    }
}

/// Each point's bit under each symmetry.
static POINT_KEYS: [[u64; SYMMETRIES]; 64] = {
    let mut keys = [[0; SYMMETRIES]; 64];
    let mut entry = 0;
    while entry < 64 * SYMMETRIES {
        let (square, symmetry) = (entry / SYMMETRIES, entry % SYMMETRIES);
        let point = SquareSet(1 << square);
        if point.intersects(Lis::POINTS) {
            keys[square][symmetry] = Key::of(SquareSet(images(point.0)[symmetry])).0;
        }
        entry += 1;
    }
    keys
};

/// The keys of one set of geese under every symmetry, cheap to update as a goose moves.
#[derive(Clone, Copy)]
pub(super) struct Views([u64; SYMMETRIES]);

/// The view with the least key, which is the one that the tables store.
#[derive(Clone, Copy)]
pub(super) struct Canonical {
    pub(super) key: Key,
    pub(super) symmetry: usize,
}

impl Views {
    /// No geese. Where they go forward only, the cross has just its left-right mirror, and the
    /// other views carry a high bit so that they are never the least.
    pub(super) fn empty(rules: Lis) -> Self {
        let holds =
            |symmetry| !rules.has(HouseRule::ForwardOnly) || [0, MIRROR].contains(&symmetry);
        Self(array::from_fn(|symmetry| if holds(symmetry) { 0 } else { 1 << Lis::POINTS.len() }))
    }

    /// With a goose taken from each of `points` that has one, and put on each that has none.
    #[inline]
    pub(super) fn toggled(self, points: SquareSet) -> Self {
        points.into_iter().fold(self, Self::toggled_at)
    }

    #[inline]
    pub(super) fn toggled_at(self, point: Square) -> Self {
        let keys = &POINT_KEYS[point.index()];
        Self(array::from_fn(|symmetry| self.0[symmetry] ^ keys[symmetry]))
    }

    #[inline]
    pub(super) fn canonical(&self) -> Canonical {
        // The symmetry rides in the low bits, so that the least is found without a branch.
        let tagged = |symmetry: usize| (self.0[symmetry] << 3) | symmetry as u64;
        let least = (1..SYMMETRIES).map(tagged).fold(tagged(0), u64::min);
        Canonical { key: Key(least >> 3), symmetry: least as usize % SYMMETRIES }
    }

    /// The symmetries that leave the geese where they are, the identity first.
    #[inline]
    pub(super) fn own_symmetries(&self) -> impl Iterator<Item = usize> {
        (0..SYMMETRIES).filter(|&symmetry| self.0[symmetry] == self.0[0])
    }
}

impl Canonical {
    /// Where `fox` comes among the free points of this view.
    #[inline]
    pub(super) fn column(self, fox: Square) -> usize {
        let before = POINT_KEYS[fox.index()][self.symmetry].wrapping_sub(1);
        (before & !self.key.0).count_ones() as usize
    }
}
