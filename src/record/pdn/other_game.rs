//! The games that are known by name, and refused.

use std::fmt;

/// A game that is neither warcaby nor Fox and Geese.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OtherGame {
    /// One that the standard gives this `GameType` number.
    Numbered(u8),
    /// One that a tag calls by this name.
    Named(String),
    /// One on a board with so many files and ranks.
    Board(u8, u8),
    /// One in which Black has the first move.
    BlackStarts,
}

impl fmt::Display for OtherGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Named(name) => return write!(f, "the variant \"{name}\""),
            Self::Board(files, ranks) => return write!(f, "a game on the {files}x{ranks} board"),
            Self::BlackStarts => "an unknown variant that Black starts",
            Self::Numbered(0) => "chess",
            Self::Numbered(20) => "international draughts, on the 10x10 board",
            Self::Numbered(21) => "English draughts",
            Self::Numbered(22) => "Italian draughts",
            Self::Numbered(23) => "pool checkers",
            Self::Numbered(24) => "Spanish draughts",
            Self::Numbered(25) => "Russian draughts",
            Self::Numbered(27) => "Canadian draughts, on the 12x12 board",
            Self::Numbered(28) => "Portuguese draughts",
            Self::Numbered(29) => "Czech draughts",
            Self::Numbered(30) => "Turkish draughts",
            Self::Numbered(31) => "Thai draughts",
            Self::Numbered(40) => "Frisian draughts, on the 10x10 board",
            Self::Numbered(41) => "Spantsiretti draughts, on the 10x8 board",
            Self::Numbered(number) => return write!(f, "GameType {number}"),
        })
    }
}
