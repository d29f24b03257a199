//! The choice of rules: a menu, and beside it a diagram of the selected row.

use ratatui_core::layout::{Rect, Size};

use crate::app::RulesView;
use crate::ui::board::{self, Grid};
use crate::ui::canvas::{Canvas, centred, split_bottom, split_left};
use crate::ui::game_style::GameStyle;
use crate::ui::menu;

/// Room for the largest diagram, and a gap before it.
const DIAGRAM: Size = Size::new(32, 12);

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &RulesView, area: Rect) -> Rect {
    let menu_width = menu::WIDTH + 2;
    let size =
        Size::new(menu_width + DIAGRAM.width, DIAGRAM.height.max(menu::height(&view.menu) + 2) + 3);
    let (body, message) =
        split_bottom(centred(area, size), if area.height >= size.height { 3 } else { 2 });
    let (left, right) = split_left(body, menu_width);
    let has_room = right.width >= DIAGRAM.width && right.height >= DIAGRAM.height;

    let place = if has_room { left } else { centred(body, Size::new(menu_width, body.height)) };
    let inside = canvas.frame(place, view.title.of(canvas.lang), canvas.skin.muted());
    menu::draw(canvas, &view.menu, inside);
    if let Some((scene, corners)) = view.diagram.as_ref().filter(|_| has_room) {
        let grid = Grid::part(*corners, GameStyle::of(scene.rules).diagram_square);
        let place = centred(split_left(right, 2).1, grid.area().as_size());
        board::draw_picture(canvas, scene, place, &grid.at(place.as_position()));
    }
    split_bottom(message, 2).1
}
