//! The cursor, which must leave the square's piece and highlight in sight.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::tile::{Floor, Tile};
use crate::ui::canvas::Canvas;
use crate::ui::skin::Charset;

pub(in crate::ui) fn draw_cursor(canvas: &mut Canvas<'_>, place: Rect, tile: &Tile) {
    let (look, colour) = (canvas.skin.look, canvas.skin.palette.cursor);
    let is_on_cross = matches!(tile.floor, Floor::Point(_) | Floor::Centre);
    if look.has_blocks() && is_on_cross && place.height == 1 {
        // The pieces touch here, so there is room for nothing but a colour.
        return tile.draw_on(canvas, place, colour);
    }

    // A low square has no corners to spare, but its neighbours have an edge.
    let outside = u16::from(place.height <= 2 && tile.floor != Floor::Light);
    let (left, right) = (place.left().saturating_sub(outside), place.right() - 1 + outside);
    let [top, bottom] = match (look.charset, look.has_blocks(), place.height) {
        (Charset::Unicode, true, 3..) => [['▛', '▜'], ['▙', '▟']],
        (Charset::Unicode, true, _) if outside == 1 => [['▐', '▌']; 2],
        (Charset::Unicode, true, _) => [['▌', '▐']; 2],
        (Charset::Unicode, false, 2..) => [['┏', '┓'], ['┗', '┛']],
        _ => [['[', ']']; 2],
    };
    let style = Style::new().fg(colour).add_modifier(Modifier::BOLD);
    let style = if look.has_blocks() { style } else { style.add_modifier(Modifier::REVERSED) };
    for (y, [opening, closing]) in [(place.top(), top), (place.bottom() - 1, bottom)] {
        canvas.put(left, y, opening, style);
        canvas.put(right, y, closing, style);
    }
}
