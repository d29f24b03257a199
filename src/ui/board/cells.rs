//! A scene in cells.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::grid::{ARMS, Grid};
use super::tile::{Floor, Tile};
use crate::app::{Arrow, ArrowKind, Highlight, Scene};
use crate::ui::canvas::{Canvas, bold, middle};
use crate::ui::game_style::{GameStyle, Surface};
use crate::ui::sprite;

pub(super) fn draw(canvas: &mut Canvas<'_>, scene: &Scene, frame: Rect, grid: &Grid) {
    let palette = &canvas.skin.palette;
    canvas.fill(frame, ' ', Style::new().fg(palette.label).bg(palette.frame));
    if GameStyle::of(scene.rules).surface == Surface::Cross {
        draw_cross(canvas, scene, frame, grid);
    }
    for (square, place) in grid.squares() {
        Tile::of(scene, square).draw(canvas, place);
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
    for (_, place) in
        grid.squares().filter(|&(it, at)| at.y == frame.y && scene.piece(it).is_some())
    {
        canvas.fill(place, ' ', Style::new().bg(skin.palette.dark));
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
