//! The shapes of a move, a move number, a result and a date.
//!
//! Each function looks at the start of a text, and gives back what follows the thing it found.

use crate::record::notation::{
    abbreviation, is_capture_sign, is_dash, is_gap, is_step_sign, named_square,
};
use crate::rules::{GameResult, Side};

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

/// The part of `text` that stands before its tail `rest`.
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|symbol| is_gap(symbol) && !is_line_break(symbol))
}

pub(super) fn skip_digits(text: &str) -> &str {
    &text[text.bytes().take_while(u8::is_ascii_digit).count()..]
}

fn ends_a_word(rest: &str) -> bool {
    !rest.starts_with(char::is_alphanumeric)
}

/// A move such as `c3-d4`, `c3 x e5 x g7`, `C3D4`, `c3 d4`, `cd4`, `22-18`, `22 18` or `2218`.
pub(super) fn skip_move(text: &str) -> Option<&str> {
    let rest = match text.len() - skip_digits(text).len() {
        0 => skip_route(text, |text| Some(named_square(text)?.1))
            .or_else(|| Some(abbreviation(text)?.2))?,
        4 => Some(&text[4..]).filter(|rest| !date_goes_on(rest))?,
        _ => skip_route(text, skip_numbered_square)?,
    };
    ends_a_word(rest).then_some(rest)
}

fn skip_numbered_square(text: &str) -> Option<&str> {
    Some(skip_digits(text)).filter(|rest| matches!(text.len() - rest.len(), 1 | 2))
}

fn skip_route(text: &str, skip_square: SkipSquare) -> Option<&str> {
    let after_first = skip_square(text)?;
    let link = skip_spaces(after_first);
    let second = link.trim_start_matches(is_sign);
    let (style, mut rest) = if second.len() < link.len() {
        let style = if link.len() < after_first.len() { Style::Spaced } else { Style::Tight };
        (style, skip_square(second.trim_start_matches(is_gap))?)
    } else if named_square(text).is_some() {
        (Style::Signless, skip_square(second)?)
    } else {
        // In "1 22-18" and "19 5. 24-20", one of the two numbers counts the moves.
        return skip_square(second).filter(|rest| !rest.starts_with('.') && !is_linked(rest));
    };
    for _ in 2..LONGEST_ROUTE {
        match skip_hop(rest, style, skip_square) {
            Some(after) => rest = after,
            None => break,
        }
    }
    (!date_goes_on(rest)).then_some(rest)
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

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.len() - skip_digits(text).len())
}

/// A square after the second, unless it begins the next move.
fn skip_hop(text: &str, style: Style, skip_square: SkipSquare) -> Option<&str> {
    let link = skip_spaces(text);
    let is_apart = link.len() < text.len();
    match link.strip_prefix(is_sign) {
        // In "c3-d4 - f6-e5" and "c3-d4 * c3-b4", the sign that stands apart ends the move.
        Some(_) if is_apart && link.starts_with('*') => None,
        Some(_) if is_apart && link.starts_with(is_step_sign) && style != Style::Spaced => None,
        Some(next) if link.starts_with(is_capture_sign) && !link.starts_with('*') => {
            skip_square(next.trim_start_matches(is_gap))
        }
        Some(next) if is_apart => skip_square(skip_spaces(next)).filter(|it| !it.starts_with('.')),
        Some(next) => skip_square(next),
        None if !is_apart => skip_square(link),
        // In "c3 e5 c7", the last square has no other to make a move with.
        None if style == Style::Signless => skip_square(link).filter(|&rest| {
            !is_linked(rest) && skip_square(skip_spaces(rest)).is_none_or(is_linked)
        }),
        None => None,
    }
}

fn is_sign(symbol: char) -> bool {
    is_step_sign(symbol) || is_capture_sign(symbol)
}

/// Whether a sign follows that leads on to another square.
fn is_linked(rest: &str) -> bool {
    skip_spaces(rest).starts_with(|symbol| is_sign(symbol) && symbol != '*')
}

/// A move number such as `12.`, `12...` or `12)`, or a bare one that a move follows, as in a table.
pub(super) fn move_number(text: &str) -> Option<(usize, &str)> {
    let rest = skip_digits(text);
    let number: u32 = before(text, rest).parse().ok()?;
    let rest = skip_spaces(rest).strip_prefix(['.', '…', ')']).or_else(|| {
        let next = rest.trim_start_matches(|it| is_gap(it) || ":;|\"".contains(it));
        let after_dash = next.strip_prefix(is_dash).filter(|_| !date_goes_on(rest));
        let next = after_dash.map_or(next, skip_spaces);
        (skip_move(text).is_none() && skip_move(next).is_some()).then_some(next)
    })?;
    Some((number as usize, rest))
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
