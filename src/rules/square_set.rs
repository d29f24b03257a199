//! Sets of squares, as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::direction::Direction;
use super::square::Square;

/// A set of squares. It iterates by rank, then by file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u64);

impl SquareSet {
    /// The set without squares.
    pub const EMPTY: Self = Self(0);

    /// The set of one square.
    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    /// Whether the set has no squares.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares the set has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.intersects(Self::of(square))
    }

    /// Whether the two sets share a square.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The square on the lowest rank, and of those on the lowest file.
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::from_index(self.0.trailing_zeros())) }
    }

    /// Moves every square one step.
    ///
    /// A step over the left or right edge wraps onto a square that is not in play: a light one in
    /// warcaby, one of the h-file on the cross. Intersecting with pieces or free squares drops it.
    #[inline(always)]
    pub(crate) const fn shift(self, direction: Direction) -> Self {
        let offset = direction as i8;
        Self(if offset > 0 { self.0 << offset } else { self.0 >> -offset })
    }

    /// The squares of `free` that a slide from this set passes before something stops it.
    #[inline(always)]
    pub(crate) fn slide(self, direction: Direction, free: Self) -> Self {
        let mut passed = Self::EMPTY;
        let mut front = self.shift(direction) & free;
        while !front.is_empty() {
            passed |= front;
            front = front.shift(direction) & free;
        }
        passed
    }

    /// Where short jumps from this set land: over one of `victims`, onto one of `free`.
    #[inline(always)]
    pub(crate) fn jump(self, direction: Direction, victims: Self, free: Self) -> Self {
        (self.shift(direction) & victims).shift(direction) & free
    }

    /// The squares strictly between two that share a file, a rank or a diagonal.
    pub(crate) fn between(from: Square, to: Square) -> Self {
        let files = to.file().cmp(&from.file()) as i8;
        let ranks = to.rank().cmp(&from.rank()) as i8;
        (1..from.distance(to) as i8)
            .filter_map(|steps| from.offset(files * steps, ranks * steps))
            .collect()
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SquareSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`SquareSet`], by rank and then by file.
#[derive(Clone, Debug)]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}
