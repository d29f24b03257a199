//! What stands in braces, parentheses and brackets, and where it ends if its writer forgot to end it.

use super::shapes::{
    self, before, first_line, is_line_break, is_numbered_move, moves_go_on, skip_spaces,
};
use super::tag;
use super::token::{Cut, Remark, Token};
use crate::record::error::{GameFault, Limit};
use crate::record::vocabulary::result_phrase;
use crate::rules::BySide;

/// A comment, from after its `{`. One that is left open ends before the next game's tags.
pub(super) fn comment(text: &str) -> Cut<'_> {
    let next_brace = |from: usize| text[from..].find(['{', '}']).map_or(text.len(), |at| from + at);
    let is_closing = |at: usize| text[at..].starts_with('}');
    let open = || Token::Error(GameFault::OpenComment.into());
    let (mut from, mut depth) = (0, 1_usize);
    loop {
        let brace = next_brace(from);
        if is_closing(brace) {
            depth -= 1;
            // The standard has no nesting, so an inner `{` counts only if a `}` is left over.
            if depth == 0 || !is_closing(next_brace(brace + 1)) {
                let (body, rest) = (&text[..brace], &text[brace + 1..]);
                // This `}` is a later comment's, and the moves between the two would be lost.
                if depth > 0 && shapes::moves_in(body).next().is_some() {
                    return (open(), rest);
                }
                return (Token::Remark(Remark::Comment(body)), rest);
            }
        } else if let Some(at) = next_tags(&text[from..brace]) {
            return (open(), &text[from + at..]);
        } else if brace == text.len() {
            return (open(), "");
        } else {
            depth += 1;
        }
        from = brace + 1;
    }
}

/// The offset of the first line break that a tag follows.
fn next_tags(text: &str) -> Option<usize> {
    let mut breaks = text.match_indices(is_line_break);
    breaks.find(|(at, end)| starts_with_tag(&text[at + end.len()..])).map(|(at, _)| at)
}

fn starts_with_tag(line: &str) -> bool {
    tag::bracketed(skip_spaces(line)).is_some()
}

/// A result in brackets, from after the opening one, unless the moves go on after it.
fn last_result(text: &str, closer: char) -> Option<Cut<'_>> {
    let (result, rest) = shapes::result(text)?;
    Some((Token::Result(result), rest.strip_prefix(closer).filter(|rest| !moves_go_on(rest))?))
}

/// A parenthesis in prose, which holds only until the end of its line.
pub(super) fn aside(text: &str) -> Cut<'_> {
    let rest = text.trim_start_matches(|symbol| symbol != ')' && !is_line_break(symbol));
    (Token::Word, rest.strip_prefix(')').unwrap_or(rest))
}

/// A variation from its `(` on, which stands at the offset `at`, with all that is nested in it.
pub(super) fn variation(text: &str, at: usize) -> Cut<'_> {
    if let Some(result) = last_result(&text[1..], ')') {
        return result;
    }
    let (mut rest, mut depth, mut deepest) = (text, 0, 0);
    let mut token = Token::Error(GameFault::OpenVariation.into());
    while let Some(symbol) = rest.chars().next() {
        let passed = before(text, rest);
        rest = &rest[symbol.len_utf8()..];
        match symbol {
            '(' => {
                depth += 1;
                deepest = deepest.max(depth);
            }
            ')' if depth == 1 => {
                let written = before(text, rest);
                token = match result_phrase(written, BySide::default()).is_some() {
                    true => Token::Word,
                    false => Token::Remark(Remark::Variation(at, written)),
                };
                break;
            }
            ')' => depth -= 1,
            '{' => match comment(rest) {
                (Token::Remark(_), after) => rest = after,
                open => return open,
            },
            '%' if starts_line_comment(passed) => rest = &rest[first_line(rest).len()..],
            _ if is_line_break(symbol) && starts_with_tag(rest) => break,
            _ => {}
        }
    }
    let too_deep = || Token::Error(GameFault::Beyond(Limit::Nesting).into());
    (if deepest > Limit::Nesting.most() { too_deep() } else { token }, rest)
}

/// Whether a `%` after this text is neither a percentage nor a `[%command]`.
fn starts_line_comment(passed: &str) -> bool {
    let last_word = || passed.trim_end_matches(' ').rsplit(['(', ' ']).next().unwrap_or_default();
    !passed.ends_with(|it: char| it == '[' || it.is_ascii_digit())
        && last_word().parse::<f32>().is_err()
}

/// A tag, or else a result or a remark in square brackets.
pub(super) fn bracket(text: &str, in_prose: bool) -> Cut<'_> {
    if let Some((tag, rest)) = tag::bracketed(text) {
        return (Token::Tag(tag.into()), rest);
    }
    if let Some(result) = last_result(&text[1..], ']') {
        return result;
    }
    let may_wrap = is_numbered_move(&text[1..]);
    let is_inside = |it| !matches!(it, '[' | ']') && (may_wrap || !is_line_break(it));
    let rest = text[1..].trim_start_matches(is_inside);
    match rest.strip_prefix(']') {
        Some(rest) => (Token::Remark(Remark::Comment(before(text, rest))), rest),
        None if in_prose => (Token::Word, rest),
        None => (Token::Move(before(text, rest)), rest),
    }
}
