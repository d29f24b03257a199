//! The main menu: the title, the two games in pictures, and a few rows for all else.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;

use crate::app::{ArrowKind, MenuView, RowView, Scene, Target, Way};
use crate::rules::{GameKind, Square, Variant};
use crate::text::{menus, panel};
use crate::ui::board::{self, Grid};
use crate::ui::canvas::{Canvas, centred, split_bottom, split_left, split_top, take_left, width};
use crate::ui::game_style::{GameStyle, Illustration};
use crate::ui::menu;
use crate::ui::pixels::{Bounds, Picture};
use crate::ui::skin::Pixels;
use crate::ui::sprite;

const TITLE: &str = "P L A N S Z A";
const LOGO_HEIGHT: u16 = 3;
/// The sizes of a square in the pictures, largest first.
const SQUARES: [Size; 3] = [Size::new(15, 7), Size::new(11, 5), Size::new(7, 3)];
/// The files and ranks that a picture shows.
const EXCERPT: Size = Size::new(5, 3);
const GUTTER: u16 = 2;
/// The title, the line below it, and the row of the game to resume. That row is kept when there is
/// no such game, so that nothing jumps.
const HEADING: u16 = LOGO_HEIGHT + 2;
const MESSAGE: u16 = 2;
/// Room for the two games side by side.
const LINE_WIDTH: u16 = 58;

/// The games are the menu's second group, in the order of [`GameKind::BOTH`].
const GAMES: usize = 1;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &MenuView, area: Rect) -> Rect {
    let [_resume, _games, below @ ..] = &view.groups[..] else { return area };
    let card = |square: Size| {
        Size::new(EXCERPT.width * square.width + 2, EXCERPT.height * square.height + 2)
    };
    let page = |square: Size| {
        let height = HEADING + card(square).height + 1 + below.len() as u16 + MESSAGE;
        Size::new(2 * card(square).width + GUTTER, height)
    };
    let fits =
        |&square: &Size| page(square).width <= area.width && page(square).height <= area.height;
    let Some(square) = SQUARES.into_iter().find(fits) else {
        return draw_without_pictures(canvas, view, area);
    };

    let Size { width, height } = page(square);
    let air = u16::from(area.height >= height + 3);
    let (body, message) = split_bottom(centred(area, Size::new(width, height + 3 * air)), MESSAGE);
    let (title, rest) = split_top(body, HEADING - 1 + air);
    let (first, rest) = split_top(split_top(rest, air).1, 1);
    let (cards, rest) = split_top(rest, card(square).height);
    draw_title(canvas, title);
    draw_lines(canvas, view, &view.groups[..GAMES], first);
    let (left, right) = split_left(cards, card(square).width);
    for (game, place) in games(view).zip([left, split_left(right, GUTTER).1]) {
        draw_card(canvas, view, game, place, square);
    }
    draw_lines(canvas, view, below, split_top(rest, 1).1);
    // A blank row keeps the message from looking like an entry of the menu.
    split_bottom(message, 1).1
}

/// The entries keep their arrangement, so that the arrow keys work as they do with pictures.
fn draw_without_pictures(canvas: &mut Canvas<'_>, view: &MenuView, area: Rect) -> Rect {
    let height = view.groups.len() as u16 + 3 + MESSAGE;
    let (body, message) = split_bottom(centred(area, Size::new(LINE_WIDTH, height)), MESSAGE);
    let (title, lines) = split_top(body, 2);
    canvas.text(title, TITLE, canvas.skin.accent(), Alignment::Center);
    draw_lines(canvas, view, &view.groups, lines);
    message
}

fn draw_title(canvas: &mut Canvas<'_>, area: Rect) {
    let palette = &canvas.skin.palette;
    let ground = canvas.skin.plaque();
    canvas.fill(area, ' ', ground);
    let (above, below) = split_bottom(area, 1);
    let name = split_bottom(above, LOGO_HEIGHT).1;
    canvas.text(below, menus::TAGLINE.of(canvas.lang), ground, Alignment::Center);
    match canvas.pixels() {
        Some(pixels) => canvas.show(logo_in_pixels(pixels, name), palette.frame),
        None => sprite::draw_mark(canvas, "logo", name, palette.white),
    }
}

fn logo_in_pixels(pixels: &Pixels, area: Rect) -> Picture {
    let mut picture = Picture::new(area, pixels.cell_size, pixels.palette.frame);
    let (bounds, mut pen) = (picture.bounds(area), 0);
    let side = bounds.height;
    // Each letter with its width in percent of its box.
    let letters = [("p", 60), ("l", 32), ("a", 60), ("n", 58), ("s", 52), ("z", 54), ("a", 60)];
    let total: i32 = letters.iter().map(|(_, width)| width).sum();
    let (x, y) = bounds.middle();
    for (letter, width) in letters {
        let place = Bounds::around((x + side * (2 * pen + width - total) / 200, y), side);
        picture.figure(letter, place, [pixels.palette.white.into(); 4]);
        pen += width;
    }
    for (out, size) in [(45, 44), (85, 28), (112, 16)] {
        for way in [-1, 1] {
            let middle = (x + way * side * (total / 2 + out) / 100, y + side / 14);
            let place = Bounds::around(middle, side * size / 100);
            picture.figure("star", place, [pixels.palette.gold.into(); 4]);
        }
    }
    picture
}

fn games(view: &MenuView) -> impl Iterator<Item = (&RowView, Variant)> {
    view.groups.get(GAMES).into_iter().flatten().zip(GameKind::BOTH.map(Variant::usual))
}

fn draw_lines(canvas: &mut Canvas<'_>, view: &MenuView, lines: &[Vec<RowView>], area: Rect) {
    for (entries, line) in lines.iter().zip(area.rows()) {
        let share = area.width.min(LINE_WIDTH) / entries.len().max(1) as u16;
        let mut rest = centred(line, Size::new(share * entries.len() as u16, 1));
        for entry in entries {
            draw_button(canvas, view, entry, take_left(&mut rest, share), Style::new());
        }
    }
}

/// A label in the middle of the first row of `area`. Where room is short, a game has only its name.
fn draw_button(
    canvas: &mut Canvas<'_>,
    view: &MenuView,
    entry: &RowView,
    area: Rect,
    plain: Style,
) {
    let is_selected = view.selected == Some(entry.index);
    let game = games(view).find(|(row, _)| row.index == entry.index);
    let label = match game {
        Some((_, rules)) if width(&entry.label) + 6 > area.width => {
            panel::game_name(rules, canvas.lang)
        }
        _ => &entry.label,
    };
    let label = format!(" {} {label}   ", if is_selected { '►' } else { ' ' });
    let place = centred(area, Size::new(width(&label), 1));
    let style = if is_selected { canvas.skin.chip() } else { plain };
    canvas.fill(place, ' ', style);
    canvas.text(place, &label, style, Alignment::Left);
    canvas.target(centred(area, Size::new(menu::WIDTH, 1)), Target::Row(entry.index, Way::On));
}

fn draw_card(
    canvas: &mut Canvas<'_>,
    view: &MenuView,
    (entry, rules): (&RowView, Variant),
    area: Rect,
    square: Size,
) {
    let skin = canvas.skin;
    let is_selected = view.selected == Some(entry.index);
    let border =
        if is_selected { Style::new().fg(skin.palette.cursor).bold() } else { skin.muted() };
    let inside = canvas.frame(area, "", border);
    if let Some((scene, corners)) = illustration(rules) {
        let grid = Grid::part(corners, square).at(inside.as_position());
        board::draw_picture(canvas, &scene, inside, &grid);
    }
    draw_button(canvas, view, entry, split_bottom(area, 1).1, Style::new().bold());
    canvas.target(area, Target::Row(entry.index, Way::On));
}

/// The game's scene, and the corners of the part to show.
fn illustration(rules: Variant) -> Option<(Scene, (Square, Square))> {
    let Illustration { fen, corners, route } = GameStyle::of(rules).illustration;
    let mut scene = Scene::of(&rules.read_fen(fen).ok()?);
    scene.point(&[route[0].parse().ok()?, route[1].parse().ok()?], ArrowKind::Route);
    Some((scene, (corners[0].parse().ok()?, corners[1].parse().ok()?)))
}
