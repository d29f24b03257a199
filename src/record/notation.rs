//! Moves as text. A text is first parsed, and then resolved against a position.

use std::str::FromStr;

use super::conventions::Conventions;
use crate::rules::{Move, Position, Refusal, Route, Side, Square, Variant};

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
/// use plansza::record::{read_move, write_move};
/// use plansza::rules::Variant;
///
/// let position = Variant::BOX.read_fen("W:Wc3:Bd4,d6")?;
/// let capture = read_move("C3:C7", &position)?;
/// assert_eq!(write_move(capture, &position), "c3xc7");
/// assert_eq!(position.route(capture).to_string(), "c3xe5xc7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_move(text: &str, position: &Position) -> Result<Move, MoveError> {
    read_move_in(Numbering::USUAL, text, position)
}

pub(super) fn read_move_in(
    numbering: Numbering,
    text: &str,
    position: &Position,
) -> Result<Move, MoveError> {
    match abbreviation(text.trim()) {
        Some((file, end, "")) => {
            let file = if numbering.is_turned { 7 - file } else { file };
            read_from_file(file, numbering.named(end), text.contains(is_capture_sign), position)
        }
        _ => MoveText::parse(text, numbering)?.resolve(position),
    }
}

/// Two captures as one, if the second begins where the first ends.
pub(super) fn joined_hops(first: &str, second: &str) -> Option<String> {
    /// More bytes than the hops of any capture take.
    const LONGEST: usize = 200;
    let (one, other): (MoveText, MoveText) = (first.parse().ok()?, second.parse().ok()?);
    let goes_on =
        one.says_capture && other.says_capture && one.squares.last() == other.squares.first();
    (goes_on && first.len() < LONGEST).then(|| format!("{first} {second}"))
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
        && (Conventions::of(position.variant()).writes_routes
            || is_misleading
            || position.legal_moves().iter().any(shares_ends));
    let route = needs_route.then(|| position.route(mv));
    style.spell(mv, route.as_ref().map_or(&ends[..], Route::squares))
}

/// Writes a legal move with every landing, in the squares that a record of its game uses.
pub(crate) fn write_recorded_route(mv: Move, position: &Position) -> String {
    SquareStyle::of(position.variant()).spell(mv, position.route(mv).squares())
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
    /// The style in which records under these rules are written.
    pub(super) fn of(variant: Variant) -> Self {
        if Conventions::of(variant).writes_numbers { Self::Numbers } else { Self::Letters }
    }

    fn spell(self, mv: Move, squares: &[Square]) -> String {
        let names: Vec<_> = squares.iter().map(|&square| self.name(square)).collect();
        names.join(if mv.is_capture() { "x" } else { "-" })
    }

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
        Self::parse(text, Numbering::USUAL)
    }
}

impl MoveText {
    fn parse(text: &str, numbering: Numbering) -> Result<Self, MoveError> {
        let mut parsed =
            Self { squares: Vec::with_capacity(4), says_capture: false, numbered: false };
        let mut rest = text;
        while let Some(symbol) = rest.chars().next() {
            let length = if let Some((square, after)) = named_square(rest) {
                parsed.squares.push(numbering.named(square));
                rest.len() - after.len()
            } else if scanned_digit(symbol).is_some() {
                let digits = rest.chars().take(2).map_while(|it| Some((it, scanned_digit(it)?)));
                let number = digits.clone().fold(0, |number, (_, digit)| number * 10 + digit);
                parsed.squares.push(numbering.square(number as u8).ok_or(MoveError::Unreadable)?);
                parsed.numbered = true;
                digits.map(|(digit, _)| digit.len_utf8()).sum()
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
        if parsed.numbered
            && (text.contains(|it| file(it).is_some()) || !text.contains(char::is_numeric))
        {
            return Err(MoveError::Unreadable);
        }
        // In hops such as "d4xf6 f6xh4", a landing is named twice.
        if parsed.squares.len() > 2 {
            parsed.squares.dedup();
        }
        Ok(parsed)
    }

    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(crate) fn resolve(&self, position: &Position) -> Result<Move, MoveError> {
        let &[from, .., to] = &self.squares[..] else {
            return Err(MoveError::Unreadable);
        };
        if self.numbered && !Conventions::of(position.variant()).reads_numbers {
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

/// A digit, or a Latin or Cyrillic letter that a scanner takes it for.
pub(super) const fn scanned_digit(symbol: char) -> Option<u32> {
    Some(match symbol {
        'O' | 'o' | 'О' | 'о' => 0,
        'l' | 'I' | 'І' | 'і' => 1,
        'Z' => 2,
        'З' | 'з' | 'Э' => 3,
        'Ч' | 'ч' => 4,
        'S' => 5,
        'b' | 'G' | 'б' | 'Б' => 6,
        'B' | 'В' => 8,
        _ => return symbol.to_digit(10),
    })
}

/// The index of a file, from its letter or a Cyrillic one that looks the same.
const fn file(letter: char) -> Option<u8> {
    Some(match letter {
        'a'..='h' | 'A'..='H' => letter.to_ascii_lowercase() as u8 - b'a',
        'а' | 'А' => 0,
        'ь' | 'Ь' => 1,
        'с' | 'С' => 2,
        'е' | 'Е' => 4,
        _ => return None,
    })
}

/// The first character of a would-be move that no move has.
pub(super) fn unreadable_character(text: &str) -> Option<char> {
    let is_known = |it| {
        file(it).is_some()
            || scanned_digit(it).is_some()
            || is_step_sign(it)
            || is_capture_sign(it)
            || is_gap(it)
    };
    let is_word = text.chars().all(char::is_alphabetic);
    text.chars().find(|&symbol| !is_known(symbol)).filter(|_| !is_word)
}

/// The square, such as `c3`, with which a text begins, and the text after it.
pub(super) fn named_square(text: &str) -> Option<(Square, &str)> {
    let mut symbols = text.chars();
    let file = file(symbols.next()?)?;
    let rank = scanned_digit(symbols.next()?).filter(|rank| (1..=8).contains(rank))?;
    Some((Square::new(file, rank as u8 - 1)?, symbols.as_str()))
}

/// The file and the square of a move such as `cd4` or `d:f6`, and the text after it.
pub(super) fn abbreviation(text: &str) -> Option<(u8, Square, &str)> {
    // Capitals are left out, since titles are full of things like AB1.
    let is_file = |letter| matches!(letter, 'a'..='h');
    let rest = text.strip_prefix(is_file)?;
    let rest = rest.strip_prefix(|it| is_capture_sign(it) || is_dash(it)).unwrap_or(rest);
    let is_typed = matches!(rest.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..]);
    let (end, rest) = named_square(rest).filter(|_| is_typed)?;
    Some((text.bytes().next()? - b'a', end, rest))
}

pub(super) const fn square_number(square: Square) -> u8 {
    (7 - square.rank()) * 4 + square.file() / 2 + 1
}

/// Where square 1 lies on our board. The numbers run along its rank, and then rank by rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbering {
    from_top: bool,
    from_left: bool,
    /// Whether the text sees the board from the other side, with the colours exchanged.
    is_turned: bool,
}

impl Numbering {
    /// From 1 (b8) to 32 (g1).
    pub(super) const USUAL: Self = Self { from_top: true, from_left: true, is_turned: false };
    /// Its a1 is our h8, and its White our Black.
    pub(super) const TURNED: Self = Self { from_top: false, from_left: false, is_turned: true };

    /// The numbering that a `GameType` tag describes. `corner` is that of square 1 as the `opener`
    /// sees it: bottom left, bottom right, top left or top right. A board that `is_inverted` has no
    /// playing square at its bottom left, and is ours in a mirror.
    pub(super) const fn new(opener: Side, corner: u8, is_inverted: bool) -> Self {
        let black_opens = matches!(opener, Side::Black);
        Self {
            from_top: (corner >= 2) ^ black_opens,
            from_left: (corner & 1 == 0) ^ black_opens ^ is_inverted,
            is_turned: false,
        }
    }

    /// Our square for one that the text names by its letter.
    pub(super) fn named(self, square: Square) -> Square {
        let opposite = Square::new(7 - square.file(), 7 - square.rank());
        opposite.filter(|_| self.is_turned).unwrap_or(square)
    }

    /// Our side for one that the text names, or back.
    pub(super) const fn side(self, side: Side) -> Side {
        if self.is_turned { side.opponent() } else { side }
    }

    pub(super) fn square(self, number: u8) -> Option<Square> {
        let index = number.checked_sub(1).filter(|&index| index < 32)?;
        let rank = if self.from_top { 7 - index / 4 } else { index / 4 };
        let place = if self.from_left { index % 4 } else { 3 - index % 4 };
        Square::new(place * 2 + rank % 2, rank)
    }
}
