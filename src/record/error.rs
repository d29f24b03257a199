//! What can be wrong with a file, and with one game in it.

use std::fmt;

use super::fen::FenError;
use super::notation::MoveError;
use crate::rules::{GameResult, VariantError};

/// A bound on what is read, far above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// Bytes in a file.
    FileSize,
    /// Bytes of text in one game.
    GameSize,
    /// Plies in one game.
    Plies,
    /// Tags in one game.
    Tags,
    /// Variations inside one another.
    Nesting,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            Self::FileSize => 256 << 20,
            Self::GameSize => 4 << 20,
            Self::Plies => 20_000,
            Self::Tags => 200,
            Self::Nesting => 100,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Self::FileSize => write!(f, "the file is larger than the limit of {} MiB", most >> 20),
            Self::GameSize => write!(f, "the game is larger than the limit of {} MiB", most >> 20),
            Self::Plies => write!(f, "the game is longer than the limit of {most} plies"),
            Self::Tags => write!(f, "the game has more than the limit of {most} tags"),
            Self::Nesting => write!(f, "variations are nested deeper than the limit of {most}"),
        }
    }
}

impl std::error::Error for Limit {}

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The file is beyond [`Limit::FileSize`].
    #[error("{}", Limit::FileSize)]
    TooLarge,
    /// The file is a picture, an archive, a word processor's document or the like.
    #[error("the file is not plain text; save it as text or PDN")]
    NotText,
    /// The file has neither tags nor moves.
    #[error("the file holds no game")]
    NoGame,
    /// The file is longer than 1 MiB, and that much of it has neither a tag nor a legal game.
    #[error("the first MiB of the file holds no game")]
    NoGameNearStart,
    /// The file's text does not fit in the memory that the program may use.
    #[error("there is not enough memory to read the file")]
    OutOfMemory,
}

/// Why one game is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}{}: {fault}", .move_number.map(|n| format!(", move {n}")).unwrap_or_default())]
#[non_exhaustive]
pub struct GameError {
    /// The game's place in the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// The number of the move, if a move is at fault.
    pub move_number: Option<usize>,
    /// What is wrong.
    pub fault: GameFault,
}

/// A [`GameError`] whose place is still an offset.
#[derive(Clone, Debug)]
pub(super) struct ErrorAt {
    pub(super) at: usize,
    pub(super) move_number: Option<usize>,
    pub(super) error: GameFault,
}

impl ErrorAt {
    pub(super) const fn new(at: usize, error: GameFault) -> Self {
        Self { at, move_number: None, error }
    }
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameFault {
    /// A move is unreadable, illegal or ambiguous.
    #[error("{text}: {reason}")]
    Move {
        /// The move as it is written.
        text: String,
        /// Why it names no legal move.
        reason: MoveError,
    },
    /// A move has a character that is neither a square's nor a sign.
    #[error("{text}: the character {character:?} (U+{:04X}) cannot be read", u32::from(*.character))]
    Character {
        /// The move as it is written.
        text: String,
        /// The first such character.
        character: char,
    },
    /// The `FEN` tag gives no position.
    #[error("FEN: {0}")]
    Fen(FenError),
    /// The record is of another game or board.
    #[error(
        "this is {0}; only 8x8 warcaby (box, classic, russian or english) and Fox and Geese can be read"
    )]
    OtherGame(OtherGame),
    /// No tag names the game. Its moves fit none of ours, but do fit this one.
    #[error(
        "this looks like {0}, which cannot be read; if it is warcaby with a slip, add a Rules tag to see where"
    )]
    LikelyOtherGame(OtherGame),
    /// The `Rules` tag has this value, which names no rules of ours.
    #[error(
        "the rules \"{0}\" are not lis, nor box, classic, russian or english with any of \
         huffing, forward-only, short-kings, optional-capture and giveaway"
    )]
    UnknownRules(String),
    /// The `Rules` tag names rules that contradict each other.
    #[error("Rules: {0}")]
    Rules(VariantError),
    /// A tag that decides how the game is read has two values.
    #[error("the {0} tag is given twice, with different values")]
    TagTwice(&'static str),
    /// The record gives two results.
    #[error("the Result tag says {tag}, but the moves end with {end}")]
    TwoResults {
        /// The result in the tag.
        tag: GameResult,
        /// The result after the moves.
        end: GameResult,
    },
    /// Two results follow the moves.
    #[error("the moves end with both {0} and {1}")]
    TwoEnds(GameResult, GameResult),
    /// The first move has this number, so that earlier ones are missing or were not understood.
    #[error("the moves begin at number {0}, and no FEN tag gives the position there")]
    StartsLate(usize),
    /// The moves fit Fox and Geese alone, and no tag names it.
    #[error("this looks like Fox and Geese, which needs the tag [Rules \"lis\"]")]
    UntaggedLis,
    /// A `{` has no `}`.
    #[error("the comment is not closed")]
    OpenComment,
    /// A `(` has no `)`.
    #[error("the variation is not closed")]
    OpenVariation,
    /// A `/FEN "…"/` command changes the position between moves.
    #[error("a position cannot be set up in the middle of a game")]
    SetupAmongMoves,
    /// The game is beyond a limit.
    #[error("{0}")]
    Beyond(Limit),
}

/// Something odd in a game that is read all the same, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}: {oddity}")]
#[non_exhaustive]
pub struct GameWarning {
    /// The game's place in the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// What is odd.
    pub oddity: Oddity,
}

/// What is odd in a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Oddity {
    /// A move number is not higher than the one before it.
    #[error("move number {0} comes again")]
    NumberAgain(usize),
    /// The move numbers skip this one.
    #[error("move {0} is missing")]
    MoveMissing(usize),
    /// Moves that could go on with the game stand in a sentence.
    #[error("the moves in this sentence are kept as a comment, and not played")]
    MovesInProse,
    /// A variation has this fault.
    #[error("a variation is kept as a comment: {0}")]
    IllegalVariation(GameFault),
    /// A move among words has the number that is due, and this fault.
    #[error("a move in this sentence is kept as a comment: {0}")]
    IllegalMoveInProse(GameFault),
    /// The game's last move or two stand in a sentence, and no others do.
    #[error("the last moves are taken from this sentence; if it is only a note, put it in braces")]
    LastMovesInProse,
}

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
