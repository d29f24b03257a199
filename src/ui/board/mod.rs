//! A scene drawn as a board: in pixels where the terminal shows them, and otherwise in cells.

mod cells;
mod cursor;
mod grid;
mod marks;
mod pieces;
mod pixels;
mod tile;

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

pub(super) use cursor::draw_cursor;
pub(super) use grid::{Grid, square_sizes};
pub(super) use pieces::{draw_celebration, draw_portrait, draw_row_of};
pub(super) use tile::{Floor, Tile};

use super::canvas::Canvas;
use crate::app::{Scene, Target};
use crate::rules::Square;

/// `frame` is the whole board, of which `grid` is the squares. A frame that reaches beyond the grid
/// to the left and below gets labels.
pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    draw_picture(canvas, scene, frame, grid);
    for (square, place) in grid.squares().filter(|&(it, _)| Floor::of(scene, it) != Floor::Off) {
        canvas.target(place, Target::Square(square));
    }
}

/// The same as `draw`, but its squares cannot be clicked.
pub(super) fn draw_picture(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    match canvas.pixels() {
        Some(pixels) => {
            canvas.show(pixels::board(pixels, scene, frame, grid), canvas.skin.palette.frame);
        }
        None => cells::draw(canvas, scene, frame, grid),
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
    canvas.picture(grid.area().as_size(), |canvas| cells::draw(canvas, scene, grid.area(), &grid))
}
