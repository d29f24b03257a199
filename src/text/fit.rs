//! Text that must fit a width.

use unicode_truncate::UnicodeTruncateStr;

/// The text, or as much of it as fits so many columns with an ellipsis.
pub(crate) fn shortened(text: &str, columns: usize) -> String {
    if text.unicode_truncate(columns).0.len() == text.len() {
        return text.to_owned();
    }
    let ellipsis = if columns > 0 { "…" } else { "" };
    format!("{}{ellipsis}", text.unicode_truncate(columns.saturating_sub(1)).0.trim_end())
}
