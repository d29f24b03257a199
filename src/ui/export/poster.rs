//! The layout of a saved picture: the board, a player above and below it, and a caption.

use ratatui_core::layout::{Position, Rect, Size};

use crate::app::{Scene, Snapshot};
use crate::record::Record;
use crate::rules::{Outcome, Side, Variant};
use crate::text::{Lang, export};
use crate::ui::board::{self, Grid};
use crate::ui::game_style::GameStyle;
use crate::ui::pixels::{Bounds, Picture, Rgba, Shape};
use crate::ui::skin::{Colours, Palette, Pixels};

// Sizes are in square cells, one of which holds a label of the board.
const SQUARE: u16 = 3;
const NAME_HEIGHT: u16 = 2;
const CAPTION_HEIGHT: u16 = 3;

pub(super) struct Poster {
    pixels: Pixels,
    lang: Lang,
}

impl Poster {
    /// Its pictures are as near to `width` pixels as whole cells allow.
    pub(super) fn new(snapshot: &Snapshot, width: u16) -> Self {
        let cell = width / side(snapshot.scene.rules);
        Self::in_colours(Palette::new(snapshot.theme, Colours::True), cell, snapshot.lang)
    }

    pub(super) const fn in_colours(palette: Palette, cell: u16, lang: Lang) -> Self {
        Self { pixels: Pixels { cell_size: Size::new(cell, cell), palette }, lang }
    }

    /// Without a record, it is the board alone.
    pub(super) fn draw(&self, scene: &Scene, record: Option<&Record>) -> Picture {
        let side = side(scene.rules);
        let Some(record) = record else { return self.board(scene, 0, side) };
        let (lower, caption) = (NAME_HEIGHT + side, 2 * NAME_HEIGHT + side);
        let mut picture = self.board(scene, NAME_HEIGHT, caption + CAPTION_HEIGHT);
        let row = |y, height| picture.bounds(Rect::new(0, y, side, height));
        let cell = i32::from(self.pixels.cell_size.height);
        let rows =
            [row(0, NAME_HEIGHT).moved(0, cell / 2), row(lower, NAME_HEIGHT).moved(0, cell / 3)];
        let caption = row(caption, CAPTION_HEIGHT);

        let bottom = scene.rules.bottom_side();
        let bottom = if scene.flipped { bottom.opponent() } else { bottom };
        for (side, row) in [bottom.opponent(), bottom].into_iter().zip(rows) {
            self.draw_player(&mut picture, record, side, row);
        }
        self.draw_caption(&mut picture, record, caption);
        picture
    }

    fn board(&self, scene: &Scene, top: u16, height: u16) -> Picture {
        let (origin, square) = (Position::new(1, top + 1), Size::new(SQUARE, SQUARE));
        let grid = Grid::whole(scene.rules, origin, square, scene.flipped);
        board::picture(&self.pixels, scene, Rect::new(0, 0, side(scene.rules), height), &grid)
    }

    fn draw_player(&self, picture: &mut Picture, record: &Record, side: Side, row: Bounds) {
        let (palette, unit) = (&self.pixels.palette, row.height);
        let icon = Bounds { x: unit / 2, width: unit, ..row }.grown(-unit / 16);
        // A dark piece would be lost on the frame.
        picture.figure("disc", icon, [palette.dark.into(); 4]);
        let piece = GameStyle::of(record.game.variant()).pieces[side];
        board::draw_piece(picture, palette, piece, icon.grown(-unit / 10), 0);

        let has_won = matches!(record.game.outcome(), Some(Outcome::Win(it, _)) if it == side);
        let place = Bounds { x: unit * 3 / 2, width: row.width - 2 * unit, ..row };
        picture.add(Shape::Text {
            bounds: place.grown(-unit / 10),
            text: export::player(record, side, self.lang),
            is_centred: false,
            colour: if has_won { palette.gold } else { palette.white }.into(),
        });
    }

    fn draw_caption(&self, picture: &mut Picture, record: &Record, row: Bounds) {
        let (palette, is_over) = (&self.pixels.palette, record.game.outcome().is_some());
        let cell = row.height / i32::from(CAPTION_HEIGHT);
        let bounds = Bounds { width: row.width - 2 * cell, height: cell * 7 / 4, ..row }
            .moved(cell, cell * 2 / 3);
        if is_over {
            picture.fill(bounds, cell / 2, palette.gold.into());
        }
        picture.add(Shape::Text {
            bounds: bounds.grown(-cell / 12),
            text: export::caption(record, self.lang),
            is_centred: true,
            colour: if is_over { Rgba::BLACK } else { palette.label.into() },
        });
    }
}

/// The side of the board with its frame, in cells.
fn side(rules: Variant) -> u16 {
    u16::from(rules.size()) * SQUARE + 2
}
