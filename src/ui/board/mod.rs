//! The board: its squares, its frame with the labels, and the cursor.

mod cursor;
mod grid;
mod tile;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

pub(super) use cursor::draw_cursor;
pub(super) use grid::{Grid, square_sizes};
pub(super) use tile::{Floor, Tile};

use super::canvas::Canvas;
use crate::app::{Scene, Target};
use crate::rules::Square;

/// `frame` is the whole board, of which `grid` is the squares.
pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    let palette = &canvas.skin.palette;
    let label = Style::new().fg(palette.label).bg(palette.frame);
    canvas.fill(frame, ' ', label);
    let area = grid.area();
    for (square, place) in grid.squares() {
        let tile = Tile::of(scene, square);
        tile.draw(canvas, place);
        if tile.floor != Floor::Off {
            canvas.target(place, Target::Square(square));
        }
        if place.x == area.x {
            let rank = char::from(b'1' + square.rank());
            canvas.put(area.x.saturating_sub(2), place.y + place.height / 2, rank, label);
        }
        if place.bottom() == area.bottom() {
            canvas.put(
                place.x + place.width / 2,
                area.bottom(),
                char::from(b'a' + square.file()),
                label,
            );
        }
    }
    if let Some((square, place)) = grid.squares().find(|&(square, _)| Some(square) == scene.cursor)
    {
        draw_cursor(canvas, place, Tile::of(scene, square).floor);
    }
}

/// The part of a board between two corners, without a frame.
pub(super) fn diagram(
    canvas: &Canvas<'_>,
    scene: &Scene,
    corners: (Square, Square),
    square: Size,
) -> Vec<Line<'static>> {
    let grid = Grid::part(corners, square);
    canvas.picture(grid.area().as_size(), |canvas| {
        for (square, place) in grid.squares() {
            Tile::of(scene, square).draw(canvas, place);
        }
    })
}
