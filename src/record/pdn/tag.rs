//! Tag pairs, as the standard has them and as people type them.

use std::borrow::Cow;

use super::shapes::{
    before, first_line, head, is_line_break, is_numbered_move, moves_in, skip_spaces,
};
use crate::record::error::Limit;
use crate::record::piece_lists::{self, Part, PieceLists};
use crate::record::printable::printable;
use crate::record::vocabulary::folded;
use crate::rules::Side;

const QUOTES: [char; 12] = ['"', '„', '”', '“', '‟', '«', '»', '″', '\'', '‚', '‘', '’'];

/// The names that make a tag even without its quotes or brackets, each with its translations.
const WELL_KNOWN: [(&str, &[&str]); 10] = [
    ("Event", &["turniej", "турнир", "torneio", "evento"]),
    ("Site", &["miejsce", "место", "local"]),
    ("Date", &["data", "дата"]),
    ("White", &["biale", "белые", "brancas"]),
    ("Black", &["czarne", "черные", "pretas", "negras"]),
    ("Result", &["wynik", "результат", "resultado"]),
    ("Rules", &["zasady", "правила", "regras"]),
    ("Variant", &["wariant"]),
    ("GameType", &[]),
    ("FEN", &["pozycja", "позиция", "posicao"]),
];

/// The other tags that the program may add to a record that it has read.
const ADDED: &str = "Annotator BlackLevel BlackType DateText Odds SeriesHalfPoints Termination \
    TimeControl TimeControlBlack TimeControlWhite TimeSpent WhiteLevel WhiteType";

/// The most bytes, and the most labels with a colon, that lists of pieces are looked for in.
const LONGEST_POSITION: usize = 600;
const MOST_LABELS: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Tag<'a> {
    pub(super) name: &'a str,
    pub(super) value: Cow<'a, str>,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// `[White "Ola"]`
    Standard,
    /// Without its opening bracket or its quotes. After a move, it may be prose.
    Loose,
    /// The standard's `/FEN "…"/`.
    Command,
}

impl<'a> Tag<'a> {
    fn loose(name: &'a str, value: impl Into<Cow<'a, str>>) -> Self {
        Self { name, value: value.into(), form: Form::Loose }
    }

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

/// Whether a value stands for none. A name does so only as `?`, and `? ` is the name "?".
pub(super) fn is_unknown(name: &str, value: &str) -> bool {
    if Side::BOTH.map(player).contains(&name) {
        value == "?" || value.trim().is_empty()
    } else {
        matches!(value.trim(), "" | "?" | "-" | "????.??.??")
    }
}

/// The tags that the program adds do not count, so that it can save whatever it can open.
pub(super) fn are_too_many<'a>(names: impl ExactSizeIterator<Item = &'a str> + Clone) -> bool {
    let own = ADDED.split_whitespace().chain(WELL_KNOWN.map(|(name, _)| name));
    let uncounted = || own.filter(|&own| names.clone().any(|name| name == own)).count();
    names.len() > Limit::Tags.most() && names.len() - uncounted() > Limit::Tags.most()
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
    let form = if rest.starts_with(QUOTES) { Form::Standard } else { Form::Loose };
    let (value, rest) = if form == Form::Standard {
        quoted(rest)
    } else {
        well_known(name)?;
        let end = rest.find(|symbol| matches!(symbol, '[' | ']') || is_line_break(symbol));
        let (value, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (value.trim_end().trim_end_matches(QUOTES).into(), rest)
    };
    let rest = skip_spaces(rest).strip_prefix(']').unwrap_or(rest);
    Some((Tag { name: well_known(name).unwrap_or(name), value, form }, rest))
}

/// The tag with which a line begins, though it has no opening bracket: `White "A"]`, `White: A`,
/// or a FEN alone.
pub(super) fn bare(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, after_name) = name(text).filter(|(name, _)| !name.contains('-'))?;
    let line = line_up_to_tag(text);
    let rest = &text[line.len()..];
    if is_fen(line) {
        return Some((Tag::loose("FEN", line), rest));
    }
    let (label, value) = line.split_at_checked(text.len() - after_name.len())?;
    let name = well_known(name).or(value.trim_end().ends_with(']').then_some(name))?;
    let is_value = || if name == "FEN" { is_fen(value) } else { moves_in(value).next().is_none() };
    let value = if value.starts_with(QUOTES) && value.trim_end_matches([' ', ']']).ends_with(QUOTES)
    {
        quoted(value).0
    } else if label.contains([':', '=']) && is_value() {
        value.into()
    } else {
        return None;
    };
    Some((Tag::loose(name, value), rest))
}

fn is_fen(text: &str) -> bool {
    matches!(text.as_bytes(), [b'W' | b'B' | b'?', b':', b'W' | b'B', rest @ ..] if rest.contains(&b':'))
}

fn line_up_to_tag(text: &str) -> &str {
    let mut ends = text.match_indices(|symbol| symbol == '[' || is_line_break(symbol));
    let end = ends.find(|&(at, end)| end != "[" || bracketed(&text[at..]).is_some());
    end.map_or(text, |(at, _)| &text[..at])
}

/// Lists of both sides' pieces as a `FEN` tag. One of their lines must have only known words.
pub(super) fn piece_lists(whole: &str) -> Option<(Tag<'_>, &str)> {
    let text = head(whole, LONGEST_POSITION);
    let text = text.match_indices(':').nth(MOST_LABELS).map_or(text, |(at, _)| &text[..at]);
    let (mut rest, mut has_list) = (text, false);
    loop {
        let is_continued = before(text, rest).trim_end().ends_with([',', ':']);
        let next = rest.trim_start();
        let line = line_up_to_tag(next);
        let moves = line.match_indices("1.").find(|&(at, _)| {
            !line[..at].ends_with(char::is_alphanumeric) && is_numbered_move(&line[at..])
        });
        let line = moves.map_or(line, |(at, _)| &line[..at]);
        let may_belong = !line.is_empty() && (is_continued || piece_lists::may_begin(line));
        let Some(part) = may_belong.then(|| piece_lists::part(line)).flatten() else { break };
        has_list |= part == Part::List;
        rest = &next[line.len()..];
    }
    let (lists, rest) = whole.split_at(text.len() - rest.len());
    (has_list && PieceLists::parse(lists).is_some()).then(|| (Tag::loose("FEN", lists), rest))
}

fn name(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_alphanumeric() || matches!(it, '_' | '-'));
    // The apostrophe of "White's" opens no value.
    let value = skip_spaces(Some(rest).filter(|rest| !rest.starts_with(['\'', '’']))?);
    let value = value.strip_prefix([':', '=']).map_or(value, skip_spaces);
    text.starts_with(char::is_alphabetic).then(|| (before(text, rest), value))
}

fn well_known(name: &str) -> Option<&'static str> {
    let english = WELL_KNOWN.iter().find(|(english, _)| name.eq_ignore_ascii_case(english));
    let translated = || {
        let word = folded(name);
        WELL_KNOWN.iter().find(|(_, translations)| translations.contains(&word.as_str()))
    };
    english.or_else(translated).map(|&(english, _)| english)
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

/// A value too long for a game is not copied, since it may not fit in memory twice.
fn unescaped(value: &str) -> Cow<'_, str> {
    if value.len() <= Limit::GameSize.most() && value.contains('\\') {
        let parts: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
        parts.join("\\").into()
    } else {
        value.into()
    }
}
