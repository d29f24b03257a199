//! The cursor, which must leave the square's piece and highlight in sight.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tile::Floor;
use crate::ui::canvas::Canvas;
use crate::ui::skin::Charset;

const CORNERS: [char; 4] = ['▛', '▜', '▙', '▟'];

pub(in crate::ui) fn draw_cursor(canvas: &mut Canvas<'_>, place: Rect, floor: Floor) {
    let style = Style::new().fg(canvas.skin.palette.cursor);
    // A low square has no corners to spare, but its neighbours have an edge.
    let is_cramped = place.height <= 2 && floor != Floor::Light;
    let look = canvas.skin.look;
    if look.charset == Charset::Ascii || !look.has_colour() && place.height <= 2 {
        draw_brackets(canvas, place, is_cramped, style.bold());
    } else if look.has_colour() && (is_cramped || floor == Floor::Dark) {
        draw_outer_frame(canvas, place, floor, style);
    } else {
        draw_inner_corners(canvas, place, style);
    }
}

fn draw_brackets(canvas: &mut Canvas<'_>, place: Rect, is_cramped: bool, style: Style) {
    let outside = u16::from(is_cramped);
    let wider =
        Rect { x: place.x.saturating_sub(outside), width: place.width + 2 * outside, ..place };
    if canvas.skin.look.charset == Charset::Unicode && place.height > 1 {
        put_corners(canvas, wider, CORNERS, style);
    } else {
        put_corners(canvas, wider, ['[', ']', '[', ']'], style.reversed());
    }
}

/// The four neighbours of a dark square are always empty, so they have room for a whole frame.
fn draw_outer_frame(canvas: &mut Canvas<'_>, place: Rect, floor: Floor, style: Style) {
    for y in place.top()..place.bottom() {
        canvas.put(place.left().saturating_sub(1), y, '▐', style);
        canvas.put(place.right(), y, '▌', style);
    }
    if floor == Floor::Dark && place.height > 1 {
        for x in place.left()..place.right() {
            put_if_blank(canvas, x, place.top().wrapping_sub(1), '▂', style);
            put_if_blank(canvas, x, place.bottom(), '▆', style.reversed());
        }
    }
}

fn draw_inner_corners(canvas: &mut Canvas<'_>, place: Rect, style: Style) {
    let corners = if place.height > 1 { CORNERS } else { ['▌', '▐', '▌', '▐'] };
    put_corners(canvas, place, corners, style);
    if place.height >= 4 {
        for x in [place.left() + 1, place.right() - 2] {
            put_if_blank(canvas, x, place.top(), '▄', style.reversed());
            put_if_blank(canvas, x, place.bottom() - 1, '▄', style);
        }
    }
}

fn put_corners(canvas: &mut Canvas<'_>, place: Rect, glyphs: [char; 4], style: Style) {
    let (left, right, top, bottom) =
        (place.left(), place.right() - 1, place.top(), place.bottom() - 1);
    for ((x, y), glyph) in
        [(left, top), (right, top), (left, bottom), (right, bottom)].into_iter().zip(glyphs)
    {
        canvas.put(x, y, glyph, style);
    }
}

fn put_if_blank(canvas: &mut Canvas<'_>, x: u16, y: u16, glyph: char, style: Style) {
    if canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
        canvas.put(x, y, glyph, style);
    }
}
