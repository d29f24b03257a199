//! Telling titles and other free text from lines of moves.
//!
//! To skip a line of moves would be a silent misreading, so a doubtful line counts as moves.

use super::words::{first_line, move_number, result, skip_date, skip_digits, skip_move};
use crate::record::notation::{is_dash, is_gap, is_step_sign, named_square};

/// The most lines that a heading between two games is looked through for.
const HEADING_LINES: usize = 4;

/// Where in a line above a game its moves begin, if they do. A title may share their line.
pub(super) fn start_of_moves(line: &str) -> Option<usize> {
    if opens_with_move(line) {
        return Some(0);
    }
    let is_move_one = |&at: &usize| {
        let move_one = move_number(&line[at..]).filter(|&(number, _)| number == 1);
        move_one.map(|(_, rest)| skip_dots(rest)).is_some_and(|first| {
            // In "Runda 1. 10-12 maja", the numbers are days.
            skip_move(first).is_some_and(|rest| {
                !first.starts_with(char::is_numeric) || !has_words(rest) || mentions_move(rest)
            })
        })
    };
    word_starts(line).find(is_move_one).or_else(|| {
        // A title may name an opening, but it does not play one out.
        let mut moves = move_starts(line).filter(|&at| named_square(&line[at..]).is_some());
        let first = moves.next()?;
        (!line[..first].contains(char::is_alphabetic) || moves.nth(1).is_some()).then_some(first)
    })
}

/// Whether a text begins with a few lines that hold no moves, and goes on with a game's move 1.
pub(super) fn is_heading(mut text: &str) -> bool {
    for _ in 0..HEADING_LINES {
        let line = first_line(text);
        if start_of_moves(line).is_some() || result(line).is_some() || line.contains(['{', '[']) {
            return false;
        }
        text = text[line.len()..].trim_start_matches(is_gap);
        if starts_game(text) {
            return true;
        }
    }
    false
}

/// Whether a text begins with move 1.
pub(super) fn starts_game(text: &str) -> bool {
    move_number(text).is_some_and(|(number, rest)| {
        number == 1 && skip_move(rest.trim_start_matches(is_gap)).is_some()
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
    move_starts(text).next().is_some()
}

fn move_starts(text: &str) -> impl Iterator<Item = usize> {
    let mut taken = 0;
    word_starts(text).filter(move |&at| {
        let word = &text[at..];
        if at < taken {
            return false;
        }
        if let Some((_, rest)) = result(word) {
            taken = text.len() - rest.len();
            return false;
        }
        let rest = skip_move(word).filter(|_| !is_year_or_time(word));
        rest.inspect(|rest| taken = text.len() - rest.len()).is_some()
    })
}

/// Among words, `2025`, `5 12` and `12:30` are not numeric moves.
fn is_year_or_time(text: &str) -> bool {
    let rest = skip_digits(text);
    rest.len() < text.len() && !rest.trim_start().starts_with(|it| is_dash(it) || it == 'x')
}

fn opens_with_move(line: &str) -> bool {
    let numbered = move_number(line).map(|(_, rest)| skip_dots(rest));
    let first = numbered.unwrap_or(line);
    match numbered {
        _ if skip_date(line).is_some() => false,
        _ if is_like_a_square(first) => true,
        Some(_) if first.is_empty() || first.starts_with('{') => true,
        Some(_) if first.starts_with(is_dash) => !has_words(first),
        Some(_) => skip_move(first).is_some() || mentions_move(first),
        None => {
            let rest = skip_move(first).filter(|rest| !has_words(rest));
            rest.is_some_and(|rest| !is_year_or_time(first) || skip_move(rest.trim()).is_some())
        }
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
        symbol.is_alphanumeric() && !previous.is_alphanumeric() && !is_dash(previous)
    });
    starts.map(|((at, _), _)| at)
}
