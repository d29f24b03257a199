//! The shapes of a move, a move number and a result.
//!
//! Each function looks at the start of a text, and gives back what follows the thing it found.

use crate::record::notation::{is_capture_sign, is_dash, is_gap, is_step_sign, named_square};
use crate::rules::{GameResult, Side};

pub(super) fn is_line_break(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// How many lines end in the text, with LF, CR or both.
pub(super) fn line_breaks(text: &str) -> usize {
    let count = |wanted: u8| text.bytes().filter(|&byte| byte == wanted).count();
    match count(b'\r') {
        0 => count(b'\n'),
        _ => count(b'\n') + text.split('\r').skip(1).filter(|next| starts_a_line(next)).count(),
    }
}

/// Whether the CR before this text ends a line alone, and not as part of CR LF.
fn starts_a_line(after_cr: &str) -> bool {
    !after_cr.starts_with('\n')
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

/// A move such as `c3-d4`, `c3 x e5 x g7`, `C3D4`, `c3 d4`, `22-18`, `22 18` or `2218`.
pub(super) fn skip_move(text: &str) -> Option<&str> {
    let rest = match text.len() - skip_digits(text).len() {
        0 => skip_route(text, |text| Some(named_square(text)?.1))?,
        4 => &text[4..],
        _ => skip_route(text, skip_numbered_square)?,
    };
    ends_a_word(rest).then_some(rest)
}

fn skip_numbered_square(text: &str) -> Option<&str> {
    Some(skip_digits(text)).filter(|rest| matches!(text.len() - rest.len(), 1 | 2))
}

fn skip_route(text: &str, skip_square: impl Fn(&str) -> Option<&str>) -> Option<&str> {
    let is_sign = |symbol| is_step_sign(symbol) || is_capture_sign(symbol);
    let after_first = skip_square(text)?;
    let link = skip_spaces(after_first);
    let second = link.trim_start_matches(is_sign);
    let mut rest = if second.len() < link.len() {
        skip_square(second.trim_start_matches(is_gap))?
    } else {
        // In "1 22-18" and "19 5. 24-20", one of the two numbers counts the moves.
        let is_numbered = named_square(text).is_none();
        let goes_on = |rest: &str| rest.starts_with('.') || skip_spaces(rest).starts_with(is_sign);
        skip_square(second).filter(|rest| !(is_numbered && goes_on(rest) && rest.trim() != "*"))?
    };
    loop {
        // In "c3-d4 - f6-e5" and "c3-d4 * c3-b4", the sign that stands apart ends the move.
        let spaced = skip_spaces(rest).strip_prefix(|sign| is_capture_sign(sign) && sign != '*');
        let next = match spaced {
            Some(next) => next.trim_start_matches(is_gap),
            None => rest.strip_prefix(is_sign).unwrap_or(rest),
        };
        match skip_square(next) {
            Some(after) => rest = after,
            None => return Some(rest),
        }
    }
}

/// A move number such as `12.`, `12...` or `12)`, or a bare one that a move follows.
pub(super) fn move_number(text: &str) -> Option<(usize, &str)> {
    let rest = skip_digits(text);
    let number: u32 = before(text, rest).parse().ok()?;
    let rest = skip_spaces(rest).strip_prefix(['.', '…', ')']).or_else(|| {
        let next = rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(is_gap);
        (skip_move(text).is_none() && skip_move(next).is_some()).then_some(next)
    })?;
    Some((number as usize, rest))
}

/// A result such as `1-0`, `2:0`, `1 - 1`, `½-½`, `0,5-0,5` or `*`. None is a numeric move, since
/// there is no square 0 and no capture leads from square 1 back to it.
pub(super) fn result(text: &str) -> Option<(GameResult, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((GameResult::Unfinished, rest));
    }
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

/// A result as the value of a tag, where words and signs occur too.
pub(super) fn result_in_tag(value: &str) -> Option<GameResult> {
    result(value).map(|(result, _)| result).or_else(|| result_in_words(value))
}

/// A text that is a result in words or signs, and nothing else.
pub(super) fn result_in_words(text: &str) -> Option<GameResult> {
    Some(match text.trim().trim_end_matches('.').to_lowercase().as_str() {
        "draw" | "drawn" | "remis" | "ничья" | "=" | "=-=" | "=:=" => GameResult::Draw,
        "white wins" | "białe wygrały" | "wygrały białe" | "+:-" => {
            GameResult::Win(Side::White)
        }
        "black wins" | "czarne wygrały" | "wygrały czarne" | "-:+" => {
            GameResult::Win(Side::Black)
        }
        _ => return None,
    })
}
