//! The cursor, which must leave the square's piece and highlight in sight.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::Floor;
use crate::ui::canvas::Canvas;
use crate::ui::skin::Charset;

pub(in crate::ui) fn draw_cursor(canvas: &mut Canvas<'_>, place: Rect, floor: Floor) {
    let look = canvas.skin.look;
    let style = Style::new().fg(canvas.skin.palette.cursor).bold();

    // A low square has no corners to spare, but its neighbours have an edge.
    let outside = u16::from(place.height <= 2 && floor != Floor::Light);
    let (left, right) = (place.left().saturating_sub(outside), place.right() - 1 + outside);
    let (top, bottom) = (place.top(), place.bottom() - 1);
    let [upper, lower] = match (look.charset, look.has_blocks(), place.height) {
        (Charset::Unicode, true, 3..) => [['▛', '▜'], ['▙', '▟']],
        (Charset::Unicode, true, _) if outside == 1 => [['▐', '▌']; 2],
        (Charset::Unicode, true, _) => [['▌', '▐']; 2],
        (Charset::Unicode, false, 2..) => [['┏', '┓'], ['┗', '┛']],
        _ => [['[', ']']; 2],
    };
    let corner = if upper[0] == '[' { style.reversed() } else { style };
    for (y, [opening, closing]) in [(top, upper), (bottom, lower)] {
        canvas.put(left, y, opening, corner);
        canvas.put(right, y, closing, corner);
    }

    if !look.has_blocks() {
        return;
    }
    let mut touch = |x: u16, y: u16, glyph, style| {
        if canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
            canvas.put(x, y, glyph, style);
        }
    };
    if place.height >= 4 {
        for x in [left + 1, right - 1] {
            touch(x, top, '▄', style.reversed());
            touch(x, bottom, '▄', style);
        }
    } else if place.height == 2 && floor == Floor::Dark {
        for x in place.left()..place.right() {
            touch(x, top.wrapping_sub(1), '▂', style);
            touch(x, bottom + 1, '▆', style.reversed());
        }
    }
}
