//! The counting-out rhyme.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;

use crate::text::lots;
use crate::ui::canvas::{Canvas, centred, row, wrapped};

/// As many of the rhyme's closing lines as there is room for.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let verse = |count: usize| -> Vec<String> {
        let lines = lots::RHYME.iter().skip(lots::RHYME.len() - count);
        lines.flat_map(|line| wrapped(line.of(canvas.lang), area.width)).collect()
    };
    let fitting = [8, 4, 2, 1].map(verse).into_iter().find(|it| it.len() <= area.height.into());
    let lines = fitting.unwrap_or_default();
    let place = centred(area, Size::new(area.width, lines.len() as u16));
    for (line, index) in lines.iter().zip(0..) {
        canvas.text(row(place, index), line, Style::new().italic(), Alignment::Center);
    }
}
