//! Text that must fit a width.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// The text, or as much of it as fits so many columns with an ellipsis.
pub(crate) fn shortened(text: &str, columns: usize) -> String {
    if text.unicode_truncate(columns).0.len() == text.len() {
        return text.to_owned();
    }
    let ellipsis = if columns > 0 { "…" } else { "" };
    format!("{}{ellipsis}", text.unicode_truncate(columns.saturating_sub(1)).0.trim_end())
}

/// In columns.
pub(crate) fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

pub(crate) fn wrapped(text: &str, columns: u16) -> Vec<String> {
    // A move has a hyphen in it, and must not be broken there.
    let options = textwrap::Options::new(columns.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
