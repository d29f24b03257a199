//! The window, and what can be clicked in it.

use super::meaning::{Key, Way};
use crate::rules::Square;

/// The window's size, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) columns: u16,
    pub(crate) rows: u16,
}

impl Window {
    pub(crate) const USUAL: Self = Self { columns: 80, rows: 24 };
    pub(crate) const SMALLEST: Self = Self { columns: 40, rows: 12 };

    pub(crate) const fn is_usable(self) -> bool {
        self.columns >= Self::SMALLEST.columns && self.rows >= Self::SMALLEST.rows
    }
}

/// What lies under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Square(Square),
    /// The row of a menu with this index. A value changes in the given way.
    Row(usize, Way),
    /// The line of a list with this index.
    Listed(usize),
    /// The position after so many plies.
    Ply(usize),
    /// An entry of the key bar.
    Key(Key),
    /// A part of an open popup that does nothing.
    Inside,
    /// Anywhere else while it is open.
    Outside,
}
