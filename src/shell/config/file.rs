//! The text of the settings file. `toml_edit` reads it, and a line that it rejects is repaired once.

use std::ops::Range;

use toml_edit::{Document, DocumentMut, Value};

const DOUBLE_QUOTES: [char; 6] = ['"', '„', '”', '“', '«', '»'];
const SINGLE_QUOTES: [char; 5] = ['\'', '‚', '‘', '’', '`'];
/// What people put after a value, from the habit of other languages.
const PUNCTUATION: [char; 3] = [',', ';', '.'];
/// Each rejection costs another parse, so a file with more than these is refused whole.
const MOST_REJECTIONS: usize = 200;

pub(super) struct File {
    lines: Vec<String>,
    /// In the order of the lines.
    pub(super) entries: Vec<Entry>,
}

/// A key with its value, or a line that is beyond repair and has no value.
pub(super) struct Entry {
    /// Counted from 0.
    pub(super) lines: Range<usize>,
    pub(super) key: Option<String>,
    pub(super) value: Option<Value>,
}

impl File {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let original = Vec::from_iter(text.lines().map(str::to_owned));
        let (mut lines, mut dropped) = (original.clone(), Vec::new());
        let mut is_repaired = vec![false; lines.len()];
        for _ in 0..MOST_REJECTIONS {
            let rejected = match entries(&lines) {
                Err(line) => line,
                Ok(mut entries) => {
                    entries.append(&mut dropped);
                    entries.sort_by_cached_key(|entry| entry.lines.start);
                    return Some(Self { lines: original, entries });
                }
            };
            // The cause may be further up, in a list or a string that was never closed.
            let mut first = rejected;
            while let Err(earlier) = entries(&lines[..first]) {
                first = earlier;
            }
            if let Some(line) = [first, rejected].into_iter().find(|&line| !is_repaired[line]) {
                (lines[line], is_repaired[line]) = (repaired(&lines[line]), true);
            } else {
                let key = lines[first].split_once('=').map(|(key, _)| key_name(key));
                dropped.push(Entry { lines: first..first + 1, key, value: None });
                lines[first].clear();
            }
        }
        None
    }

    /// The text with one key set. Its comment and all other lines stay as they were typed.
    pub(super) fn with(mut self, key: &str, mut value: Value) -> String {
        let old = self.entries.iter().find(|entry| entry.key.as_deref() == Some(key));
        if let Some(old) = old.and_then(|entry| entry.value.as_ref()) {
            value.decor_mut().set_suffix(old.decor().suffix().cloned().unwrap_or_default());
        }
        let place = old.map_or(self.lines.len()..self.lines.len(), |entry| entry.lines.clone());
        self.lines.splice(place, [format!("{key} = {value}")]);
        self.lines.join("\n") + "\n"
    }

    /// The text without these keys, if it has any of them.
    pub(super) fn without(mut self, keys: &[&str]) -> Option<String> {
        self.entries.retain(|entry| entry.key.as_deref().is_some_and(|key| keys.contains(&key)));
        for entry in self.entries.iter().rev() {
            self.lines.drain(entry.lines.clone());
        }
        (!self.entries.is_empty()).then(|| self.lines.join("\n") + "\n")
    }
}

/// The keys and values, or the line that is rejected. No setting is a table.
fn entries(lines: &[String]) -> Result<Vec<Entry>, usize> {
    if lines.is_empty() {
        return Ok(Vec::new());
    }
    let text = lines.join("\n");
    let line = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let span = |span: Option<Range<usize>>| span.unwrap_or_default();
    let spanned = Document::parse(text.as_str()).map_err(|it| line(span(it.span()).start))?;
    // Only the first document has positions, and only the second has comments as text.
    let document = spanned.clone().into_mut();
    let entry = |(key, item): (&str, &toml_edit::Item)| {
        let first = line(span(spanned.key(key).and_then(|key| key.span())).start);
        let value = document[key].as_value().ok_or(first)?.clone();
        let lines = first..line(span(item.span()).end) + 1;
        Ok(Entry { lines, key: Some(key_name(key)), value: Some(value) })
    };
    spanned.iter().map(entry).collect()
}

/// A line as TOML: `=` after the key, and straight quotes around each value.
fn repaired(line: &str) -> String {
    let code = line.split(outside_quotes("#")).next().unwrap_or_default().trim_end();
    let comment = &line[code.len()..];
    if code.is_empty() || [";", "//", "```"].iter().any(|sign| code.trim().starts_with(sign)) {
        return String::new();
    }
    let Some((key, value)) = code.split_once(['=', ':']) else { return quoted_list(code) };
    let (key, value) = (key_name(key), value.trim());
    let as_typed = format!("{key} = {value}{comment}");
    if as_typed.parse::<DocumentMut>().is_ok() {
        return as_typed;
    }
    let value = match value.trim_end_matches(PUNCTUATION) {
        list if list.starts_with('[') => quoted_list(value),
        bare if bare.contains(outside_quotes(",")) => quoted_list(&format!("[{bare}]")),
        single => quoted(single),
    };
    format!("{key} = {value} {}", comment.trim()).trim_end().to_owned()
}

/// A list, or one line of it, with each item in quotes.
fn quoted_list(list: &str) -> String {
    let list =
        Some(list.trim_end_matches(PUNCTUATION)).filter(|it| it.ends_with(']')).unwrap_or(list);
    let item = |item: &str| match item.trim_end_matches(['[', ']', ',']) {
        word if word.trim().is_empty() => item.trim().to_owned(),
        word => quoted(word) + &item[word.len()..],
    };
    list.split_inclusive(outside_quotes("[],")).map(item).collect()
}

/// A quote inside the word is left in, for the parser to reject.
fn quoted(word: &str) -> String {
    format!("\"{}\"", unquoted(word).replace('\\', "\\\\").replace(DOUBLE_QUOTES, "\""))
}

fn unquoted(word: &str) -> &str {
    word.trim().trim_matches(DOUBLE_QUOTES).trim_matches(SINGLE_QUOTES).trim()
}

/// In lower case, with `_` between its words.
fn key_name(key: &str) -> String {
    unquoted(key).to_lowercase().replace(['-', ' '], "_")
}

/// A pattern that matches any of `signs`, but not between quotes.
fn outside_quotes(signs: &str) -> impl FnMut(char) -> bool {
    let (mut open, mut previous) = (None::<&[char]>, ' ');
    move |symbol| {
        let quotes =
            [&DOUBLE_QUOTES[..], &SINGLE_QUOTES].into_iter().find(|it| it.contains(&symbol));
        open = match open {
            // After a letter it is an apostrophe.
            None => quotes.filter(|_| !previous.is_alphanumeric()),
            open => open.filter(|_| open != quotes),
        };
        previous = symbol;
        open.is_none() && signs.contains(symbol)
    }
}
