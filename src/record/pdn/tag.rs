//! Tag pairs, as the standard has them and as people type them.

use std::borrow::Cow;

use super::prose::mentions_move;
use super::words::{before, first_line, is_line_break, skip_spaces};
use crate::record::printable::printable;
use crate::rules::Side;

const QUOTES: [char; 12] = ['"', '„', '”', '“', '‟', '«', '»', '″', '\'', '‚', '‘', '’'];

/// The names that make a tag even without its quotes or brackets, each with its Polish spelling.
const WELL_KNOWN: [(&str, &str); 10] = [
    ("Event", "turniej"),
    ("Site", "miejsce"),
    ("Date", "data"),
    ("White", "białe"),
    ("Black", "czarne"),
    ("Result", "wynik"),
    ("Rules", "zasady"),
    ("Variant", "wariant"),
    ("GameType", "gametype"),
    ("FEN", "pozycja"),
];

#[derive(Clone, Debug)]
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) value: Cow<'a, str>,
}

impl Tag<'_> {
    /// The tag as it would be shown and saved, so that it means the same before and after a save.
    pub(super) fn cleaned(self) -> Self {
        let is_plain = self.value.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        if is_plain { self } else { Self { value: printable(&self.value).into(), ..self } }
    }
}

/// The name of the tag that names a side's player.
pub(super) const fn player(side: Side) -> &'static str {
    match side {
        Side::White => "White",
        Side::Black => "Black",
    }
}

/// Whether a value stands for none: it is empty, or like `?`, `-` or `????.??.??`.
pub(super) fn is_unknown(value: &str) -> bool {
    matches!(value, "" | "?" | "-" | "????.??.??")
}

/// A name and a value as the standard allows them, unless the name starts with no Latin letter.
pub(super) fn standardised(name: &str, value: &str) -> Option<(String, String)> {
    // To drop the odd signs instead could leave the name of a tag that means something.
    let mut name = name.replace(|symbol: char| !symbol.is_ascii_alphanumeric(), "_");
    name.get_mut(..1)
        .filter(|first| first.starts_with(char::is_alphabetic))?
        .make_ascii_uppercase();
    Some((name, printable(value)))
}

/// The tag with which `text` begins, and the text after it. The opening bracket is required.
pub(super) fn bracketed(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, rest) = name(skip_spaces(text.strip_prefix('[')?))?;
    let (value, rest) = if rest.starts_with(QUOTES) {
        quoted(rest)
    } else {
        well_known(name)?;
        let end = rest.find(|symbol| matches!(symbol, '[' | ']') || is_line_break(symbol));
        let (value, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (value.trim_end().trim_end_matches(QUOTES).into(), rest)
    };
    let rest = skip_spaces(rest).strip_prefix(']').unwrap_or(rest);
    Some((Tag { name: well_known(name).unwrap_or(name), value }, rest))
}

/// The tag that a whole line is, though it has no opening bracket: `White "A"]`, `White: A`
/// or a FEN alone.
pub(super) fn bare(line: &str) -> Option<Tag<'_>> {
    if matches!(line.as_bytes(), [b'W' | b'B', b':', b'W' | b'B', rest @ ..] if rest.contains(&b':'))
    {
        return Some(Tag { name: "FEN", value: line.into() });
    }
    let (name, rest) = name(line)?;
    let is_closed = rest.trim_end().ends_with(']');
    let name = well_known(name).or(is_closed.then_some(name))?;
    let value = if rest.starts_with(QUOTES) {
        quoted(rest).0
    } else if before(line, rest).contains([':', '=']) && (name == "FEN" || !mentions_move(rest)) {
        rest.into()
    } else {
        return None;
    };
    Some(Tag { name, value })
}

fn name(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_alphanumeric() || matches!(it, '_' | '-'));
    let value = skip_spaces(rest);
    let value = value.strip_prefix([':', '=']).map_or(value, skip_spaces);
    text.starts_with(char::is_alphabetic).then(|| (before(text, rest), value))
}

fn well_known(name: &str) -> Option<&'static str> {
    let is_spelled = |&(english, polish): &(&str, &str)| {
        name.eq_ignore_ascii_case(english)
            || (name.len() == polish.len() && name.to_lowercase() == polish)
    };
    WELL_KNOWN.into_iter().find(is_spelled).map(|(english, _)| english)
}

/// A value from its opening quote on. It ends at a quote that a bracket follows, so that quotes
/// left unescaped inside it stay text.
fn quoted(text: &str) -> (Cow<'_, str>, &str) {
    let body = text.strip_prefix(QUOTES).unwrap_or(text);
    let closers = if text.starts_with('"') { &QUOTES[..1] } else { &QUOTES[..] };
    let mut symbols = body.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        let rest = symbols.as_str();
        if symbol == '\\' && rest.starts_with(['"', '\\']) {
            symbols.next();
        } else if closers.contains(&symbol) && ends_a_tag(skip_spaces(rest)) {
            return (unescaped(&body[..at]), rest);
        } else if is_line_break(symbol) && !is_wrapped(&body[..at], rest) {
            break;
        }
    }
    // The closing quote or the bracket is missing.
    let line = first_line(body).trim_end();
    let end = line.rfind(&QUOTES[..8]).or_else(|| line.rfind(closers)).or_else(|| line.rfind(']'));
    let (value, rest) = body.split_at(end.unwrap_or(line.len()));
    (unescaped(value), rest.strip_prefix(QUOTES).unwrap_or(rest))
}

/// Whether a text begins with a closing bracket or, where that was forgotten, with the next tag.
fn ends_a_tag(text: &str) -> bool {
    let next = text.strip_prefix('[').and_then(name);
    text.starts_with(']') || next.is_some_and(|(_, value)| value.starts_with(QUOTES))
}

/// Whether a value goes on in the next line, as after an editor has wrapped it.
fn is_wrapped(so_far: &str, rest: &str) -> bool {
    let next = first_line(rest.strip_prefix('\n').unwrap_or(rest)).trim();
    !so_far.trim_end().ends_with(['"', ']'])
        && next.strip_suffix("\"]").is_some_and(|tail| !tail.contains(['"', '[']))
}

fn unescaped(value: &str) -> Cow<'_, str> {
    if value.contains('\\') {
        let parts: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
        parts.join("\\").into()
    } else {
        value.into()
    }
}
