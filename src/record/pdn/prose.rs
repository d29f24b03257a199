//! Telling titles and other free text from lines of moves.
//!
//! To skip a line of moves would be a silent misreading, so a doubtful line counts as moves.

use super::words::{move_number, result, skip_digits, skip_move};
use crate::record::notation::{is_dash, is_gap, is_step_sign};

/// Where in a line above a game its moves begin, if they do. A title may share their line.
pub(super) fn start_of_moves(line: &str) -> Option<usize> {
    if opens_with_move(line) {
        return Some(0);
    }
    word_starts(line).find(|&at| {
        matches!(move_number(&line[at..]), Some((1, rest)) if skip_move(skip_dots(rest)).is_some())
    })
}

/// Whether a line inside a game is free text, such as a page heading or a note on how it ended.
pub(super) fn is_remark(line: &str) -> bool {
    let word = line.split(is_gap).next().unwrap_or(line);
    word.starts_with(char::is_alphabetic)
        && !word.contains(char::is_numeric)
        && !mentions_move(line)
        && !line.contains(['{', '['])
}

pub(super) fn mentions_move(text: &str) -> bool {
    word_starts(text).any(|at| {
        let word = &text[at..];
        // A year is not a move, and nor is "5 12".
        let is_bare_number = skip_digits(word).chars().next().is_none_or(is_gap);
        !is_bare_number && result(word).is_none() && skip_move(word).is_some()
    })
}

fn opens_with_move(line: &str) -> bool {
    let numbered = move_number(line).map(|(_, rest)| skip_dots(rest));
    let first = numbered.unwrap_or(line);
    match numbered {
        _ if is_like_a_square(first) => true,
        Some(_) if first.is_empty() || first.starts_with('{') => true,
        Some(_) if first.starts_with(is_dash) => !has_words(first),
        Some(_) => skip_move(first).is_some() || mentions_move(first),
        None => skip_move(first).is_some_and(|rest| !has_words(rest)),
    }
}

/// A letter and a number, even off the board: a slip in the first move must not hide its line.
fn is_like_a_square(text: &str) -> bool {
    let mut symbols = text.chars();
    symbols.next().is_some_and(char::is_alphabetic)
        && symbols.as_str().starts_with(|symbol: char| symbol.is_ascii_digit())
        && (skip_move(text).is_some()
            || skip_digits(symbols.as_str()).starts_with(|it| is_step_sign(it) || it == 'x')
            || mentions_move(text))
}

/// Whether two letters stand in a row before any comment.
fn has_words(text: &str) -> bool {
    let text = text.split(['{', '(', '%', ';']).next().unwrap_or(text);
    text.chars().zip(text.chars().skip(1)).any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
}

fn skip_dots(text: &str) -> &str {
    text.trim_start_matches(|symbol| is_gap(symbol) || matches!(symbol, '.' | '…'))
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let previous = [' '].into_iter().chain(text.chars());
    let starts = text.char_indices().zip(previous).filter(|&((_, symbol), previous)| {
        symbol.is_alphanumeric() && (is_gap(previous) || previous == '.')
    });
    starts.map(|((at, _), _)| at)
}
