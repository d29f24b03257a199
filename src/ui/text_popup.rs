//! Something to read, in a box that scrolls.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;

use super::board::{self, Floor, Grid, Tile};
use super::canvas::{Canvas, centred, padded, split_bottom, split_left, split_top};
use crate::app::{Highlight, Key, Lead, Paragraph, Sample, Target, TextPopup};
use crate::rules::Piece;
use crate::text::menus;

pub(super) fn draw(canvas: &mut Canvas<'_>, popup: &TextPopup, area: Rect) {
    let (skin, lang) = (canvas.skin, canvas.lang);
    let place = centred(area, Size::new(popup.width, popup.height().min(1000) as u16 + 2));
    let inside = padded(canvas.frame(place, popup.title, skin.accent()), 1);
    for (left, blocks) in &popup.columns {
        draw_column(canvas, blocks, popup.scroll, split_left(inside, *left).1);
    }
    canvas.target(place, Target::Inside);
    if popup.scroll < popup.scroll_limit() {
        let edge = padded(split_bottom(place, 1).1, 2);
        let more = format!(" ↓ {} ", menus::MORE.of(lang));
        canvas.text(edge, &more, skin.accent(), Alignment::Right);
        canvas.target(place, Target::Key(Key::PageDown));
    }
}

/// Draws the lines from `scroll` on.
fn draw_column(canvas: &mut Canvas<'_>, blocks: &[Paragraph], scroll: usize, area: Rect) {
    let mut top = 0;
    for block in blocks {
        let bottom = top + block.height();
        let in_sight = top.max(scroll)..bottom.min(scroll + usize::from(area.height));
        if !in_sight.is_empty() {
            let (hidden, place) =
                (in_sight.start - top, split_top(area, (in_sight.start - scroll) as u16).1);
            draw_lead(canvas, &block.lead, hidden as u16, place);
            let lines = block.lines.get(hidden..).unwrap_or_default();
            canvas.lines(split_left(place, block.indent).1, lines, Style::new(), Alignment::Left);
        }
        top = bottom;
    }
}

/// `hidden` of its rows have scrolled out of sight.
fn draw_lead(canvas: &mut Canvas<'_>, lead: &Lead, hidden: u16, area: Rect) {
    match lead {
        Lead::Diagram { scene, corners, square } => {
            board::draw_scrolled(
                canvas,
                scene,
                Grid::part(*corners, (*square).into()),
                hidden,
                area,
            );
        }
        Lead::Sample(sample) => {
            canvas.clipped(Size::new(5, 1), hidden, area, |it| draw_sample(it, *sample))
        }
        Lead::Accent(text) if hidden == 0 => {
            canvas.text(area, text, canvas.skin.accent(), Alignment::Left)
        }
        Lead::Accent(_) | Lead::None => {}
    }
}

fn draw_sample(canvas: &mut Canvas<'_>, sample: Sample) {
    let (floor, place) = (Floor::Dark, Rect::new(1, 0, 3, 1));
    match sample {
        Sample::Cursor(piece) => {
            Tile::of_piece(piece).draw(canvas, place);
            Tile::of_piece(piece).draw_cursor(canvas, place);
        }
        // In cells, a point of the cross shows this by a dot and not by its colour.
        Sample::Highlight(Some(Piece::Fox), Highlight::Movable) if canvas.skin.pixels.is_none() => {
            canvas.fill(place, ' ', Style::new().bg(canvas.skin.palette.dark));
            let (piece, highlight) = (Some(Piece::Goose), Some(Highlight::Movable));
            Tile { floor: Floor::Point([false; 4]), piece, highlight }.draw(canvas, place);
        }
        Sample::Highlight(piece, highlight) => {
            Tile { floor, piece, highlight: Some(highlight) }.draw(canvas, place);
        }
        Sample::Centre => {
            Tile { floor: Floor::Centre, piece: None, highlight: None }.draw(canvas, place)
        }
    }
}
