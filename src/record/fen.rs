//! Positions as PDN FEN: `W:Wa1,Kc3:Bh8`.

use super::conventions::Conventions;
use super::notation::{Numbering, SquareStyle, is_dash, named_square, square_number};
use super::piece_lists::{Entry, PieceLists};
use super::printable::excerpt;
use crate::rules::{BySide, Position, Setup, SetupError, Side, Square, Variant};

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
    /// 1 (b8) to 32 (g1), or ranges of them. Lists of pieces in English, Polish, Russian or
    /// Portuguese are understood too. Where the turn is not given, it is the opener's. The text
    /// may be a whole `[FEN "…"]` tag.
    ///
    /// ```
    /// use plansza::record::write_fen;
    /// use plansza::rules::Variant;
    ///
    /// let position = Variant::ENGLISH.read_fen("W:WK22,29:B4")?;
    /// assert_eq!(write_fen(&position), "W:Wa1,Kc3:Bh8");
    /// assert_eq!(Variant::ENGLISH.read_fen("White to move: a1, king c3. Black: h8")?, position);
    /// # Ok::<(), plansza::record::FenError>(())
    /// ```
    ///
    /// # Errors
    /// The text is not a FEN, or these rules cannot have its position.
    pub fn read_fen(self, text: &str) -> Result<Position, FenError> {
        read_position(text, self, Numbering::USUAL, self.opener())
    }
}

/// `turn` holds if the text does not say whose it is.
pub(super) fn read_position(
    text: &str,
    variant: Variant,
    numbering: Numbering,
    turn: Side,
) -> Result<Position, FenError> {
    let text = without_tag(text);
    let lists = parse(text).or_else(|| PieceLists::parse(text)).ok_or(FenError::Shape)?;
    let mut setup = Setup::new(lists.turn.map_or(turn, |side| numbering.side(side)));
    for Entry { side, is_king, squares: text } in lists.entries {
        let side = numbering.side(side);
        let squares = squares_of(text, Conventions::of(variant).reads_numbers.then_some(numbering));
        for square in squares.ok_or_else(|| FenError::Square(excerpt(text)))? {
            if is_king { setup.put_king(side, square)? } else { setup.put(side, square)? }
        }
    }
    Ok(variant.set_up(&setup)?)
}

/// The value of a whole `[FEN "…"]` tag, from which a shell may have taken the quotes. Any other
/// text stays as it is.
fn without_tag(text: &str) -> &str {
    let inside = text.trim_start().trim_start_matches('[').trim_start();
    match inside.split_at_checked(3) {
        Some((name, value)) if name.eq_ignore_ascii_case("FEN") => {
            value.trim_matches(|it: char| it.is_whitespace() || "]:\"'„“”".contains(it))
        }
        _ => text,
    }
}

/// The standard's grammar: the turn or `?`, and then any number of lists for either side.
fn parse(text: &str) -> Option<PieceLists<'_>> {
    let (turn, lists) = text.trim().trim_end_matches('.').split_once(':')?;
    let turn = match turn.trim() {
        "?" => None,
        turn => Some(side_of(turn).filter(|(_, rest)| rest.is_empty())?.0),
    };
    let (mut entries, mut is_listed) = (Vec::new(), BySide::<bool>::default());
    for field in lists.split(':').map(str::trim).filter(|field| !is_move_counter(field)) {
        let (side, list) = side_of(field)?;
        is_listed[side] = true;
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let king = item.strip_prefix(['K', 'k']).filter(|square| !square.is_empty());
            entries.push(Entry {
                side,
                is_king: king.is_some(),
                squares: king.unwrap_or(item).trim(),
            });
        }
    }
    // Only a side that has just lost its last piece may go without a list.
    let is_whole = Side::BOTH.into_iter().all(|side| is_listed[side] || turn == Some(side));
    is_whole.then_some(PieceLists { turn, entries })
}

/// Writes a position, with each side's squares by rank and then by file.
pub fn write_fen(position: &Position) -> String {
    write_fen_in(SquareStyle::Letters, position)
}

pub(super) fn write_fen_in(style: SquareStyle, position: &Position) -> String {
    let name = |square: Square| {
        let crown = if position.kings().contains(square) { "K" } else { "" };
        format!("{crown}{}", style.name(square))
    };
    let list = |side: Side| {
        let mut squares: Vec<_> = position.pieces(side).into_iter().collect();
        if style == SquareStyle::Numbers {
            squares.sort_by_cached_key(|&square| square_number(square));
        }
        squares.into_iter().map(name).collect::<Vec<_>>().join(",")
    };
    let turn = BySide { white: 'W', black: 'B' }[position.turn()];
    format!("{turn}:W{}:B{}", list(Side::White), list(Side::Black))
}

/// The side whose initial begins a text, and the text after it.
pub(super) fn side_of(field: &str) -> Option<(Side, &str)> {
    let white = field.strip_prefix(['W', 'w']).map(|rest| (Side::White, rest));
    white.or_else(|| Some((Side::Black, field.strip_prefix(['B', 'b'])?)))
}

/// lidraughts appends the counts of half-moves and full moves: `:H0:F1`.
fn is_move_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F', 'h', 'f']).is_some_and(|count| count.parse::<u32>().is_ok())
}

fn squares_of(item: &str, numbering: Option<Numbering>) -> Option<Vec<Square>> {
    if let Some((square, "")) = named_square(item) {
        return Some(vec![numbering.map_or(square, |it| it.named(square))]);
    }
    let (low, high) = item.split_once(is_dash).unwrap_or((item, item));
    let (low, high): (u8, u8) = (low.trim().parse().ok()?, high.trim().parse().ok()?);
    let numbering = numbering.filter(|_| low <= high)?;
    (low..=high).map(|number| numbering.square(number)).collect()
}
