//! A whole frame.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect};
use ratatui_core::style::Style;

use super::canvas::{Canvas, split_bottom, wrapped};
use super::pixels::Picture;
use super::skin::{Look, Rendering, Skin};
use super::{footer, menu, screens, text_popup};
use crate::app::{App, Footer, Frame, Popup, Target, Theme, Window};
use crate::text::panel;

/// Draws frames, and remembers the last one's layout.
pub(crate) struct Painter {
    pub(crate) look: Look,
    /// Made again when the theme, the look or the rendering has changed.
    skin: Skin,
    targets: Vec<(Rect, Target)>,
}

impl Painter {
    pub(crate) fn new(theme: Theme, look: Look) -> Self {
        Self { look, skin: Skin::new(theme, look, Rendering::Blocks), targets: Vec::new() }
    }

    /// Draws into a blank buffer, and returns the pictures that are to be sent after it.
    pub(crate) fn draw(
        &mut self,
        app: &App,
        buffer: &mut Buffer,
        rendering: Rendering,
    ) -> Vec<Picture> {
        let theme = app.settings().theme;
        if (self.skin.theme, self.skin.look, self.skin.rendering) != (theme, self.look, rendering) {
            self.skin = Skin::new(theme, self.look, rendering);
        }
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, &self.skin, app.lang());
        if (Window { columns: area.width, rows: area.height }).is_usable() {
            draw_frame(&mut canvas, &app.frame(), area);
        } else {
            draw_too_small(&mut canvas, area);
        }
        let pictures = canvas.pictures;
        self.targets = canvas.targets;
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
    let footer_area = screens::draw(canvas, frame, body);
    if let Some(popup) = &frame.popup {
        canvas.targets = vec![(body, Target::Outside)];
        match popup {
            Popup::Menu(view) => menu::draw_popup(canvas, view, body),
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
    canvas.centred_lines(area, &fitting.unwrap_or(size), Style::new());
}
