//! Arrows and crosses in cells, as large as the square allows.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::{Color, Style};

use super::tile::{bold, middle};
use crate::app::ArrowKind;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::skin::Charset;

/// The side of a large mark, in half rows.
const SIDE: i32 = 5;

/// Marks the square of a piece that has been taken.
pub(super) fn draw_cross(canvas: &mut Canvas<'_>, place: Rect) {
    let ink = canvas.skin.palette.white;
    if has_room(canvas, place) && place.height > 3 {
        draw_dots(canvas, place, ink, |x, y| x.abs() == y.abs());
    } else {
        let (x, y) = middle(place);
        canvas.put(x, y, '×', bold(ink));
    }
}

/// An arrow on an empty square. Each part of `way` is -1, 0 or 1, and counts right and down.
pub(super) fn draw_arrow(canvas: &mut Canvas<'_>, place: Rect, way: (i32, i32), kind: ArrowKind) {
    let (right, down) = way;
    let palette = &canvas.skin.palette;
    let ink = if kind == ArrowKind::Hint { palette.hint_arrow } else { palette.last_arrow };
    if !has_room(canvas, place) {
        let (_, y) = middle(place);
        let text = small_arrow(way, canvas.skin.look.charset);
        let tag = centred(Rect { y, height: 1, ..place }, Size::new(3, 1));
        // From afar a filled tag looks like a man, so only a hint, which soon goes, has one.
        let is_filled = kind == ArrowKind::Hint && place.width > 3;
        let style = if is_filled { bold(ink).bg(palette.black).reversed() } else { bold(ink) };
        if is_filled {
            canvas.fill(tag, ' ', style);
        }
        canvas.text(tag, text, style, Alignment::Center);
    } else if right != 0 && down != 0 {
        draw_dots(canvas, place, ink, |x, y| {
            let (x, y) = (x * right, y * down);
            x == y || x.max(y) == 2 && x.min(y) >= -1
        });
    } else {
        draw_dots(canvas, place, ink, |x, y| {
            let (along, across) = (x * right + y * down, (x * down + y * right).abs());
            across == 0 || along >= 0 && along + across <= 2
        });
    }
}

const fn small_arrow(way: (i32, i32), charset: Charset) -> &'static str {
    match (way, charset) {
        ((0, ..0), _) => "▲",
        ((0, _), _) => "▼",
        ((..0, 0), _) => "◄",
        ((_, 0), _) => "►",
        ((..0, ..0), Charset::Unicode) => "↖",
        ((_, ..0), Charset::Unicode) => "↗",
        ((..0, _), Charset::Unicode) => "↙",
        (_, Charset::Unicode) => "↘",
        ((..0, ..0), _) => "←↑",
        ((_, ..0), _) => "↑→",
        ((..0, _), _) => "←↓",
        _ => "↓→",
    }
}

fn has_room(canvas: &Canvas<'_>, place: Rect) -> bool {
    canvas.skin.look.has_blocks() && place.height >= 3
}

/// Draws in half blocks. `is_set` is asked about each, with 0, 0 for the one in the middle.
fn draw_dots(canvas: &mut Canvas<'_>, place: Rect, ink: Color, is_set: impl Fn(i32, i32) -> bool) {
    let reach = SIDE / 2;
    let is_set = |x: i32, y: i32| x.abs().max(y.abs()) <= reach && is_set(x, y);
    for cell in place.positions() {
        let x = i32::from(cell.x) - i32::from(middle(place).0);
        let y = 2 * i32::from(cell.y - place.y) - i32::from(place.height);
        match (is_set(x, y), is_set(x, y + 1)) {
            (true, true) => canvas.put(cell.x, cell.y, '█', Style::new().fg(ink)),
            (true, false) => canvas.put(cell.x, cell.y, '▀', Style::new().fg(ink)),
            (false, true) => canvas.put(cell.x, cell.y, '▄', Style::new().fg(ink)),
            (false, false) if x.abs() <= reach => canvas.put(cell.x, cell.y, ' ', Style::new()),
            (false, false) => {}
        }
    }
}
