//! Setting a position up, piece by piece.

use super::board::Board;
use super::game_kind::GameKind;
use super::position::Position;
use super::side::{BySide, Side};
use super::square::Square;
use super::square_set::SquareSet;
use super::variant::Variant;
use super::warcaby;

/// Pieces put on a board, not yet checked against any rules.
///
/// ```
/// use plansza::rules::{Setup, SetupError, Side, Variant};
///
/// let b1 = "b1".parse()?;
/// let mut setup = Setup::new(Side::White);
/// setup.put(Side::White, b1)?;
/// assert_eq!(Variant::BOX.set_up(&setup), Err(SetupError::LightSquare(b1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pieces: BySide<SquareSet>,
    kings: SquareSet,
    turn: Side,
}

/// Why pieces make no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Two pieces stand on one square.
    #[error("{0} is given twice")]
    SquareTwice(Square),
    /// A warcaby piece stands on a light square.
    #[error("{0} is a light square")]
    LightSquare(Square),
    /// The fox or a goose stands outside the cross.
    #[error("{0} is not a point of the cross")]
    OffTheCross(Square),
    /// A man stands on the row where it would have been crowned.
    #[error("the man on {0} stands on its crowning row")]
    ManOnCrowningRow(Square),
    /// Fox and Geese has no kings.
    #[error("{0} has a king, and Fox and Geese has none")]
    KingOnTheCross(Square),
    /// There must be one fox, and there are this many.
    #[error("there must be one fox, not {0}")]
    Foxes(usize),
    /// A side has more pieces than the rules allow.
    #[error("{side:?} has more than {limit} pieces")]
    TooManyPieces {
        /// The side that has them.
        side: Side,
        /// How many it may have.
        limit: usize,
    },
    /// The board is empty.
    #[error("the board is empty")]
    NoPieces,
}

impl Setup {
    /// An empty board with `turn` to move.
    pub fn new(turn: Side) -> Self {
        Self { pieces: BySide::default(), kings: SquareSet::EMPTY, turn }
    }

    /// Puts a man, the fox or a goose on a square that must be free.
    pub fn put(&mut self, side: Side, square: Square) -> Result<(), SetupError> {
        if (self.pieces.white | self.pieces.black).contains(square) {
            return Err(SetupError::SquareTwice(square));
        }
        self.pieces[side] |= SquareSet::of(square);
        Ok(())
    }

    /// Puts a king on a square that must be free.
    pub fn put_king(&mut self, side: Side, square: Square) -> Result<(), SetupError> {
        self.put(side, square)?;
        self.kings |= SquareSet::of(square);
        Ok(())
    }
}

impl Variant {
    /// The position that `setup` describes.
    ///
    /// # Errors
    /// The first reason why these rules cannot have it.
    pub fn set_up(self, setup: &Setup) -> Result<Position, SetupError> {
        let Setup { pieces, kings, turn } = *setup;
        let board = Board::new(pieces.white, pieces.black, kings, turn);
        let astray = board.occupied() - self.squares();
        match self.kind() {
            GameKind::Lis => {
                none_of(astray, SetupError::OffTheCross)?;
                none_of(kings, SetupError::KingOnTheCross)?;
                let foxes = pieces[Side::FOX].len();
                if foxes != 1 {
                    return Err(SetupError::Foxes(foxes));
                }
            }
            GameKind::Warcaby => {
                none_of(astray, SetupError::LightSquare)?;
                for side in Side::BOTH {
                    let men = pieces[side] - kings;
                    none_of(men & warcaby::crowning_row(side), SetupError::ManOnCrowningRow)?;
                }
            }
        }
        for side in Side::BOTH {
            let limit = self.most_pieces(side);
            if pieces[side].len() > limit {
                return Err(SetupError::TooManyPieces { side, limit });
            }
        }
        if board.occupied().is_empty() {
            return Err(SetupError::NoPieces);
        }
        Ok(Position::from_board(self, board))
    }
}

fn none_of(squares: SquareSet, error: fn(Square) -> SetupError) -> Result<(), SetupError> {
    squares.first().map_or(Ok(()), |square| Err(error(square)))
}
