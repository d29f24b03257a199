//! Drawing that cannot go out of bounds, and the record of what was drawn where.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::pixels::Picture;
use super::skin::{Pixels, Skin};
use crate::app::Target;
use crate::text::Lang;
use crate::text::shortened;
pub(super) use crate::text::{width, wrapped};

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) skin: &'a Skin,
    pub(super) lang: Lang,
    /// What can be clicked where. Where two overlap, the later one counts.
    pub(super) targets: Vec<(Rect, Target)>,
    /// `None` on an off-screen canvas, whose cells are moved before they are shown.
    pub(super) pictures: Option<Vec<Picture>>,
    /// Whether the panel shows the game's result, so that the message need not repeat it.
    pub(super) shows_result: bool,
    /// The place beside the board, which a popup menu takes over.
    pub(super) panel: Rect,
}

impl<'a> Canvas<'a> {
    pub(super) const fn new(buffer: &'a mut Buffer, skin: &'a Skin, lang: Lang) -> Self {
        Self {
            buffer,
            skin,
            lang,
            targets: Vec::new(),
            pictures: Some(Vec::new()),
            shows_result: false,
            panel: Rect::ZERO,
        }
    }

    /// What to draw pictures with, if they can be shown.
    pub(super) fn pixels(&self) -> Option<&'a Pixels> {
        let has_room = self.pictures.as_ref().is_some_and(|all| all.len() <= u8::MAX.into());
        self.skin.pixels.as_ref().filter(|_| has_room)
    }

    /// `ground` fills the picture's cells until its pixels have arrived.
    pub(super) fn show(&mut self, mut picture: Picture, ground: Color) {
        if let Some(pictures) = &mut self.pictures {
            picture.reserve(self.buffer, pictures.len() as u8, ground);
            pictures.push(picture);
        }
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
        let mut filling = Cell::default();
        filling.set_char(glyph).set_style(style);
        let area = area.intersection(self.buffer.area);
        for y in area.top()..area.bottom() {
            for x in area.left()..area.right() {
                self.buffer[(x, y)].clone_from(&filling);
            }
        }
    }

    /// Writes on the first row of `area`, with an ellipsis if it does not fit.
    pub(super) fn text(&mut self, area: Rect, text: &str, style: Style, alignment: Alignment) {
        let text = Span::styled(shortened(text, area.width.into()), style);
        self.line(area, &Line::from(text).alignment(alignment));
    }

    /// Writes as many of the lines as fit, in the middle of `area`.
    pub(super) fn centred_lines(&mut self, area: Rect, lines: &[String], style: Style) {
        let place = centred(area, Size::new(area.width, lines.len() as u16));
        for (line, row) in lines.iter().zip(place.rows()) {
            self.text(row, line, style, Alignment::Center);
        }
    }

    pub(super) fn line(&mut self, area: Rect, line: &Line<'_>) {
        line.render(area, self.buffer);
    }

    /// Clears `area`, draws a box round it, and returns the inside.
    pub(super) fn frame(&mut self, area: Rect, title: &str, border: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
        let inside = block.inner(area);
        Clear.render(area, self.buffer);
        block.render(area, self.buffer);
        if !title.is_empty() {
            let title = format!(" {} ", shortened(title, area.width.saturating_sub(6).into()));
            self.text(padded(row(area, 0), 2), &title, Style::reset().bold(), Alignment::Left);
        }
        inside
    }

    pub(super) fn target(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }

    /// Draws off screen, and returns the result as lines that can scroll with text.
    pub(super) fn picture(
        &self,
        size: Size,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) -> Vec<Line<'static>> {
        let mut buffer = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        draw(&mut Canvas { pictures: None, ..Canvas::new(&mut buffer, self.skin, self.lang) });
        let span = |cell: &Cell| Span::styled(cell.symbol().to_owned(), cell.style());
        let rows = buffer.content.chunks(size.width.max(1).into());
        rows.map(|cells| cells.iter().map(span).collect()).collect()
    }
}

/// One row of `area`, which is empty if there is no such row.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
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
