//! Laying text and pictures out as lines.

use ratatui::text::Line;

use crate::ui::canvas::wrapped;

pub(super) fn paragraph(text: &str, columns: u16) -> Vec<Line<'static>> {
    wrapped(text, columns).into_iter().map(Line::from).collect()
}

/// Two columns of lines, with the second starting so many columns in.
pub(super) fn side_by_side(
    left: Vec<Line<'static>>,
    right: Vec<Line<'static>>,
    indent: u16,
) -> Vec<Line<'static>> {
    let rows = left.len().max(right.len());
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let join = |_| {
        let mut line = left.next().unwrap_or_default();
        line.push_span(" ".repeat(usize::from(indent).saturating_sub(line.width())));
        line.extend(right.next().unwrap_or_default());
        line
    };
    (0..rows).map(join).collect()
}
