//! Where a comment or a variation ends, also when its writer forgot to end it.

use super::{Cut, Token, mark, separates_moves};
use crate::record::pdn::error::{GameFault, Limit};
use crate::record::pdn::game_text::Remark;
use crate::record::pdn::words::{self, before, is_line_break, skip_spaces};
use crate::record::pdn::{prose, tag};
use crate::rules::GameResult;

/// A comment, from after its `{`. One that is left open ends before the next game's tags.
pub(super) fn comment(text: &str) -> Cut<'_> {
    let next_brace = |from: usize| text[from..].find(['{', '}']).map_or(text.len(), |at| from + at);
    let is_closing = |at: usize| text[at..].starts_with('}');
    let (mut from, mut depth) = (0, 1_usize);
    loop {
        let brace = next_brace(from);
        if is_closing(brace) {
            depth -= 1;
            // The standard has no nesting, so an inner `{` counts only if a `}` is left over.
            if depth == 0 || !is_closing(next_brace(brace + 1)) {
                let (body, rest) = (&text[..brace], &text[brace + 1..]);
                // This `}` is a later comment's, and the moves between the two would be lost.
                if depth > 0 && prose::mentions_move(body) {
                    return (Token::Fault(GameFault::OpenComment), rest);
                }
                return (Token::Remark(Remark::Comment(body)), rest);
            }
        } else if let Some(at) = next_tags(&text[from..brace]) {
            return (Token::Fault(GameFault::OpenComment), &text[from + at..]);
        } else if brace == text.len() {
            return (Token::Fault(GameFault::OpenComment), "");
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
pub(super) fn last_result(text: &str, closer: char) -> Option<(GameResult, &str)> {
    let (result, rest) = words::result(text)?;
    Some((result, rest.strip_prefix(closer).filter(|rest| !separates_moves(rest))?))
}

/// A variation from its `(` on, with all that is nested in it. Its moves are not judged.
pub(super) fn variation(text: &str) -> Cut<'_> {
    if let (token @ Token::Remark(_), rest) = mark(&text[1..])
        && let Some(rest) = rest.strip_prefix(')')
    {
        return (token, rest);
    }
    if let Some((result, rest)) = last_result(&text[1..], ')') {
        return (Token::Result(result), rest);
    }
    let (mut rest, mut depth, mut deepest) = (text, 0, 0);
    let too_deep = Token::Fault(GameFault::Beyond(Limit::Nesting));
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        match symbol {
            '(' => {
                depth += 1;
                deepest = deepest.max(depth);
            }
            ')' if depth == 1 => {
                let token = Token::Remark(Remark::Variation(before(text, rest)));
                return (if deepest > Limit::Nesting.most() { too_deep } else { token }, rest);
            }
            ')' => depth -= 1,
            '{' => match comment(rest) {
                (Token::Remark(_), after) => rest = after,
                open => return open,
            },
            _ if is_line_break(symbol) && starts_with_tag(rest) => break,
            _ => {}
        }
    }
    let token = Token::Fault(GameFault::OpenVariation);
    (if deepest > Limit::Nesting.most() { too_deep } else { token }, rest)
}
