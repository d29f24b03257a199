//! Sprites drawn over the background that is already there.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::{Color, Modifier, Style};

use super::canvas::{Canvas, middle};
use super::skin::{Sprite, SpriteCell};

/// Draws in the middle of `place`. `inks` are the body, hollow, shade and eye.
pub(super) fn draw(canvas: &mut Canvas<'_>, sprite: &Sprite, place: Rect, inks: [Color; 4]) {
    let ((x, y), size) = (middle(place), sprite.size());
    for (row, y) in sprite.rows.iter().zip(y - size.height / 2..) {
        for (&cell, x) in row.iter().zip(x - size.width / 2..) {
            draw_cell(canvas, (x, y), cell, inks);
        }
    }
}

/// Draws the sprite with this name in one colour, as large as fits `place`.
pub(super) fn draw_mark(canvas: &mut Canvas<'_>, name: &str, place: Rect, ink: Color) {
    if let Some(sprite) = canvas.skin.art.named(name, place.as_size()) {
        draw(canvas, sprite, place, [ink; 4]);
    }
}

/// Covers `area` and `overhang` cells around it, by repeating the sprite's middle row and column.
/// Where the art is in blocks, a letter or a mark that lies under the sprite stays readable.
pub(super) fn stretch(
    canvas: &mut Canvas<'_>,
    sprite: &Sprite,
    area: Rect,
    overhang: u16,
    ink: Color,
) {
    let source = |index: u16, length: u16, sprite_length: u16| {
        let (from_end, half) = (length - 1 - index, sprite_length / 2);
        usize::from(if index <= from_end {
            index.min(half)
        } else {
            sprite_length - 1 - from_end.min(half)
        })
    };
    let size = Size::new(area.width + 2 * overhang, area.height + 2 * overhang);
    for offset in Rect::new(0, 0, size.width, size.height).positions() {
        let row = &sprite.rows[source(offset.y, size.height, sprite.size().height)];
        let mut cell = row[source(offset.x, size.width, sprite.size().width)];
        // What overhangs the top or the left of the screen wraps to a cell that does not exist.
        let [x, y] = [area.x + offset.x, area.y + offset.y].map(|it| it.wrapping_sub(overhang));
        let under = canvas.buffer.cell((x, y)).and_then(|it| it.symbol().chars().next());
        if let Some(glyph) = under.filter(|&it| it.is_ascii_graphic() || it == '×')
            && canvas.skin.look.has_blocks()
            && !cell.is_transparent()
        {
            cell = SpriteCell { glyph, ink: 'k', paper: 'b' };
        }
        draw_cell(canvas, (x, y), cell, [ink; 4]);
    }
}

fn draw_cell(canvas: &mut Canvas<'_>, (x, y): (u16, u16), cell: SpriteCell, inks: [Color; 4]) {
    if cell.is_transparent() {
        return;
    }
    let ([body, hollow, shade, eye], skin) = (inks, canvas.skin);
    let [ink, paper] = [cell.ink, cell.paper].map(|paint| match paint {
        'b' => body,
        'h' => hollow,
        's' => shade,
        'e' => eye,
        'g' => skin.palette.gold,
        'o' => skin.palette.orange,
        'k' => skin.palette.black,
        'w' => skin.palette.white,
        _ => canvas.ground(x, y),
    });
    let modifier = match cell.paper {
        _ if skin.look.has_blocks() => Modifier::empty(),
        // Letters and lines are too thin unless they are bold.
        '.' => Modifier::BOLD,
        _ if skin.look.has_colour() => Modifier::BOLD,
        _ => Modifier::REVERSED,
    };
    canvas.put(x, y, cell.glyph, Style::reset().fg(ink).bg(paper).add_modifier(modifier));
}
