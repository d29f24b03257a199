//! The shapes of a move, a move number, a result and a date.
//!
//! Each function looks at the start of a text, and gives back what follows the thing it found.

use crate::record::notation::{
    abbreviation, is_capture_sign, is_dash, is_gap, is_step_sign, named_square, scanned_digit,
};
use crate::rules::{GameResult, Side, Square};

/// More squares than any capture has.
const LONGEST_ROUTE: usize = 16;

type SkipSquare = fn(&str) -> Option<&str>;

/// How a move joins its first two squares, which tells how it would join more.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// `c3-e5`
    Tight,
    /// `c3 - e5`
    Spaced,
    /// `c3e5` or `c3 e5`
    Signless,
}

pub(super) fn is_line_break(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// How many lines end in the text, with LF, CR or both.
pub(super) fn line_breaks(text: &str) -> usize {
    let lone_returns = text.split('\r').skip(1).filter(|next| !next.starts_with('\n')).count();
    text.bytes().filter(|&byte| byte == b'\n').count() + lone_returns
}

pub(super) fn first_line(text: &str) -> &str {
    &text[..text.find(is_line_break).unwrap_or(text.len())]
}

/// About so many bytes of a text's start.
pub(super) fn head(text: &str, bytes: usize) -> &str {
    &text[..(bytes..text.len()).find(|&at| text.is_char_boundary(at)).unwrap_or(text.len())]
}

/// The part of `text` that stands before its tail `rest`.
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|symbol| is_gap(symbol) && !is_line_break(symbol))
}

pub(super) fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Up to three digits, any of which a scanner may have taken for a letter.
fn scanned_digits(text: &str) -> (&str, &str) {
    let digits = text.chars().take(3).take_while(|&symbol| scanned_digit(symbol).is_some());
    text.split_at(digits.map(char::len_utf8).sum())
}

pub(super) fn ends_a_word(rest: &str) -> bool {
    !rest.starts_with(char::is_alphanumeric)
}

/// Whether a text begins with three letters, as no move does but for its `x`.
pub(super) fn starts_with_word(text: &str) -> bool {
    text.chars().take(3).filter(|&it| it.is_alphabetic() && !is_capture_sign(it)).count() == 3
}

/// Whether a move could not just as well be a year, a time of day or some other word.
pub(super) fn is_clearly_move(text: &str) -> bool {
    text.contains(|it| is_sign(it) && it != ':')
        || named_square(text).is_some()
        || abbreviation(text).is_some()
}

pub(super) fn starts_with_move(text: &str) -> bool {
    skip_move(skip_spaces(text)).is_some()
}

pub(super) fn is_numbered_move(text: &str) -> bool {
    move_number(text)
        .is_some_and(|(_, rest)| starts_with_move(skip_spaces(rest).trim_start_matches(['.', '…'])))
}

/// Whether the game goes on after a sign that could also have ended it, or begun a comment.
pub(super) fn moves_go_on(after: &str) -> bool {
    let next = after.trim_start_matches(is_gap);
    result(next).is_some()
        || move_number(next).map_or(starts_with_move(next), |(number, _)| number > 1)
}

/// A move such as `c3-d4`, `c3 x e5 x g7`, `C3D4`, `c3 d4`, `cd4`, `22-18`, `22 18` or `2218`.
/// A letter that marks it, the next move, its number or a word may follow without a space.
pub(super) fn skip_move(text: &str) -> Option<&str> {
    let rest = skip_squares(text)?;
    let has_letters_after = || {
        let is_word =
            starts_with_word(rest) || ends_a_word(rest.trim_start_matches(char::is_alphabetic));
        is_word && is_clearly_move(before(text, rest))
    };
    let next_follows = || {
        let next = digits(rest).1.strip_prefix('.').map_or(rest, skip_spaces);
        let is_alike = next.starts_with(char::is_numeric) == text.starts_with(char::is_numeric);
        is_alike && skip_squares(next).is_some()
    };
    (ends_a_word(rest) || has_letters_after() || next_follows()).then_some(rest)
}

/// The first of two moves in numbers that touch, as in `22-1811-15`. In `23-189-13`, only one way
/// to part the digits gives a move of the right length.
fn skip_touching_move(text: &str) -> Option<&str> {
    let (from, link) = digits(text);
    let second = link.strip_prefix(is_sign)?;
    let (touching, rest) = digits(second);
    let lengths = if link.starts_with(is_capture_sign) { 7..=9 } else { 3..=5 };
    let fits =
        |to: &str| Some(lengths.contains(&to.parse::<u8>().ok()?.abs_diff(from.parse().ok()?)));
    let length = match touching.len() {
        4 => 2,
        3 => [2, 1].into_iter().find(|&length| fits(&touching[..length]) == Some(true))?,
        _ => return None,
    };
    (matches!(from.len(), 1 | 2) && rest.starts_with(is_sign)).then(|| &second[length..])
}

/// Letters that look like digits make a move only beside a sign or a true digit.
fn skip_squares(text: &str) -> Option<&str> {
    let has_sign = |rest: &str| before(text, rest).contains(is_sign);
    let has_digit = |rest: &str| before(text, rest).contains(|it: char| it.is_ascii_digit());
    let has_letter = |rest: &str| before(text, rest).contains(char::is_alphabetic);
    if digits(text).0.len() == 4 {
        return Some(&text[4..]).filter(|rest| !date_goes_on(rest));
    }
    let named = skip_route(text, |text| Some(named_square(text)?.1));
    let numbered = || skip_route(text, skip_numbered_square).filter(|it| has_digit(it));
    (named.filter(|rest| has_digit(rest) || has_sign(rest)))
        .or_else(|| Some(abbreviation(text)?.2))
        .or_else(|| skip_touching_move(text))
        .or_else(|| numbered().filter(|rest| has_sign(rest) || !has_letter(rest)))
}

fn skip_numbered_square(text: &str) -> Option<&str> {
    let typed = Some(digits(text))
        .filter(|(digits, rest)| digits.len() == 2 || digits.len() == 1 && starts_with_word(rest));
    let (digits, rest) = typed.unwrap_or_else(|| scanned_digits(text));
    matches!(digits.chars().count(), 1 | 2).then_some(rest)
}

fn skip_route(text: &str, skip_square: SkipSquare) -> Option<&str> {
    let after_first = skip_square(text)?;
    let link = skip_spaces(after_first);
    let second = link.trim_start_matches(is_sign);
    let (style, mut rest) = if second.len() < link.len() {
        let style = if link.len() < after_first.len() { Style::Spaced } else { Style::Tight };
        // A line may break after a tight sign, but "- 12 -" is a page number.
        let next = if style == Style::Tight {
            second.trim_start_matches(is_gap)
        } else {
            skip_spaces(second)
        };
        (style, skip_square(next)?)
    } else if let Some((from, _)) = named_square(text) {
        let (to, rest) = named_square(second)?;
        // A step has no third square.
        if !is_jump(from, to) {
            return Some(rest);
        }
        (Style::Signless, rest)
    } else {
        // In "1 22-18" and "19 5. 24-20", one of the two numbers counts the moves.
        return skip_square(second).filter(|rest| !rest.starts_with('.') && !is_linked(rest));
    };
    for _ in 2..LONGEST_ROUTE {
        match skip_hop(rest, style, skip_square) {
            Some(after) if !starts_with_word(rest) && may_follow(before(text, rest), rest) => {
                rest = after
            }
            _ => break,
        }
    }
    (!date_goes_on(rest)).then_some(rest)
}

fn is_jump(from: Square, to: Square) -> bool {
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    files.max(ranks) > 1 && (files == ranks || files.min(ranks) == 0)
}

/// A square that touches a route belongs to it only if a jump leads there: `d4f6g7e5` is two moves.
fn may_follow(route: &str, rest: &str) -> bool {
    let last = route.char_indices().nth_back(1).and_then(|(at, _)| named_square(&route[at..]));
    last.zip(named_square(rest)).is_none_or(|((last, _), (next, _))| is_jump(last, next))
}

/// A square after the second, unless it begins the next move.
fn skip_hop(text: &str, style: Style, skip_square: SkipSquare) -> Option<&str> {
    let link = skip_spaces(text);
    let is_apart = link.len() < text.len();
    match link.strip_prefix(is_sign) {
        // In "c3-d4 - f6-e5", "c3-d4 * c3-b4" and "18x11 X 2-0", the sign ends the move.
        Some(_) if is_apart && link.starts_with('*') => None,
        Some(next) if style != Style::Spaced && is_win_mark(link, next) => None,
        Some(_) if is_apart && style != Style::Spaced && link.starts_with(is_step_sign) => None,
        Some(next) if link.starts_with(is_capture_sign) && !link.starts_with('*') => {
            skip_square(next.trim_start_matches(is_gap))
        }
        Some(next) if is_apart => skip_square(skip_spaces(next)).filter(|it| !it.starts_with('.')),
        Some(next) => skip_square(next),
        None if !is_apart => skip_square(link).filter(|rest| !is_linked(rest)),
        // In "c3 e5 c7", the last square has no other to make a move with.
        None if style == Style::Signless => skip_square(link).filter(|&rest| {
            !is_linked(rest) && skip_square(skip_spaces(rest)).is_none_or(is_linked)
        }),
        None => None,
    }
}

fn is_win_mark(sign: &str, after: &str) -> bool {
    sign.starts_with(['X', 'Х']) && after.starts_with(is_gap)
}

pub(super) fn is_sign(symbol: char) -> bool {
    is_step_sign(symbol) || is_capture_sign(symbol)
}

/// Whether a sign follows that leads on to another square.
fn is_linked(rest: &str) -> bool {
    skip_spaces(rest).starts_with(|symbol| is_sign(symbol) && symbol != '*')
}

/// As after the `24-12` of `24-12-2025`, or the `2024` of `2024-25`.
fn date_goes_on(rest: &str) -> bool {
    rest.strip_prefix(is_dash).is_some_and(|it| it.starts_with(char::is_numeric))
}

/// A date in three numbers, with the year first or last.
pub(super) fn skip_date(text: &str) -> Option<&str> {
    let is_year = |digits: &str| digits.len() == 4 && matches!(&digits[..2], "19" | "20");
    let is_short = |digits: &str| matches!(digits.len(), 1 | 2);
    let (first, rest) = digits(text);
    let sign = rest.chars().next().filter(|&it| matches!(it, '.' | '/' | ' ') || is_dash(it))?;
    let (second, rest) = digits(rest.strip_prefix(sign)?);
    let (third, rest) = digits(rest.strip_prefix(sign)?);
    // Between spaces, a year that comes first may be a move: `1915 12 19`.
    let ends_fit =
        is_short(first) && is_year(third) || sign != ' ' && is_year(first) && is_short(third);
    (ends_fit && is_short(second)).then_some(rest)
}

/// A move number such as `12.` or `12)`, or a bare one that a move follows on its line, as in a
/// table. What follows keeps the further dots of `12...`.
pub(super) fn move_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = digits(text);
    let after_dot = |rest| {
        let rest = skip_spaces(rest);
        rest.strip_prefix(['.', ')']).or(rest.starts_with('…').then_some(rest))
    };
    let bare = || {
        let next =
            rest.trim_start_matches(|it| is_gap(it) && !is_line_break(it) || ":;|\"".contains(it));
        let after_dash = next.strip_prefix(is_dash).filter(|_| !date_goes_on(rest));
        let next = after_dash.map_or(next, skip_spaces);
        (skip_move(text).is_none() && skip_move(next).is_some()).then_some(next)
    };
    let scanned = || {
        let (digits, rest) = scanned_digits(text);
        let is_word = digits.chars().nth(1).is_some() && !digits.contains(char::is_numeric);
        let number = digits.chars().filter_map(scanned_digit).reduce(|sum, it| sum * 10 + it)?;
        let rest = after_dot(rest)?;
        let next = rest.trim_start_matches(|it| is_gap(it) || matches!(it, '.' | '…'));
        skip_move(next).filter(|_| !is_word).map(|_| (number, rest))
    };
    let typed =
        digits.parse::<u32>().ok().and_then(|it| Some((it, after_dot(rest).or_else(bare)?)));
    typed.or_else(scanned).map(|(number, rest)| (number as usize, rest))
}

/// A result such as `1-0`, `2:0`, `1 - 1`, `½-½`, `0,5-0,5` or `*`. None is a numeric move, since
/// there is no square 0 and no capture leads from square 1 back to it.
pub(super) fn result(text: &str) -> Option<(GameResult, &str)> {
    const SIGNS: [(&str, GameResult); 3] = [
        ("*", GameResult::Unfinished),
        ("+:-", GameResult::Win(Side::White)),
        ("-:+", GameResult::Win(Side::Black)),
    ];
    let signed = SIGNS.iter().find_map(|&(sign, result)| Some((result, text.strip_prefix(sign)?)));
    signed.or_else(|| score(text))
}

fn score(text: &str) -> Option<(GameResult, &str)> {
    let (white, rest) = half_points(text)?;
    let second = skip_spaces(rest).strip_prefix(|sign| is_dash(sign) || sign == ':');
    let (black, rest) = match second {
        Some(second) => half_points(skip_spaces(second.trim_start_matches(is_dash)))?,
        None if white == 1 => (1, rest),
        None => return None,
    };
    let result = match (white, black) {
        (2 | 4, 0) => GameResult::Win(Side::White),
        (0, 2 | 4) => GameResult::Win(Side::Black),
        (1, 1) | (2, 2) => GameResult::Draw,
        // Both sides forfeited.
        (0, 0) => GameResult::Unfinished,
        _ => return None,
    };
    ends_a_word(rest).then_some((result, rest))
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    const SCORES: [(&str, u8); 8] =
        [("1/2", 1), ("1⁄2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("0", 0), ("1", 2), ("2", 4)];
    SCORES.iter().find_map(|&(score, halves)| Some((halves, text.strip_prefix(score)?)))
}

/// The moves anywhere in a text, with their offsets. Among words, `2025` and `12:30` are none.
pub(super) fn moves_in(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let previous = [' '].into_iter().chain(text.chars());
    text.char_indices().zip(previous).filter_map(|((at, _), previous)| {
        let word = Some(&text[at..]).filter(|_| !previous.is_alphanumeric() && previous != '-')?;
        let found = before(word, skip_move(word)?);
        (is_clearly_move(found) && result(word).is_none()).then_some((at, found))
    })
}
