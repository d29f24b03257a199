//! Positions as PDN FEN: `W:Wa1,Kc3:Bh8`.

use super::notation::{SquareStyle, is_dash, named_square, numbered_square, square_number};
use super::printable::excerpt;
use crate::rules::{Position, RuleSet, Setup, SetupError, Side, Square, Variant};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The text does not have the player to move and each side's pieces.
    #[error("a position looks like W:Wa1,Kc3:Bh8 (who moves, White's pieces, Black's pieces)")]
    Shape,
    /// An item in a list of pieces is not a square.
    #[error("{0:?} is not a square of this board")]
    Square(String),
    /// The pieces make no position.
    #[error(transparent)]
    Impossible(#[from] SetupError),
}

impl Variant {
    /// Reads a position. Letter case and spacing are free, and warcaby squares may be numbers from
    /// 1 (b8) to 32 (g1), or ranges of them.
    ///
    /// ```
    /// use plansza::record::write_fen;
    /// use plansza::rules::Variant;
    ///
    /// let position = Variant::ENGLISH.read_fen("W:WK22,29:B4")?;
    /// assert_eq!(write_fen(&position), "W:Wa1,Kc3:Bh8");
    /// # Ok::<(), plansza::record::FenError>(())
    /// ```
    ///
    /// # Errors
    /// The text is not a FEN, or these rules cannot have its position.
    pub fn read_fen(self, text: &str) -> Result<Position, FenError> {
        let mut fields = text.trim().trim_end_matches('.').split(':').map(str::trim);
        let (Some(turn), Some(first), Some(second)) = (fields.next(), fields.next(), fields.next())
        else {
            return Err(FenError::Shape);
        };
        let ((turn, ""), first, second) = (side_of(turn)?, side_of(first)?, side_of(second)?)
        else {
            return Err(FenError::Shape);
        };
        if first.0 == second.0 || !fields.all(is_move_counter) {
            return Err(FenError::Shape);
        }

        let mut setup = Setup::new(turn);
        for (side, list) in [first, second] {
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                let king = item.strip_prefix(['K', 'k']);
                let squares = squares_of(king.unwrap_or(item).trim(), self);
                for square in squares.ok_or_else(|| FenError::Square(excerpt(item)))? {
                    match king {
                        Some(_) => setup.put_king(side, square)?,
                        None => setup.put(side, square)?,
                    }
                }
            }
        }
        Ok(self.set_up(&setup)?)
    }
}

/// Shorthand for [`Variant::read_fen`].
pub fn read_fen(text: &str, rules: RuleSet) -> Result<Position, FenError> {
    Variant::from(rules).read_fen(text)
}

/// Writes a position, with each side's squares by rank and then by file.
pub fn write_fen(position: &Position) -> String {
    write_fen_in(SquareStyle::Letters, position)
}

pub(super) fn write_fen_in(style: SquareStyle, position: &Position) -> String {
    let name = |square: Square| {
        format!(
            "{}{}",
            if position.kings().contains(square) { "K" } else { "" },
            style.name(square)
        )
    };
    let list = |side: Side| {
        let mut squares: Vec<_> = position.pieces(side).into_iter().collect();
        if style == SquareStyle::Numbers {
            squares.sort_by_key(|&square| square_number(square));
        }
        squares.into_iter().map(name).collect::<Vec<_>>().join(",")
    };
    let turn = match position.turn() {
        Side::White => 'W',
        Side::Black => 'B',
    };
    format!("{turn}:W{}:B{}", list(Side::White), list(Side::Black))
}

fn side_of(field: &str) -> Result<(Side, &str), FenError> {
    let white = field.strip_prefix(['W', 'w']).map(|rest| (Side::White, rest));
    white.or_else(|| Some((Side::Black, field.strip_prefix(['B', 'b'])?))).ok_or(FenError::Shape)
}

/// lidraughts appends the counts of half-moves and full moves: `:H0:F1`.
fn is_move_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F', 'h', 'f']).is_some_and(|count| count.parse::<u32>().is_ok())
}

fn squares_of(item: &str, variant: Variant) -> Option<Vec<Square>> {
    if let Some((square, "")) = named_square(item) {
        return Some(vec![square]);
    }
    let (low, high) = item.split_once(is_dash).unwrap_or((item, item));
    let (low, high): (u8, u8) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
    if variant.is_lis() || low > high {
        return None;
    }
    (low..=high).map(numbered_square).collect()
}
