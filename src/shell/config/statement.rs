//! The settings file cut into statements, so that a slip in one costs no other.
//!
//! A value is read as TOML if it is TOML, and otherwise as a person would read it.

use toml_edit::{Array, Value};

use crate::text::storage::SettingFault;

const QUOTES: [char; 11] = ['"', '„', '”', '“', '«', '»', '\'', '‚', '‘', '’', '`'];
/// The most lines that one value is looked for in.
const LONGEST_VALUE: usize = 20;

/// Room for any names that can be typed. Far longer ones would not fit in a saved game.
const MOST_BYTES: usize = 64 << 10;

/// A line of the file, or the lines of one list.
pub(super) struct Statement {
    /// The number of its first line, from 1.
    pub(super) line: usize,
    text: String,
    /// A comment or an empty line has none.
    pub(super) pair: Result<Option<Pair>, SettingFault>,
}

pub(super) struct Pair {
    /// In lower case, with `_` between its words.
    pub(super) key: String,
    pub(super) value: Option<Value>,
    /// The comment after the value, with the space before it.
    comment: String,
}

pub(super) fn parse(text: &str) -> Vec<Statement> {
    let text = text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n");
    let lines: Vec<&str> = text.lines().collect();
    let mut statements = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let own = &lines[start..start + length(&lines[start..])];
        statements.push(Statement { line: start + 1, text: own.join("\n"), pair: pair(own) });
        start += own.len();
    }
    statements
}

/// The text of the file with one key set.
pub(super) fn with(file: &[Statement], key: &str, value: &Value) -> String {
    let mut lines: Vec<String> = file.iter().map(|statement| statement.text.clone()).collect();
    let old = file.iter().enumerate().find_map(|(index, statement)| match &statement.pair {
        Ok(Some(pair)) if pair.key == key => Some((index, &pair.comment)),
        _ => None,
    });
    match old {
        Some((index, comment)) => lines[index] = format!("{key} = {value}{comment}"),
        None => lines.push(format!("{key} = {value}")),
    }
    lines.join("\n") + "\n"
}

/// How many lines the first statement has: one, unless it opens a list that a later line closes.
fn length(lines: &[&str]) -> usize {
    let mut code = lines.iter().take(LONGEST_VALUE).map(|line| split_comment(line).0);
    let is_open = code.next().is_some_and(|first| first.contains('[') && !first.contains(']'));
    let closing = code.take_while(|line| !line.contains('=')).position(|line| line.contains(']'));
    closing.filter(|_| is_open).map_or(1, |index| index + 2)
}

fn pair(lines: &[&str]) -> Result<Option<Pair>, SettingFault> {
    let code: String = lines.iter().map(|line| split_comment(line).0).collect();
    let code = code.trim();
    if code.is_empty() || [";", "//", "```"].iter().any(|sign| code.starts_with(sign)) {
        return Ok(None);
    }
    if code.len() > MOST_BYTES {
        return Err(SettingFault::TooLong { most_kib: MOST_BYTES >> 10 });
    }
    let (key, value) = code.split_once(['=', ':']).ok_or(SettingFault::NotAPair)?;
    let value = value.trim().trim_end_matches([',', ';', '.']);
    Ok(Some(Pair {
        key: unquoted(key).to_lowercase().replace(['-', ' '], "_"),
        value: value.parse().ok().or_else(|| loose_value(value)),
        comment: lines.last().map_or("", |line| split_comment(line).1).to_owned(),
    }))
}

/// Cuts a line before the space and the `#` that stand outside quotes.
fn split_comment(line: &str) -> (&str, &str) {
    let (mut open, mut previous, mut is_escaped) = (None, ' ', false);
    for (at, symbol) in line.char_indices() {
        match open {
            None if symbol == '#' => return line.split_at(line[..at].trim_end().len()),
            // After a letter it is an apostrophe.
            None if QUOTES.contains(&symbol) && !previous.is_alphanumeric() => open = Some(symbol),
            Some(quote) if closes(quote, symbol) && !is_escaped => open = None,
            _ => {}
        }
        is_escaped = open == Some('"') && symbol == '\\' && !is_escaped;
        previous = symbol;
    }
    (line, "")
}

/// A word processor's quotes come in pairs that differ.
fn closes(quote: char, symbol: char) -> bool {
    symbol == quote || !quote.is_ascii() && symbol != '\'' && QUOTES.contains(&symbol)
}

/// A text or a list of texts, with any quotes or none.
fn loose_value(text: &str) -> Option<Value> {
    let item = |text| {
        let word = unquoted(text);
        (!word.contains(['"', '„', '”', '“', '[', ']'])).then_some(word)
    };
    let list = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    match list.or(text.contains(',').then_some(text)) {
        Some(list) => {
            let items = list.trim_end().trim_end_matches(',').split(',').map(item);
            items.collect::<Option<Array>>().map(Value::from)
        }
        None => item(text).map(Value::from),
    }
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(QUOTES).trim()
}
