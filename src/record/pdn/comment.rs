//! The text of comments, and the commands that are embedded in it.

use crate::record::printable::printable;

/// The words of a comment on one line, without its commands and safe to put between braces.
pub(super) fn words(comment: &str) -> String {
    let clean = printable(comment);
    let words = pieces(&clean).flat_map(|(text, _)| text.split_whitespace());
    let text = words.collect::<Vec<_>>().join(" ");
    // Inside a variation, a comment may have held nothing but a command.
    text.replace(" { }", "").replace('{', "(").replace('}', ")")
}

/// What stands between each `[%` and its `]`.
pub(super) fn commands(comment: &str) -> impl Iterator<Item = &str> {
    pieces(comment).map(|(_, command)| command).filter(|it| it.starts_with(char::is_alphabetic))
}

/// A command on one line, and safe to put between braces.
pub(super) fn clean_command(command: &str) -> String {
    printable(&command.replace(['{', '}', '['], ""))
}

/// Each stretch of text with the command before it.
fn pieces(comment: &str) -> impl Iterator<Item = (&str, &str)> {
    comment.split("[%").enumerate().map(|(index, piece)| match piece.split_once(']') {
        Some((command, text)) if index > 0 => (text, command),
        _ => (piece, ""),
    })
}
