//! Drawing that cannot go out of bounds, and the record of what was drawn where.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Alignment, Position, Rect, Size};
use ratatui_core::style::{Color, Modifier, Style};
use ratatui_core::text::{Line, Span};
use ratatui_core::widgets::Widget;
use unicode_width::UnicodeWidthChar;

use super::pixels::Picture;
use super::skin::{Pixels, Skin};
use crate::app::Target;
use crate::text::{Lang, shortened};
pub(super) use crate::text::{width, wrapped};

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) skin: &'a Skin,
    pub(super) lang: Lang,
    /// What can be clicked where. Where two overlap, the later one counts.
    pub(super) targets: Vec<(Rect, Target)>,
    pub(super) pictures: Vec<Picture>,
    /// Whether the panel shows the game's result, so that the message need not repeat it.
    pub(super) shows_result: bool,
    /// The place beside the board, which a popup menu takes over.
    pub(super) panel: Rect,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, skin: &'a Skin, lang: Lang) -> Self {
        let (targets, pictures) = (Vec::new(), Vec::new());
        Self { buffer, skin, lang, targets, pictures, shows_result: false, panel: Rect::ZERO }
    }

    /// What to draw pictures with, if they can be shown.
    pub(super) fn pixels(&self) -> Option<&'a Pixels> {
        self.skin.pixels.as_ref().filter(|_| self.pictures.len() <= u8::MAX.into())
    }

    /// `ground` fills the picture's cells until its pixels have arrived.
    pub(super) fn show(&mut self, mut picture: Picture, ground: Color) {
        picture.reserve(self.buffer, self.pictures.len() as u8, ground);
        self.pictures.push(picture);
    }

    /// The colour behind a cell.
    pub(super) fn ground(&self, x: u16, y: u16) -> Color {
        self.buffer.cell((x, y)).map_or(Color::Reset, |cell| cell.bg)
    }

    pub(super) fn symbol(&self, x: u16, y: u16) -> &str {
        self.buffer.cell((x, y)).map_or("", Cell::symbol)
    }

    pub(super) fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(Position::new(x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub(super) fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        let area = area.intersection(self.buffer.area);
        for row in area.rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            for cell in &mut self.buffer.content[start..][..row.width.into()] {
                // Several times quicker than cloning a cell, since most fillings are blank.
                cell.reset();
                cell.set_style(style);
                if glyph != ' ' {
                    cell.set_char(glyph);
                }
            }
        }
    }

    /// Writes on the first row of `area`, with an ellipsis if it does not fit.
    pub(super) fn text(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) {
        let shown = area.intersection(self.buffer.area);
        // Parting a text into graphemes is slow, and most texts have no need of it.
        let spare = usize::from(shown.width).checked_sub(text.chars().count());
        let Some(spare) = spare.filter(|_| !shown.is_empty() && text.chars().all(is_one_cell))
        else {
            // Terminals disagree on the width of a sign that U+FE0F turns into an emoji.
            let text = shortened(&text.replace('\u{fe0f}', ""), area.width.into());
            let text = Span::styled(text, style);
            return Line::from(text).alignment(alignment).render(area, self.buffer);
        };
        let indent = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare / 2,
            Alignment::Right => spare,
        };
        for (glyph, x) in text.chars().zip(shown.x + indent as u16..) {
            self.put(x, shown.y, glyph, style);
        }
    }

    /// Writes as many of the lines as fit, in the middle of `area`.
    pub(super) fn centred_lines(&mut self, area: Rect, lines: &[String], style: Style) {
        let place = centred(area, Size::new(area.width, lines.len() as u16));
        self.lines(place, lines, style, Alignment::Center);
    }

    /// Writes as many of the lines as fit, from the top of `area`.
    pub(super) fn lines(
        &mut self,
        area: Rect,
        lines: &[String],
        style: Style,
        alignment: Alignment,
    ) {
        for (line, row) in lines.iter().zip(area.rows()) {
            self.text(row, line, style, alignment);
        }
    }

    /// Writes the texts one after another, with an ellipsis where they stop fitting.
    pub(super) fn spans(&mut self, mut area: Rect, spans: &[(&str, Style)]) {
        for &(text, style) in spans {
            self.text(take_left(&mut area, width(text)), text, style, Alignment::Left);
        }
    }

    /// Clears `area`, draws a box round it, and returns the inside.
    pub(super) fn frame(&mut self, area: Rect, title: &str, border: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        let (top, bottom) = (row(area, 0), split_bottom(area, 1).1);
        self.fill(area, ' ', Style::new());
        self.fill(split_left(area, 1).0, '│', border);
        self.fill(split_left(area, area.width.saturating_sub(1)).1, '│', border);
        for (edge, [left, right]) in [(bottom, ['╰', '╯']), (top, ['╭', '╮'])] {
            self.fill(edge, right, border);
            self.fill(padded(edge, 1), '─', border);
            self.fill(split_left(edge, 1).0, left, border);
        }
        if !title.is_empty() {
            let title = format!(" {} ", shortened(title, area.width.saturating_sub(6).into()));
            self.text(padded(top, 2), &title, Style::reset().bold(), Alignment::Left);
        }
        padded(split_bottom(split_top(area, 1).1, 1).0, 1)
    }

    pub(super) fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Draws off screen in so many cells, and shows in `area` what fits from the row `scroll` on.
    pub(super) fn clipped(
        &mut self,
        size: Size,
        scroll: u16,
        area: Rect,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) {
        let mut whole = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        draw(&mut Canvas::new(&mut whole, self.skin, self.lang));
        for at in split_left(area, size.width).0.intersection(self.buffer.area).positions() {
            if let Some(cell) = whole.cell((at.x - area.x, at.y - area.y + scroll)) {
                self.buffer[at] = cell.clone();
            }
        }
    }
}

/// Whether it is a Latin letter or a sign that fills one cell, whatever stands beside it.
fn is_one_cell(glyph: char) -> bool {
    matches!(glyph, ..'\u{300}' | '\u{2010}'..'\u{2600}') && glyph.width() == Some(1)
}

pub(super) fn spans_width(spans: &[(&str, Style)]) -> u16 {
    spans.iter().fold(0, |sum, (text, _)| width(text).saturating_add(sum))
}

/// One row of `area`, which is empty if there is no such row.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// The first of so many rows to show, so that the `current` one is near the middle of `area`.
pub(super) fn scroll_to(current: usize, rows: usize, area: Rect) -> usize {
    let height = usize::from(area.height);
    current.saturating_sub(height.saturating_sub(1) / 2).min(rows.saturating_sub(height))
}

/// Without so many columns on either side.
pub(super) fn padded(area: Rect, columns: u16) -> Rect {
    Rect { x: area.x + columns, width: area.width.saturating_sub(2 * columns), ..area }
}

/// The first so many columns, and the rest.
pub(super) fn split_left(area: Rect, columns: u16) -> (Rect, Rect) {
    let width = columns.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

/// Removes the first so many columns from `area`, and returns them.
pub(super) fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken;
    (taken, *area) = split_left(*area, columns);
    taken
}

/// The first so many rows, and the rest.
pub(super) fn split_top(area: Rect, rows: u16) -> (Rect, Rect) {
    let height = rows.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// The rest, and the last so many rows.
pub(super) fn split_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(rows))
}

/// The middle cell, or the one below and to the right of the middle.
pub(super) const fn middle(area: Rect) -> (u16, u16) {
    (area.x + area.width / 2, area.y + area.height / 2)
}

pub(super) const fn bold(colour: Color) -> Style {
    Style::new().fg(colour).add_modifier(Modifier::BOLD)
}

pub(super) fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
