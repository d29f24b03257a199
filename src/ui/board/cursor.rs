//! The cursor in cells, which must leave the square's piece and highlight in sight.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::Floor;
use crate::ui::canvas::Canvas;

pub(in crate::ui) fn draw_cursor(canvas: &mut Canvas<'_>, place: Rect, floor: Floor) {
    let look = canvas.skin.look;
    // A low square has no corners to spare, but its neighbours have an edge.
    let is_cramped = place.height <= 2 && floor != Floor::Light;
    if !look.has_blocks() {
        return draw_corners(canvas, place, is_cramped);
    }
    // The four neighbours of a dark square are always empty, so they have room for a whole frame.
    let is_outside = floor == Floor::Dark || floor.is_point() && place.width <= 3;
    draw_sides(canvas, widened(place, is_outside));
    if place.height == 1 {
        return;
    }
    let (top, bottom) = (place.top(), place.bottom() - 1);
    let is_free = |y| (place.left()..place.right()).all(|x| is_bare(canvas, x, y));
    let has_room_inside = floor == Floor::Light
        || floor.is_point() && place.height > 2 && is_free(top) && is_free(bottom);
    let (upper, lower) =
        if has_room_inside { (top, bottom) } else { (place.bottom(), top.wrapping_sub(1)) };
    let style = Style::new().fg(canvas.skin.palette.cursor);
    for x in place.left()..place.right() {
        if is_bare(canvas, x, lower) {
            canvas.put(x, lower, '▄', style);
        }
        if is_bare(canvas, x, upper) {
            canvas.put_upper_half(x, upper, canvas.skin.palette.cursor);
        }
    }
}

/// A mark on the square's edge stays, on the cursor's colour.
fn draw_sides(canvas: &mut Canvas<'_>, place: Rect) {
    let palette = &canvas.skin.palette;
    let style = Style::new().fg(palette.black).bg(palette.cursor);
    for y in place.top()..place.bottom() {
        for x in [place.left(), place.right() - 1] {
            let mark = glyph(canvas, x, y).filter(|&it| it.is_ascii() || it == '×');
            canvas.put(x, y, mark.unwrap_or(' '), style);
        }
    }
}

fn draw_corners(canvas: &mut Canvas<'_>, place: Rect, is_cramped: bool) {
    let style = Style::new().fg(canvas.skin.palette.cursor).bold();
    let (glyphs, style) = if canvas.skin.look.has_lines() && place.height > 1 {
        (['▛', '▜', '▙', '▟'], style)
    } else {
        (['[', ']', '[', ']'], style.reversed())
    };
    let place = widened(place, is_cramped);
    let (left, right, top, bottom) =
        (place.left(), place.right() - 1, place.top(), place.bottom() - 1);
    for ((x, y), glyph) in
        [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().zip(glyphs)
    {
        canvas.put(x, y, glyph, style);
    }
}

fn widened(place: Rect, is_wider: bool) -> Rect {
    let by = u16::from(is_wider);
    Rect { x: place.x.saturating_sub(by), width: place.width + 2 * by, ..place }
}

fn glyph(canvas: &Canvas<'_>, x: u16, y: u16) -> Option<char> {
    canvas.buffer.cell((x, y))?.symbol().chars().next()
}

/// Whether the cell belongs to the board, and shows no more than a line of the cross.
fn is_bare(canvas: &Canvas<'_>, x: u16, y: u16) -> bool {
    let is_on_board = canvas.ground(x, y) != ratatui::style::Color::Reset;
    is_on_board && matches!(glyph(canvas, x, y), Some(' ' | '│'))
}
