//! The sprites on the board and on the players' cards.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Rect, Size};

use super::display::{ASCII, COLOUR, Display, PLAIN};
use crate::app::tests::rig::Rig;
use crate::app::{Target, Theme};
use crate::rules::{GameKind, Piece, Side, Variant};
use crate::text::Lang;
use crate::ui::board::{Tile, draw_tray};
use crate::ui::canvas::Canvas;
use crate::ui::game_style::GameStyle;
use crate::ui::skin::Skin;
use crate::ui::{Charset, Colours, Look, Painter, Rendering};

const CONSOLE: Look = Look { colours: Colours::Sixteen, charset: Charset::Cp437 };

fn drawn(skin: &Skin, size: Size, draw: impl FnOnce(&mut Canvas<'_>, Rect)) -> Buffer {
    let area = Rect::new(0, 0, size.width, size.height);
    let mut buffer = Buffer::empty(area);
    draw(&mut Canvas::new(&mut buffer, skin, Lang::En), area);
    buffer
}

#[test]
fn mosaics_appear_only_where_they_are_asked_for_and_can_be_shown() {
    for rules in ["box", "lis"] {
        for look in [COLOUR, PLAIN, ASCII, CONSOLE] {
            let (rig, mut painter) = (Rig::game(rules, ""), Painter::new(Theme::Box, look));
            for rendering in [Rendering::Mosaics, Rendering::Blocks] {
                let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
                painter.draw(&rig.app, &mut buffer, rendering);
                let has_mosaics = buffer.content.iter().any(|it| it.symbol() >= "\u{1fb00}");
                let expected = (look, rendering) == (COLOUR, Rendering::Mosaics);
                assert_eq!(has_mosaics, expected, "{rules} {look:?} {rendering:?}");
            }
        }
    }
}

#[test]
fn every_look_has_every_mark_at_every_size() {
    let names = "landing cross up down left right up-left up-right down-left down-right \
        cursor-around cursor-inside cursor-sides";
    let sizes = GameKind::BOTH.map(|kind| GameStyle::of(Variant::usual(kind)).square_sizes);
    for look in [COLOUR, PLAIN, ASCII, CONSOLE] {
        let art = Skin::new(Theme::Box, look, Rendering::Blocks).art;
        for size in sizes.concat() {
            let missing = names.split(' ').find(|name| art.named(name, size).is_none());
            assert_eq!(missing, None, "{look:?} at {size}");
        }
    }
}

#[test]
fn a_king_has_gold_and_a_man_has_none() {
    for rendering in [Rendering::Blocks, Rendering::Mosaics] {
        let skin = Skin::new(Theme::Box, COLOUR, rendering);
        for &size in GameStyle::of(Variant::BOX).square_sizes.iter().filter(|it| it.height > 1) {
            let has_gold = [Piece::Man, Piece::King].map(|kind| {
                let tile = Tile::of_piece(kind(Side::Black));
                let buffer = drawn(&skin, size, |canvas, area| tile.draw(canvas, area));
                buffer.content.iter().any(|cell| cell.fg == skin.palette.gold)
            });
            assert_eq!(has_gold, [false, true], "{rendering:?} at {size}");
        }
    }
}

#[test]
fn the_theme_decides_the_colour_of_the_geese() {
    let is_white = Theme::ALL.map(|theme| {
        let skin = Skin::new(theme, COLOUR, Rendering::Mosaics);
        let goose = Tile::of_piece(Piece::Goose);
        let buffer = drawn(&skin, Size::new(7, 3), |canvas, area| goose.draw(canvas, area));
        buffer.content.iter().any(|cell| cell.bg == skin.palette.white)
    });
    assert_eq!(is_white, [false, true, true, false]);
}

#[test]
fn a_tray_at_80x24_shows_every_captured_piece() {
    let skin = Skin::new(Theme::Box, ASCII, Rendering::Blocks);
    // Each piece has one of these glyphs, whether it is drawn large or small.
    for (piece, glyphs, size, most) in [
        (Piece::Man(Side::White), ["_", "o"], Size::new(27, 2), 12),
        (Piece::Goose, ["@", "g"], Size::new(23, 4), 13),
    ] {
        for count in 0..=most {
            let buffer = drawn(&skin, size, |canvas, area| draw_tray(canvas, piece, count, area));
            let shown = buffer.content.iter().map(Cell::symbol).filter(|it| glyphs.contains(it));
            assert_eq!(shown.count(), count.into(), "{piece:?}");
        }
    }
}

#[test]
fn the_card_of_the_player_to_move_is_lit_and_says_how_many_pieces_it_took() {
    let lit = Skin::new(Theme::Box, COLOUR, Rendering::Blocks).palette.cursor;
    let mut display = Display::game("box", "W:Wa1,c3:Bd4,h8");
    display.look(COLOUR);
    let lit_rows = |display: &mut Display| -> Vec<u16> {
        let buffer = display.draw();
        (0..24).filter(|&y| buffer[(70, y)].bg == lit).collect()
    };
    assert_eq!(lit_rows(&mut display), [13, 14, 15]);
    display.moves("c3e5");
    assert_eq!(lit_rows(&mut display), [2, 3, 4]);
    display.find("captured: 1");

    let mut display = Display::game("lis", "W:Wd4:Ba3,b3,c3,d3,e3,f3,g3,c1,d1,e1");
    display.moves("d4d2");
    display.find("captured: 1");
    display.find("9 geese left");
}

#[test]
fn in_pixels_the_cross_has_a_margin_and_the_lowest_geese_stand_inside_it() {
    let (rig, mut painter) = (Rig::game("lis", ""), Painter::new(Theme::Box, COLOUR));
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let pictures = painter.draw(&rig.app, &mut buffer, Rendering::Pixels(Size::new(9, 19)));
    let d1 = Some(Target::Square("d1".parse().unwrap()));
    let corner = buffer.area.positions().find(|it| painter.target_at(it.x, it.y) == d1).unwrap();
    let file = pictures[0].render(Rect::new(corner.x, 0, 7, corner.y + 3)).unwrap();
    let rows: Vec<_> = file.pixels.chunks(file.width).collect();
    let [frame, dark] = [[0x1d, 0x3a, 0x5f], [0x42, 0x7c, 0xba]];
    let is_all = |row: &[[u8; 3]], colour| row.iter().all(|&pixel| pixel == colour);
    assert!(rows[1..6].iter().all(|row| is_all(row, frame)));
    assert!(rows[rows.len() - 20..].iter().any(|row| is_all(row, dark)));
}

#[test]
fn mosaics_and_the_cursor_fit_any_window() {
    for (rules, fen) in [("box", "B:Wa1,c1:BKh8"), ("lis", "W:Wc7:Ba3,b3,c3,d3,e3,f3,g3,c1,d1,e1")]
    {
        let (rig, mut painter) = (Rig::game(rules, fen), Painter::new(Theme::Box, COLOUR));
        let palette = Skin::new(Theme::Box, COLOUR, Rendering::Mosaics).palette;
        // On the orange fox, the cursor is pale.
        let cursor = if rules == "lis" { palette.last_arrow } else { palette.cursor };
        for (width, height) in (12..56).flat_map(|it| [(40, it), (80, it), (4 * it, it)]) {
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            painter.draw(&rig.app, &mut buffer, Rendering::Mosaics);
            // The cursor of the smallest board lies just outside its square.
            let is_square = |x, y| matches!(painter.target_at(x, y), Some(Target::Square(_)));
            let is_shown = buffer.area.positions().any(|at| {
                is_square(at.x + 1, at.y) && [buffer[at].fg, buffer[at].bg].contains(&cursor)
            });
            assert!(is_shown, "{rules} at {width}x{height}");
        }
    }
}
