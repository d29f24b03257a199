//! A scene drawn as a board: in pixels where the terminal shows them, and otherwise in cells.

mod cells;
mod grid;
mod pieces;
mod pixels;
mod tile;

use ratatui_core::layout::Rect;

pub(super) use grid::Grid;
pub(super) use pieces::{draw_celebration, draw_portrait, draw_tray};
pub(super) use pixels::{board as picture, draw_piece};
pub(super) use tile::{Floor, Tile};

use super::canvas::Canvas;
use crate::app::{Scene, Target};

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

/// A board without a frame, in a text that scrolls. `area` shows its rows from `scroll` on.
pub(super) fn draw_scrolled(
    canvas: &mut Canvas<'_>,
    scene: &Scene,
    grid: Grid,
    scroll: u16,
    area: Rect,
) {
    let rows = grid.area().height.saturating_sub(scroll).min(area.height);
    if let Some(pixels) = canvas.pixels().filter(|_| grid.area().width <= area.width) {
        let grid = grid.at(area.as_position());
        let picture = pixels::board(pixels, scene, grid.area(), &grid).scrolled(scroll, rows);
        return canvas.show(picture, canvas.skin.palette.frame);
    }
    canvas.clipped(grid.area().as_size(), scroll, area, |it| {
        cells::draw(it, scene, grid.area(), &grid)
    });
}
