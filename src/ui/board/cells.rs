//! A scene in cells.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cursor::draw_cursor;
use super::grid::Grid;
use super::tile::{Floor, Tile};
use crate::app::{Arrow, ArrowKind, Highlight, Scene};
use crate::rules::Piece;
use crate::ui::canvas::{Canvas, bold, middle};
use crate::ui::game_style::{GameStyle, Surface};

pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    let palette = &canvas.skin.palette;
    canvas.fill(frame, ' ', Style::new().fg(palette.label).bg(palette.frame));
    let has_blocks = canvas.skin.look.has_blocks();
    // Among geese there is no room for a frame, so the cursor fills its point.
    let is_filled_by_cursor = |square| {
        let tile = Tile::of(scene, square);
        has_blocks && tile.piece == Some(Piece::Goose) && tile.tint(palette).is_none()
    };
    for (square, place) in grid.squares() {
        let tile = Tile::of(scene, square);
        if tile.floor.is_point() {
            canvas.fill(place, ' ', Style::new().bg(palette.dark));
        }
        tile.draw_floor(canvas, place);
        if scene.cursor == Some(square) && is_filled_by_cursor(square) {
            canvas.fill(place, ' ', Style::new().bg(palette.cursor));
        }
        tile.draw_contents(canvas, place);
    }
    scene.arrows().iter().for_each(|&arrow| draw_arrow(canvas, scene, grid, arrow));
    if grid.has_labels_in(frame) {
        draw_labels(canvas, scene, frame, grid);
    }
    if let Some(square) = scene.cursor.filter(|&it| !is_filled_by_cursor(it))
        && let Some(place) = grid.place(square)
    {
        draw_cursor(canvas, place, Floor::of(scene, square));
    }
    let is_cross = GameStyle::of(scene.rules).surface == Surface::Cross;
    let is_cramped = grid.has_labels_in(frame) && frame.y == grid.area().y;
    if is_cramped && is_cross && has_blocks && grid.square.height >= 3 {
        draw_top_margin(canvas, grid.area());
    }
}

/// Where the frame has no row above the cross, it takes half of the cross's first.
fn draw_top_margin(canvas: &mut Canvas<'_>, area: Rect) {
    let palette = &canvas.skin.palette;
    for x in area.left()..area.right() {
        let is_blank = canvas.buffer.cell((x, area.y)).is_some_and(|cell| cell.symbol() == " ");
        if is_blank && canvas.ground(x, area.y) == palette.dark {
            canvas.put(x, area.y, '▄', Style::new().fg(palette.dark).bg(palette.frame));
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
        canvas.mark(SPRITES[row][column], place, ink);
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
