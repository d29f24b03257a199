//! Something to read, in a box that scrolls.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{self, Floor, Grid, Tile};
use super::canvas::{Canvas, centred, padded, row, split_bottom, split_left, split_top};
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
        let lead = if in_sight.is_empty() { Vec::new() } else { lead(canvas, &block.lead) };
        if let (Lead::Diagram { scene, corners, square }, false) =
            (&block.lead, in_sight.is_empty())
        {
            let grid = Grid::part(*corners, (*square).into());
            let (_, place) = split_top(area, (in_sight.start - scroll) as u16);
            board::draw_scrolled(canvas, scene, grid, (in_sight.start - top) as u16, place);
        }
        for line in in_sight {
            let place = row(area, (line - scroll) as u16);
            if let Some(lead) = lead.get(line - top) {
                canvas.line(place, lead);
            }
            if let Some(text) = block.lines.get(line - top) {
                canvas.text(split_left(place, block.indent).1, text, Style::new(), Alignment::Left);
            }
        }
        top = bottom;
    }
}

fn lead(canvas: &Canvas<'_>, lead: &Lead) -> Vec<Line<'static>> {
    match lead {
        Lead::None | Lead::Diagram { .. } => Vec::new(),
        Lead::Accent(text) => vec![Span::styled(text.clone(), canvas.skin.accent()).into()],
        Lead::Sample(sample) => canvas.picture(Size::new(5, 1), |it| draw_sample(it, *sample)),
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
