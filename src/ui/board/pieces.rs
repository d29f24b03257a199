//! Pieces away from the board: a portrait, a tray of captures, and the winner's celebration.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::{Color, Style};

use super::{pixels, tile};
use crate::rules::Piece;
use crate::ui::canvas::{Canvas, bold, centred};
use crate::ui::pixels::{Bounds, Picture};
use crate::ui::skin::{Palette, Pixels};

/// The room for a captured piece in a tray.
const CAPTURED: Size = Size::new(5, 2);
/// The columns by which each row of pieces is offset from the one above, so that none touch.
const STAGGER: u16 = 2;

/// Confetti to the right of the winner, which is mirrored to the left: how far out and how far down
/// in percent, its size in percent of the height, its figure, and its glyph.
const CONFETTI: [(i32, i32, i32, &str, char); 7] = [
    (14, 20, 30, "star", '*'),
    (22, 76, 22, "streamer", '~'),
    (38, 46, 10, "disc", '•'),
    (54, 18, 20, "streamer", '~'),
    (62, 74, 26, "star", '*'),
    (80, 42, 18, "star", '+'),
    (90, 84, 8, "disc", '•'),
];

/// One piece on a dark square, as large as fits.
pub(in crate::ui) fn draw_portrait(canvas: &mut Canvas<'_>, piece: Piece, area: Rect) {
    match canvas.pixels() {
        Some(pixels) => {
            canvas.show(row_in_pixels(pixels, piece, 1, area), canvas.skin.palette.dark)
        }
        None => tile::Tile::of_piece(piece).draw(canvas, area),
    }
}

/// So many of a piece on the colour of a dark square, on shelves that fill from the top.
pub(in crate::ui) fn draw_tray(canvas: &mut Canvas<'_>, piece: Piece, count: u16, area: Rect) {
    let shelves = area.height / CAPTURED.height;
    let per_shelf =
        (area.width.saturating_sub(STAGGER) / CAPTURED.width).max(count.div_ceil(shelves.max(1)));
    for shelf in 0..shelves {
        let place = Rect { y: area.y + shelf * CAPTURED.height, height: CAPTURED.height, ..area };
        let count = count.saturating_sub(shelf * per_shelf).min(per_shelf);
        draw_shelf(canvas, piece, count, place, shelf % 2 * STAGGER);
    }
}

/// In cells, pieces that do not fit side by side are drawn small, in a zigzag.
fn draw_shelf(canvas: &mut Canvas<'_>, piece: Piece, count: u16, area: Rect, indent: u16) {
    let dark = canvas.skin.palette.dark;
    if let Some(pixels) = canvas.pixels() {
        return canvas.show(row_in_pixels(pixels, piece, count, area), dark);
    }
    canvas.fill(area, ' ', Style::new().bg(dark));
    let width = CAPTURED.width;
    let places = (0..count).map(|index| match indent + count * width <= area.width {
        true => Rect { x: area.x + indent + index * width, width, ..area },
        false => Rect::new(area.x + STAGGER * index, area.y + index % 2, 4, 1),
    });
    for place in places.filter(|place| place.right() <= area.right()) {
        tile::draw_piece(canvas, piece, place);
    }
}

/// The pieces overlap if they must.
fn row_in_pixels(pixels: &Pixels, piece: Piece, count: u16, area: Rect) -> Picture {
    let mut picture = Picture::new(area, pixels.cell_size, pixels.palette.dark);
    let bounds = picture.bounds(area);
    let room = bounds.grown(-bounds.height / 30);
    let (side, gaps) = (room.height.min(room.width), i32::from(count) - 1);
    let step = side.min((room.width - side - side / 5) / gaps.max(1));
    let x = room.x + (room.width - side).min(side / 5) / 2;
    for index in 0..=gaps {
        let place = Bounds { x: x + index * step, width: side, ..room };
        pixels::draw_piece(&mut picture, &pixels.palette, piece, place, 0);
    }
    picture
}

/// The winner's piece, or both after a draw, amid confetti on the colour of the frame.
pub(in crate::ui) fn draw_celebration(canvas: &mut Canvas<'_>, pieces: &[Piece], area: Rect) {
    let palette = &canvas.skin.palette;
    let each = 2 * area.height + 1;
    let stage = centred(area, Size::new(each * pieces.len() as u16, area.height));
    let places = pieces.iter().zip(0..).map(|(&piece, index)| {
        (piece, Rect { x: stage.x + index * each, width: each, ..stage }.intersection(area))
    });
    let Some(pixels) = canvas.pixels() else {
        places.for_each(|(piece, place)| draw_portrait(canvas, piece, place));
        let [area, stage] = [area, stage].map(|it| Bounds::of(it, Size::new(1, 1)));
        for ((x, y), index, colour) in confetti(area, stage, palette) {
            canvas.put(x as u16, y as u16, CONFETTI[index].4, bold(colour));
        }
        return;
    };

    let mut picture = Picture::new(area, pixels.cell_size, pixels.palette.frame);
    let whole = picture.bounds(area);
    for (middle, index, colour) in confetti(whole, picture.bounds(stage), &pixels.palette) {
        let (_, _, size, figure, _) = CONFETTI[index];
        let place = Bounds::around(middle, whole.height * size / 100);
        picture.figure(figure, place, [colour.into(); 4]);
    }
    for (piece, place) in places {
        let disc = picture.bounds(place).grown(-whole.height / 30);
        picture.figure("disc", disc, [pixels.palette.gold.into(); 4]);
        picture.figure("disc", disc.grown(-whole.height / 25), [pixels.palette.dark.into(); 4]);
        pixels::draw_piece(&mut picture, &pixels.palette, piece, disc.grown(-whole.height / 9), 0);
    }
    canvas.show(picture, palette.frame);
}

/// The position, index in `CONFETTI` and colour of each piece of confetti on either side of `stage`.
fn confetti(area: Bounds, stage: Bounds, palette: &Palette) -> Vec<((i32, i32), usize, Color)> {
    let colours = [palette.gold, palette.landing, palette.white, palette.orange, palette.line];
    let room = stage.x - area.x - area.height / 12;
    let places = CONFETTI.iter().enumerate().flat_map(|(index, &(out, down, ..))| {
        let (out, y) = (room * out / 100, area.y + area.height * down / 100);
        [stage.x - 1 - out, stage.x + stage.width + out].map(|x| ((x, y), index))
    });
    let places = places.filter(|_| room > 0 && area.height > 0).zip(colours.into_iter().cycle());
    places.map(|((place, index), colour)| (place, index, colour)).collect()
}
