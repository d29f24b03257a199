//! Something to read, in a box that scrolls.

mod help;
mod lines;
mod rules;

use ratatui::layout::{Alignment, Rect, Size};

use self::lines::paragraph;
use super::canvas::{Canvas, centred, padded, row, split_bottom};
use crate::app::{Key, Sheet, Target};
use crate::text::{keys, menus, replay};

/// Gives how far the sheet can scroll.
pub(super) fn draw(canvas: &mut Canvas<'_>, sheet: &Sheet, scroll: usize, area: Rect) -> usize {
    let (skin, lang) = (canvas.skin, canvas.lang);
    let width = area.width.min(if matches!(sheet, Sheet::Fen(_)) { 110 } else { 84 });
    let columns = width.saturating_sub(4);
    let (title, lines) = match sheet {
        Sheet::Help(topic) => (keys::HELP_TITLE.of(lang), help::lines(canvas, *topic, columns)),
        Sheet::Rules(rules) => {
            (menus::how_to_play(*rules).of(lang), rules::lines(canvas, *rules, columns))
        }
        Sheet::Fen(fen) => ("FEN", paragraph(fen, columns)),
        Sheet::Comment(comment) => (replay::COMMENT.of(lang), paragraph(comment, columns)),
    };

    let place = centred(area, Size::new(width, lines.len().min(1000) as u16 + 2));
    let inside = padded(canvas.frame(place, title, skin.accent()), 1);
    let limit = lines.len().saturating_sub(inside.height.into());
    for (line, index) in lines.iter().skip(scroll.min(limit)).zip(0..inside.height) {
        canvas.line(row(inside, index), line);
    }
    canvas.target(place, Target::Inside);
    if scroll < limit {
        let edge = padded(split_bottom(place, 1).1, 2);
        canvas.text(
            edge,
            &format!(" ↓ {} ", menus::MORE.of(lang)),
            skin.accent(),
            Alignment::Right,
        );
        canvas.target(place, Target::Key(Key::PageDown));
    }
    limit
}
