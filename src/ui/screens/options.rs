//! The options, as a menu in a box.

use ratatui::layout::{Rect, Size};

use crate::app::MenuView;
use crate::text::menus;
use crate::ui::canvas::{Canvas, centred, split_bottom};
use crate::ui::menu;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &MenuView, area: Rect) -> Rect {
    let whole = centred(area, Size::new(area.width.min(76), menu::height(view) + 4));
    let (body, message) = split_bottom(whole, 2);
    let place = centred(body, Size::new(menu::WIDTH + 2, body.height));
    let inside = canvas.frame(place, menus::OPTIONS.of(canvas.lang), canvas.skin.muted());
    menu::draw(canvas, view, inside);
    message
}
