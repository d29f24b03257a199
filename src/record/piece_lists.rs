//! Positions as books give them: `White: a3, c3, king e1. Black: b6, f6. Black to move.`

use super::notation::{is_dash, named_square};
use super::vocabulary::{Meaning, meaning};
use crate::rules::{BySide, Side};

/// One side's piece, or in numbers a range of them.
pub(super) struct Entry<'a> {
    pub(super) side: Side,
    pub(super) is_king: bool,
    /// It should name a square, but may be any word that is not understood.
    pub(super) squares: &'a str,
}

#[derive(Default)]
pub(super) struct PieceLists<'a> {
    pub(super) turn: Option<Side>,
    pub(super) entries: Vec<Entry<'a>>,
}

impl<'a> PieceLists<'a> {
    /// Gives `None` unless both sides have a list.
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let mut lists = Self::default();
        // The side that was named last, and whether a piece has followed its name.
        let (mut side, mut has_pieces) = (None, false);
        let (mut lists_kings, mut next_is_king, mut next_side_moves) = (false, false, false);
        // B is Black beside W, and otherwise białe or brancas.
        let b_is_black = words(text).any(|word| word == "W");
        for word in words(text) {
            match sense(if word == "B" && b_is_black { "black" } else { word }) {
                Some(Meaning::Player(named)) => {
                    if std::mem::take(&mut next_side_moves) {
                        lists.turn = Some(named);
                    }
                    // "Kings" may stand before its side's name: "damki białych".
                    lists_kings &= next_is_king;
                    (side, has_pieces) = (Some(named), false);
                }
                Some(Meaning::Turn) if side.is_some() && !has_pieces => lists.turn = side,
                Some(Meaning::Turn) => next_side_moves = true,
                Some(Meaning::King) => (lists_kings, next_is_king) = (is_plural(word), true),
                Some(Meaning::Man) => (lists_kings, next_is_king) = (false, false),
                Some(_) => {}
                None => {
                    let (has_letter, squares) = without_king_letter(word);
                    let is_king = std::mem::take(&mut next_is_king) || lists_kings || has_letter;
                    lists.entries.push(Entry { side: side?, is_king, squares });
                    has_pieces = true;
                }
            }
        }
        let has_list = BySide::from_fn(|side| lists.entries.iter().any(|it| it.side == side));
        (has_list.white && has_list.black).then_some(lists)
    }
}

/// How a line of a record could belong to lists of pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    /// Squares, with none but known words.
    List,
    /// Whose move it is, or squares by their letters among words that are not understood.
    Remark,
}

/// Whether a text begins with a word that lists of pieces have.
pub(super) fn may_begin(text: &str) -> bool {
    let first = text.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap_or_default();
    !first.contains(char::is_numeric) && sense(first).is_some()
}

pub(super) fn part(line: &str) -> Option<Part> {
    let (mut named, mut numbered, mut unknown, mut has_turn) = (0, 0, 0, false);
    for word in words(line) {
        let squares = without_king_letter(word).1;
        match (sense(word), named_square(squares)) {
            (Some(meaning), _) => has_turn |= meaning == Meaning::Turn,
            (None, Some((_, ""))) => named += 1,
            // A move, not a square.
            (None, Some(_)) if squares.len() > 3 && squares.contains(char::is_numeric) => {
                return None;
            }
            _ if squares.chars().all(|it| it.is_ascii_digit() || is_dash(it)) => numbered += 1,
            _ => unknown += 1,
        }
    }
    match (named + numbered, unknown) {
        (0, 0) => has_turn.then_some(Part::Remark),
        (_, 0) => Some(Part::List),
        _ => (named > 0).then_some(Part::Remark),
    }
}

/// In a position, the fox and the geese are sides, and so are the sides' initials.
fn sense(word: &str) -> Option<Meaning> {
    match word.to_lowercase().as_str() {
        "fox" | "lis" | "lisa" => Some(Meaning::Player(Side::FOX)),
        "geese" | "gęsi" | "gesi" => Some(Meaning::Player(Side::FOX.opponent())),
        "w" | "b" | "б" => Some(Meaning::Player(Side::White)),
        "c" | "cz" | "ч" | "p" => Some(Meaning::Player(Side::Black)),
        _ => meaning(word),
    }
}

/// "Kings" holds for the rest of a side's list, and "king" for one square.
fn is_plural(word: &str) -> bool {
    word.ends_with(['s', 'i', 'и', 'S', 'I', 'И'])
}

/// The square of `Ka1`, `Da1` or `a1D`, and whether it had such a letter.
fn without_king_letter(word: &str) -> (bool, &str) {
    const LETTERS: [char; 6] = ['K', 'k', 'D', 'Д', 'д', 'К'];
    let square = word.strip_prefix(LETTERS).or_else(|| word.strip_suffix(LETTERS));
    match square {
        Some(square) if !matches!(named_square(word), Some((_, ""))) => (true, square),
        _ => (false, word),
    }
}

/// The words and squares. A number in brackets counts the pieces, and is left out.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_count = |piece: &str| {
        let count = piece.strip_suffix(')').map(|count| count.trim().parse::<u8>());
        count.is_some_and(|count| count.is_ok())
    };
    text.split_inclusive(['(', ')'])
        .filter(move |piece| !is_count(piece))
        .flat_map(|piece| piece.split(|it: char| !it.is_alphanumeric() && !is_dash(it)))
        .map(|word| word.trim_matches(is_dash))
        .filter(|word| !word.is_empty())
}
