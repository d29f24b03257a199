//! Moves as text. A text is first parsed, and then resolved against a position.

use std::str::FromStr;

use crate::rules::{Move, Position, Refusal, Route, Square};

/// Why a text names no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not two or more squares.
    #[error("a move looks like c3-d4 or c3xe5")]
    Unreadable,
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] Refusal),
    /// The text fits several captures, whose routes these are.
    #[error("it could be {}", one_of(.0))]
    Ambiguous(Vec<Route>),
    /// The text is a capture by a piece that can capture, but only by these routes.
    #[error("no capture goes that way; this piece can play {}", one_of(.0))]
    OtherCapture(Vec<Route>),
}

fn one_of(routes: &[Route]) -> String {
    routes.iter().map(Route::to_string).collect::<Vec<_>>().join(" or ")
}

/// Reads a move in any letter case, with any usual separator or none. A capture may give its
/// whole route, or only as many squares as tell it from the others. As in books, the start may
/// be a file alone: `cd4`, `d:f6`.
///
/// ```
/// use plansza::record::{read_fen, read_move, write_move};
/// use plansza::rules::RuleSet;
///
/// let position = read_fen("W:Wc3:Bd4,d6", RuleSet::BOX)?;
/// let capture = read_move("C3:C7", &position)?;
/// assert_eq!(write_move(capture, &position), "c3xc7");
/// assert_eq!(position.route(capture).to_string(), "c3xe5xc7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_move(text: &str, position: &Position) -> Result<Move, MoveError> {
    match abbreviation(text.trim()) {
        Some((file, end, "")) => {
            read_from_file(file, end, text.contains(is_capture_sign), position)
        }
        _ => text.parse::<MoveText>()?.resolve(position),
    }
}

/// The one move from a file to a square, or else why the nearest piece on the file has none.
fn read_from_file(
    file: u8,
    end: Square,
    says_capture: bool,
    position: &Position,
) -> Result<Move, MoveError> {
    let mut moves = position.legal_moves();
    moves.retain(|mv| (mv.from().file(), mv.to()) == (file, end));
    match moves[..] {
        [mv] => Ok(mv),
        [] => {
            let own = position.pieces(position.turn()).into_iter();
            let nearest = own.filter(|it| it.file() == file).min_by_key(|it| it.distance(end));
            let squares = vec![nearest.ok_or(MoveError::Unreadable)?, end];
            MoveText { squares, says_capture, numbered: false }.resolve(position)
        }
        _ => Err(MoveError::Ambiguous(moves.into_iter().map(|mv| position.route(mv)).collect())),
    }
}

/// Writes a legal move with the board's own letters. A warcaby capture gives its start and end
/// alone, unless another move shares them; the fox always gives its whole route.
pub fn write_move(mv: Move, position: &Position) -> String {
    write_move_in(SquareStyle::Letters, mv, position)
}

pub(super) fn write_move_in(style: SquareStyle, mv: Move, position: &Position) -> String {
    let ends = [mv.from(), mv.to()];
    let shares_ends = |other: &Move| *other != mv && [other.from(), other.to()] == ends;
    // "10x10" would read as the size of a board.
    let is_misleading = style == SquareStyle::Numbers && mv.from() == mv.to();
    let needs_route = mv.is_capture()
        && (position.variant().is_lis()
            || is_misleading
            || position.legal_moves().iter().any(shares_ends));
    let route = needs_route.then(|| position.route(mv));
    let squares = route.as_ref().map_or(&ends[..], Route::squares);
    let names: Vec<_> = squares.iter().map(|&square| style.name(square)).collect();
    names.join(if mv.is_capture() { "x" } else { "-" })
}

/// How squares are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SquareStyle {
    /// `c3`
    Letters,
    /// From 1 (b8) to 32 (g1).
    Numbers,
}

impl SquareStyle {
    pub(super) fn name(self, square: Square) -> String {
        match self {
            Self::Letters => square.to_string(),
            Self::Numbers => square_number(square).to_string(),
        }
    }
}

/// The squares that a text names, which may be fewer than a move needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveText {
    squares: Vec<Square>,
    /// Whether `x` or `:` stands between them, which tells a capture from a step under huffing.
    says_capture: bool,
    /// Numbers name the squares of warcaby only.
    numbered: bool,
}

impl FromStr for MoveText {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let mut parsed =
            Self { squares: Vec::with_capacity(4), says_capture: false, numbered: false };
        let mut rest = text;
        while let Some(symbol) = rest.chars().next() {
            let length = if let Some((square, after)) = named_square(rest) {
                parsed.squares.push(square);
                rest.len() - after.len()
            } else if symbol.is_ascii_digit() {
                let digits = rest.bytes().take(2).take_while(u8::is_ascii_digit).count();
                let square = rest[..digits].parse().ok().and_then(numbered_square);
                parsed.squares.push(square.ok_or(MoveError::Unreadable)?);
                parsed.numbered = true;
                digits
            } else if is_capture_sign(symbol) {
                parsed.says_capture = true;
                symbol.len_utf8()
            } else if is_step_sign(symbol) || is_gap(symbol) {
                symbol.len_utf8()
            } else {
                return Err(MoveError::Unreadable);
            };
            rest = &rest[length..];
        }
        // "c3-d44" is a slip, not three squares.
        if parsed.numbered && text.bytes().any(|byte| matches!(byte, b'a'..=b'h' | b'A'..=b'H')) {
            return Err(MoveError::Unreadable);
        }
        Ok(parsed)
    }
}

impl MoveText {
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        let &[from, .., to] = &self.squares[..] else {
            return Err(MoveError::Unreadable);
        };
        if self.numbered && position.variant().is_lis() {
            return Err(MoveError::Unreadable);
        }
        let mut moves = position.legal_moves();
        moves.retain(|mv| (mv.from(), mv.to()) == (from, to));
        if self.squares.len() > 2 {
            moves.retain(|&mv| position.routes(mv).iter().any(|route| self.outlines(route)));
        }
        if moves.len() > 1 {
            // Each tie-break counts only if some move passes it.
            let mut prefer = |wanted: &dyn Fn(Move) -> bool| {
                if moves.iter().any(|&mv| wanted(mv)) {
                    moves.retain(|&mv| wanted(mv));
                }
            };
            prefer(&|mv| mv.is_capture() == self.says_capture);
            prefer(&|mv| position.routes(mv).iter().any(|route| route.squares() == self.squares));
        }
        match moves[..] {
            [mv] => Ok(mv),
            [] => Err(self.why_not(from, position)),
            _ => {
                Err(MoveError::Ambiguous(moves.into_iter().map(|mv| position.route(mv)).collect()))
            }
        }
    }

    fn why_not(&self, from: Square, position: &Position) -> MoveError {
        match position.refusal(&self.squares) {
            // "d4 must capture" is no answer to someone who wrote a capture by d4.
            Some(Refusal::MustCapture(pieces)) if self.says_capture && pieces.contains(from) => {
                let own = position.legal_moves().into_iter().filter(|mv| mv.from() == from);
                MoveError::OtherCapture(own.map(|mv| position.route(mv)).collect())
            }
            refusal => refusal.map_or(MoveError::Unreadable, MoveError::Illegal),
        }
    }

    /// Whether the route passes through the named squares in their order.
    pub(crate) fn outlines(&self, route: &Route) -> bool {
        let mut ahead = route.squares().iter();
        self.squares.iter().all(|named| ahead.any(|square| square == named))
    }
}

/// Any dash that a word processor may put for a hyphen.
pub(super) fn is_dash(symbol: char) -> bool {
    matches!(symbol, '-' | '\u{2010}'..='\u{2015}' | '−' | '\u{ad}')
}

pub(super) fn is_step_sign(symbol: char) -> bool {
    is_dash(symbol) || matches!(symbol, '>' | '→')
}

pub(super) fn is_capture_sign(symbol: char) -> bool {
    // The last two are Cyrillic.
    matches!(symbol, 'x' | 'X' | ':' | '*' | '×' | '✕' | 'х' | 'Х')
}

/// What may stand between words: spaces, commas, and the invisible marks that editors leave.
pub(super) fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, ',' | '\0' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// The square, such as `c3`, with which a text begins, and the text after it.
pub(super) fn named_square(text: &str) -> Option<(Square, &str)> {
    let mut symbols = text.chars();
    let file = match symbols.next()? {
        letter @ ('a'..='h' | 'A'..='H') => letter.to_ascii_lowercase() as u8,
        // The Cyrillic letters that look the same.
        'а' | 'А' => b'a',
        'с' | 'С' => b'c',
        'е' | 'Е' => b'e',
        _ => return None,
    };
    let rank = symbols.next()?.to_digit(9)?.checked_sub(1)?;
    Some((Square::new(file - b'a', rank as u8)?, symbols.as_str()))
}

/// The file and the square of a move such as `cd4` or `d:f6`, and the text after it.
pub(super) fn abbreviation(text: &str) -> Option<(u8, Square, &str)> {
    // Capitals are left out, since titles are full of things like AB1.
    let is_file = |letter| matches!(letter, 'a'..='h');
    let rest = text.strip_prefix(is_file)?;
    let rest = rest.strip_prefix(|it| is_capture_sign(it) || is_dash(it)).unwrap_or(rest);
    let (end, rest) = named_square(rest).filter(|_| rest.starts_with(is_file))?;
    Some((text.bytes().next()? - b'a', end, rest))
}

pub(super) const fn square_number(square: Square) -> u8 {
    (7 - square.rank()) * 4 + square.file() / 2 + 1
}

/// The warcaby square with a number from 1 (b8) to 32 (g1).
pub(super) fn numbered_square(number: u8) -> Option<Square> {
    let index = number.checked_sub(1).filter(|&index| index < 32)?;
    let rank = 7 - index / 4;
    Square::new(index % 4 * 2 + rank % 2, rank)
}
