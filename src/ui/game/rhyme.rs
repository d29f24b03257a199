//! The counting-out rhyme.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::text::lots;
use crate::ui::canvas::{Canvas, wrapped};

/// As many of the rhyme's closing lines as there is room for.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let verse = |count: usize| -> Vec<String> {
        let lines = lots::RHYME.iter().skip(lots::RHYME.len() - count);
        lines.flat_map(|line| wrapped(line.of(canvas.lang), area.width)).collect()
    };
    let fitting = [8, 4, 2, 1].map(verse).into_iter().find(|it| it.len() <= area.height.into());
    canvas.centred_lines(area, &fitting.unwrap_or_default(), Style::new().italic());
}
