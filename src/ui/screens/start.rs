//! The start menu, beside the lid of the box.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;

use crate::app::MenuView;
use crate::rules::{Piece, Side};
use crate::text::menus;
use crate::ui::board::{Floor, Tile};
use crate::ui::canvas::{Canvas, centred, row, split_bottom, split_left, split_top};
use crate::ui::menu;

const TITLE: &str = "P L A N S Z A";
/// The columns that the lid needs beside its picture.
const LID_MARGINS: u16 = 10;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &MenuView, area: Rect) -> Rect {
    // The room is the same with and without an entry to resume, so that nothing jumps.
    const TALLEST_MENU: u16 = 8;
    let fits = |square: &Size| {
        2 * square.width + LID_MARGINS + 2 + menu::WIDTH <= area.width
            && 2 * square.height + 12 <= area.height
    };
    let square = [Size::new(15, 7), Size::new(11, 5)].into_iter().find(fits);
    let lid_width = square.map_or(0, |square| 2 * square.width + LID_MARGINS + 2);
    let body_height = square.map_or(0, |square| 2 * square.height + 7).max(TALLEST_MENU);
    let whole = centred(area, Size::new(lid_width + menu::WIDTH, body_height + 3));

    let (body, message) = split_bottom(whole, 2);
    let (body, _) = split_bottom(body, u16::from(body.height > body_height));
    let (lid, mut rows) = split_left(body, lid_width);
    match square {
        Some(square) => draw_lid(canvas, Rect { width: lid.width - 2, ..lid }, square),
        None => {
            let title;
            (title, rows) = split_top(rows, 1);
            canvas.text(title, TITLE, canvas.skin.accent(), Alignment::Center);
        }
    }
    menu::draw(canvas, view, centred(rows, Size::new(rows.width, TALLEST_MENU)));
    message
}

fn draw_lid(canvas: &mut Canvas<'_>, area: Rect, square: Size) {
    let palette = &canvas.skin.palette;
    let ground = Style::new().fg(palette.label).bg(palette.frame);
    canvas.fill(area, ' ', ground);

    let content = centred(area, Size::new(area.width, 2 * square.height + 3));
    canvas.text(
        row(content, 0),
        TITLE,
        ground.fg(canvas.skin.palette.white).bold(),
        Alignment::Center,
    );
    canvas.text(row(content, 1), menus::TAGLINE.of(canvas.lang), ground, Alignment::Center);
    let picture = centred(split_top(content, 3).1, Size::new(2 * square.width, 2 * square.height));
    for (column, line, floor, piece) in [
        (0, 0, Floor::Dark, Piece::Fox),
        (1, 0, Floor::Light, Piece::Goose),
        (0, 1, Floor::Light, Piece::Man(Side::Black)),
        (1, 1, Floor::Dark, Piece::King(Side::White)),
    ] {
        let (x, y) = (picture.x + column * square.width, picture.y + line * square.height);
        let floor = if canvas.skin.look.has_colour() { floor } else { Floor::Dark };
        Tile { floor, ..Tile::of_piece(piece) }
            .draw(canvas, Rect::new(x, y, square.width, square.height));
    }
}
