//! A menu in a box, such as the options or a rematch's terms.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;

use super::lead_chart;
use crate::app::MenuPage;
use crate::ui::canvas::{Canvas, centred, padded, row, split_bottom, split_top, wrapped};
use crate::ui::menu;

/// Room for a label and a value that both hold a name.
const WIDTH: u16 = 66;

pub(super) fn draw(canvas: &mut Canvas<'_>, page: &MenuPage, area: Rect) -> Rect {
    let columns = WIDTH.min(area.width).saturating_sub(4);
    let lines = page.heading.iter().enumerate();
    let lines: Vec<_> = lines
        .flat_map(|(index, text)| wrapped(text, columns).into_iter().map(move |it| (index, it)))
        .collect();
    let heading_height = if lines.is_empty() { 0 } else { lines.len() as u16 + 2 };
    let height = heading_height + menu::height(&page.menu) + 4;
    let has_room = height + lead_chart::HEIGHT <= area.height;
    let chart = page.chart.as_deref().filter(|it| has_room && lead_chart::is_worth_drawing(it));
    let chart_height = chart.map_or(0, |_| lead_chart::HEIGHT);
    // The message gives up a row if the menu then needs no second page.
    let message_rows = if page.menu.rows().count() + 3 == area.height.into() { 1 } else { 2 };
    let (place, message) =
        split_bottom(centred(area, Size::new(WIDTH, height + chart_height)), message_rows);
    let inside = canvas.frame(place, page.title, canvas.skin.muted());
    let (inside, below) = split_bottom(inside, chart_height);
    if let Some(pair) = chart {
        lead_chart::draw(canvas, pair, padded(below, 1));
    }

    // In a low window the heading loses its blank rows, and then its last lines.
    let spare = inside.height.saturating_sub(page.menu.rows().count() as u16);
    let (heading, rows) = split_top(inside, heading_height.min(spare));
    let first_row = u16::from(heading.height == heading_height);
    for ((part, line), index) in lines.iter().zip(0..) {
        let style = if *part == 0 { canvas.skin.accent() } else { Style::new() };
        canvas.text(padded(row(heading, first_row + index), 1), line, style, Alignment::Center);
    }
    menu::draw(canvas, &page.menu, rows);
    message
}
