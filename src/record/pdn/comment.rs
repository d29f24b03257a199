//! The text of comments, and the commands that are embedded in it.

use std::time::Duration;

use crate::record::clocks::read_time;
use crate::record::fen::side_of;
use crate::record::printable::printable;
use crate::rules::Side;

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

/// The readings in a command such as `clk 0:05:00` or `clock w0:00:10 B0:00:03`. One without a
/// side is the mover's.
pub(super) fn readings(command: &str) -> impl Iterator<Item = (Option<Side>, Duration)> {
    let is_clock = is_clock(command);
    command.split_whitespace().skip(1).filter(move |_| is_clock).filter_map(|word| {
        let (side, time) = side_of(word).map_or((None, word), |(side, time)| (Some(side), time));
        Some((side, read_time(time)?))
    })
}

pub(super) fn is_clock(command: &str) -> bool {
    let name = command.split_whitespace().next().unwrap_or_default();
    name.eq_ignore_ascii_case("clk") || name.eq_ignore_ascii_case("clock")
}

/// Each stretch of text with the command before it.
fn pieces(comment: &str) -> impl Iterator<Item = (&str, &str)> {
    comment.split("[%").enumerate().map(|(index, piece)| match piece.split_once(']') {
        Some((command, text)) if index > 0 => (text, command),
        _ => (piece, ""),
    })
}
