//! The rows of a menu, a page at a time where they do not all fit.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;

use super::canvas::{Canvas, centred, padded, row, split_left, width};
use crate::app::{Key, MenuView, RowView, Target, Way};
use crate::text::{menus, shortened};

pub(super) const WIDTH: u16 = 42;

/// The height with a blank row between the groups.
pub(super) fn height(menu: &MenuView) -> u16 {
    let groups = menu.groups.iter().filter(|group| !group.is_empty()).count();
    (menu.rows().count() + groups).saturating_sub(1) as u16
}

/// It stands in place of the panel, and is no wider than it must be, to leave the board in sight.
pub(super) fn draw_popup(canvas: &mut Canvas<'_>, menu: &MenuView, area: Rect) {
    let needed = |row: &RowView| {
        width(&label(row))
            + 4
            + row.value.as_deref().map_or(0, |it| width(it).saturating_add(5).min(WIDTH))
    };
    let panel = canvas.panel;
    let columns = menu.rows().map(needed).max().unwrap_or(0).min(WIDTH) + 2;
    let place = centred(area, Size::new(columns.max(panel.width), height(menu) + 2));
    let place = Rect { x: panel.right().saturating_sub(place.width), ..place };
    let title = menu.parent.as_deref().unwrap_or(menus::MENU.of(canvas.lang));
    canvas.fill(panel, ' ', Style::new());
    let inside = canvas.frame(place, title, canvas.skin.accent());
    canvas.target(place, Target::Inside);
    draw(canvas, menu, inside);
}

pub(super) fn draw(canvas: &mut Canvas<'_>, menu: &MenuView, area: Rect) {
    let is_spaced = height(menu) <= area.height;
    let mut rows = Vec::new();
    for group in menu.groups.iter().filter(|group| !group.is_empty()) {
        rows.extend(group.iter().map(Some).chain(is_spaced.then_some(None)));
    }
    let selected =
        rows.iter().position(|row| row.is_some_and(|row| Some(row.index) == menu.selected));
    let is_paged = !is_spaced && rows.len() > area.height.into();
    let per_page = usize::from(area.height.saturating_sub(is_paged.into()).max(1));
    let page = selected.unwrap_or(0) / per_page;

    for (entry, index) in rows.iter().skip(page * per_page).take(per_page).zip(0..) {
        if let Some(entry) = entry {
            draw_row(canvas, entry, Some(entry.index) == menu.selected, row(area, index));
        }
    }
    if is_paged {
        let (pages, place) = (rows.len().div_ceil(per_page), row(area, per_page as u16));
        let text = format!("↓ {}", menus::so_many_of(page + 1, pages, canvas.lang));
        canvas.text(place, &text, canvas.skin.muted(), Alignment::Center);
        canvas
            .target(place, Target::Key(if page + 1 == pages { Key::Home } else { Key::PageDown }));
    }
}

fn draw_row(canvas: &mut Canvas<'_>, entry: &RowView, is_selected: bool, area: Rect) {
    let style = if is_selected { canvas.skin.chip() } else { Style::new() };
    canvas.fill(area, ' ', style);
    canvas.target(area, Target::Row(entry.index, Way::On));
    let inside = padded(area, 1);
    let label = format!("{} {}", if is_selected { '►' } else { ' ' }, label(entry));
    canvas.text(inside, &label, style, Alignment::Left);

    let Some(value) = &entry.value else { return };
    let beside = split_left(inside, width(&label) + 1).1;
    let arrows = if entry.is_choice { 4 } else { 2 };
    // The line of explanation says it better than half a value would.
    if !entry.is_choice && !entry.about.is_empty() && width(value) + arrows > beside.width {
        return;
    }
    let value = shortened(value, beside.width.saturating_sub(arrows).into());
    let text = if entry.is_choice { format!("‹ {value} ›") } else { format!("{value}  ") };
    let look = if is_selected { style } else { canvas.skin.accent() };
    canvas.text(beside, &text, look, Alignment::Right);
    let arrow = Rect { x: beside.right().saturating_sub(width(&text)), width: 2, ..beside };
    if entry.is_choice {
        canvas.target(arrow, Target::Row(entry.index, Way::Back));
    }
}

fn label(row: &RowView) -> String {
    let tick = row.is_ticked.map_or("", |is_ticked| if is_ticked { "[x] " } else { "[ ] " });
    format!("{tick}{}", row.label)
}
