//! A whole frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, centred, row, split_bottom, wrapped};
use super::pixels::Picture;
use super::skin::{Look, Skin};
use super::{footer, menu, screens, text_popup};
use crate::app::{App, Footer, Frame, Popup, Target, Theme, Window};
use crate::text::panel;

/// Draws frames, and remembers the last one's layout.
pub(crate) struct Painter {
    skin: Skin,
    targets: Vec<(Rect, Target)>,
}

impl Painter {
    pub(crate) fn new(theme: Theme, look: Look) -> Self {
        Self { skin: Skin::new(theme, look), targets: Vec::new() }
    }

    /// Draws into a blank buffer. Given the size of a cell in pixels, it draws boards and pieces as
    /// pictures, which are to be sent after the buffer.
    pub(crate) fn draw(
        &mut self,
        app: &App,
        buffer: &mut Buffer,
        cell_size: Option<Size>,
    ) -> Vec<Picture> {
        self.skin.adapt(app.settings().theme, cell_size);
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, &self.skin, app.lang());
        if !(Window { columns: area.width, rows: area.height }).is_usable() {
            draw_too_small(&mut canvas, area);
        } else {
            draw_frame(&mut canvas, &app.frame(), area);
        }
        self.targets = canvas.targets;
        let pictures = canvas.pictures.unwrap_or_default();
        self.skin.look.charset.fold_frame(buffer);
        pictures
    }

    /// What the last frame showed at a cell.
    pub(crate) fn target_at(&self, x: u16, y: u16) -> Option<Target> {
        let found = self.targets.iter().rfind(|(place, _)| place.contains(Position::new(x, y)));
        found.map(|&(_, target)| target)
    }
}

fn draw_frame(canvas: &mut Canvas<'_>, frame: &Frame<'_>, area: Rect) {
    let (body, key_bar) = split_bottom(area, 1);
    let footer_area = screens::draw(canvas, &frame.content, body);
    if let Some(popup) = &frame.popup {
        canvas.targets = vec![(body, Target::Outside)];
        match popup {
            Popup::Menu(view) => {
                let right = screens::has_board(&frame.content).then(|| footer_area.right());
                menu::draw_popup(canvas, view, body, right);
            }
            Popup::Text(popup) => text_popup::draw(canvas, popup, body),
        }
    }
    footer::draw_key_bar(canvas, &frame.key_bar, key_bar);
    match &frame.footer {
        Footer::Typing(typing) => footer::draw_typing(canvas, typing, footer_area),
        Footer::Message(message) => footer::draw_message(canvas, message, footer_area),
    }
}

fn draw_too_small(canvas: &mut Canvas<'_>, area: Rect) {
    let wordings = panel::too_small((Window::SMALLEST.columns, Window::SMALLEST.rows), canvas.lang);
    let [full, brief, size] = wordings.map(|text| wrapped(&text, area.width));
    let fitting = [full, brief].into_iter().find(|lines| lines.len() <= area.height.into());
    let lines = fitting.unwrap_or(size);
    let place = centred(area, Size::new(area.width, lines.len() as u16));
    for (line, index) in lines.iter().zip(0..place.height) {
        canvas.text(row(place, index), line, Style::new(), Alignment::Center);
    }
}
