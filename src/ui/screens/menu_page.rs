//! A menu in a box, such as the options or a rematch's terms.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;

use crate::app::MenuPage;
use crate::ui::canvas::{Canvas, centred, padded, row, split_bottom, split_top};
use crate::ui::menu;

/// Room for a label and a value that both hold a name.
const WIDTH: u16 = 58;

pub(super) fn draw(canvas: &mut Canvas<'_>, page: &MenuPage, area: Rect) -> Rect {
    let heading_height = if page.heading.is_empty() { 0 } else { page.heading.len() as u16 + 2 };
    let height = heading_height + menu::height(&page.menu) + 4;
    let (body, message) = split_bottom(centred(area, Size::new(76, height)), 2);
    let place = centred(body, Size::new(WIDTH, body.height));
    let inside = canvas.frame(place, page.title, canvas.skin.muted());

    // In a low window the heading loses its blank rows, and then its last lines.
    let spare = inside.height.saturating_sub(page.menu.rows().count() as u16);
    let (heading, rows) = split_top(inside, heading_height.min(spare));
    let first_row = u16::from(heading.height == heading_height);
    for (line, index) in page.heading.iter().zip(0..) {
        let style = if index == 0 { canvas.skin.accent() } else { Style::new() };
        canvas.text(padded(row(heading, first_row + index), 1), line, style, Alignment::Center);
    }
    menu::draw(canvas, &page.menu, rows);
    message
}
