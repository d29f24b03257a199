//! A scene in cells.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::grid::{ARMS, Grid};
use super::tile::{Floor, Tile};
use crate::app::{Arrow, ArrowKind, Highlight, Scene};
use crate::rules::Square;
use crate::ui::canvas::{Canvas, bold, middle};
use crate::ui::game_style::{GameStyle, Surface};
use crate::ui::sprite;

pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    canvas.fill(frame, ' ', canvas.skin.plaque());
    let is_cross = GameStyle::of(scene.rules).surface == Surface::Cross;
    if is_cross {
        draw_cross(canvas, scene, frame, grid);
    }
    for (square, place) in grid.squares() {
        Tile::of(scene, square).draw(canvas, place);
        if is_cross {
            draw_diagonals(canvas, scene, grid, square, place);
        }
    }
    scene.arrows().iter().for_each(|&arrow| draw_arrow(canvas, scene, grid, arrow));
    if grid.has_labels_in(frame) {
        draw_labels(canvas, scene, frame, grid);
    }
    if let Some(square) = scene.cursor
        && let Some(place) = grid.place(square)
    {
        Tile::of(scene, square).draw_cursor(canvas, place);
    }
}

/// Draws the ground under the points, and trims its corners and top edge if the art can.
fn draw_cross(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    let skin = canvas.skin;
    for (_, place) in grid.squares().filter(|&(it, _)| Floor::of(scene, it).is_point()) {
        canvas.fill(place, ' ', Style::new().bg(skin.palette.dark));
    }
    let arms = ARMS.map(|[from, to]| Some(grid.place(from)?.union(grid.place(to)?)));
    for arm in arms.into_iter().flatten().filter(|_| grid.has_labels_in(frame)) {
        let name = if arm.y == frame.y { "top-arm" } else { "arm" };
        if let Some(trim) = skin.art.named(name, grid.square) {
            sprite::stretch(canvas, trim, arm, 0, skin.palette.frame);
        }
    }
    // A piece needs all the rows of its point, so the top edge is not trimmed above it.
    let is_on_top = |&(it, at): &(Square, Rect)| at.y == frame.y && scene.piece(it).is_some();
    for (_, place) in grid.squares().filter(is_on_top) {
        canvas.fill(place, ' ', Style::new().bg(skin.palette.dark));
    }
}

/// Draws the diagonal lines of one point out to its corners, in the cells that are still blank.
fn draw_diagonals(canvas: &mut Canvas<'_>, scene: &Scene, grid: &Grid, point: Square, place: Rect) {
    let (neighbours, tile) = (scene.rules.diagonal_neighbours(point), Tile::of(scene, point));
    let (x, y) = middle(place);
    // A single row has no room for them, so a star marks each point at which they cross.
    if place.height == 1 && neighbours.len() == 4 && canvas.symbol(x, y) == "┼" {
        tile.put_line(canvas, x, y, '*');
    }
    for neighbour in neighbours {
        let (from, to) = (grid.offset(point), grid.offset(neighbour));
        let (is_right, is_down) = (to.0 > from.0, to.1 > from.1);
        let rows = if is_down { place.bottom() - 1 - y } else { y - place.top() };
        // Beside a piece there is room only in the corner.
        for row in (1..=rows).filter(|&row| tile.piece.is_none() || row == rows) {
            let along = (2 * row * place.width + place.height) / (2 * place.height);
            let reach = if tile.piece.is_some() { place.width / 2 } else { along };
            let column = if is_right { x + reach } else { x - reach };
            let line = if is_down { y + row } else { y - row };
            if canvas.symbol(column, line) == " " {
                tile.put_line(canvas, column, line, if is_right == is_down { '╲' } else { '╱' });
            }
        }
    }
}

/// Draws an arrow on whichever end of its hop is empty. A route is shown by its landings instead.
fn draw_arrow(canvas: &mut Canvas<'_>, scene: &Scene, grid: &Grid, arrow: Arrow) {
    const SPRITES: [[&str; 3]; 3] =
        [["up-left", "up", "up-right"], ["left", "", "right"], ["down-left", "down", "down-right"]];
    let palette = &canvas.skin.palette;
    let (square, highlight, ink) = match arrow.kind {
        ArrowKind::LastMove => (arrow.from, Highlight::LastMove, palette.last_arrow),
        ArrowKind::Hint => (arrow.to, Highlight::Hint, palette.hint_arrow),
        ArrowKind::Route => return,
    };
    let is_clear =
        scene.piece(square).is_none() && scene.highlight(square).is_none_or(|it| it == highlight);
    if let Some(place) = grid.place(square).filter(|_| is_clear) {
        let (from, to) = (grid.offset(arrow.from), grid.offset(arrow.to));
        let [column, row] = [to.0 - from.0, to.1 - from.1].map(|it| (it.signum() + 1) as usize);
        sprite::draw_mark(canvas, SPRITES[row][column], place, ink);
    }
}

/// The cursor's file and rank are lit.
fn draw_labels(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    let (area, palette) = (grid.area(), &canvas.skin.palette);
    let style = |is_lit| if is_lit { bold(palette.white) } else { Style::new() };
    for (square, place) in grid.squares() {
        let (x, y) = middle(place);
        if place.x == area.x {
            let is_lit = scene.cursor.is_some_and(|it| it.rank() == square.rank());
            let column = area.x.saturating_sub(2).max(frame.x);
            canvas.put(column, y, char::from(b'1' + square.rank()), style(is_lit));
        }
        if place.bottom() == area.bottom() {
            let is_lit = scene.cursor.is_some_and(|it| it.file() == square.file());
            canvas.put(x, area.bottom(), char::from(b'a' + square.file()), style(is_lit));
        }
    }
}
