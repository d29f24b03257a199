//! A place on the board.

use std::fmt;
use std::str::FromStr;

/// A square of the 8x8 grid. The cross of Fox and Geese lies within a1–g7.
///
/// Squares are ordered by rank, then by file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a file and a rank counted from 0, if both are below 8.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self(rank * 8 + file)) } else { None }
    }

    /// The file, from 0 for a to 7 for h.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The rank, from 0 for the first to 7 for the eighth.
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The square so many files right and ranks up, if the grid has it.
    pub fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// Wraps round, so that every index names a square.
    pub(crate) const fn from_index(index: u32) -> Self {
        Self((index % 64) as u8)
    }

    /// `rank * 8 + file`. The remainder spares tables of 64 their bounds check.
    pub(crate) const fn index(self) -> usize {
        (self.0 % 64) as usize
    }

    /// How many steps of a chess king lie between two squares.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a letter from a to h followed by a digit from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a square from a1 to h8")]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        let &[file, rank] = text.as_bytes() else {
            return Err(NotASquare);
        };
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
            .ok_or(NotASquare)
    }
}
