//! A whole frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, row, split_bottom, wrapped};
use super::skin::{Charset, Look, Skin};
use super::{footer, menu, screens, text_popup};
use crate::app::{App, Footer, Frame, Popup, Target, Theme, Window};
use crate::text::{ascii, panel};

/// Draws frames, and remembers the last one's layout.
pub(crate) struct Painter {
    skin: Skin,
    targets: Vec<(Rect, Target)>,
}

impl Painter {
    pub(crate) fn new(theme: Theme, look: Look) -> Self {
        Self { skin: Skin::new(theme, look), targets: Vec::new() }
    }

    /// Draws into a blank buffer.
    pub(crate) fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        if self.skin.theme != app.settings().theme {
            self.skin = Skin::new(app.settings().theme, self.skin.look);
        }
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, &self.skin, app.lang());
        if !(Window { columns: area.width, rows: area.height }).is_usable() {
            draw_too_small(&mut canvas, area);
        } else {
            draw_frame(&mut canvas, &app.frame(), area);
        }
        self.targets = canvas.targets;
        if self.skin.look.charset == Charset::Ascii {
            fold_to_ascii(buffer);
        }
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
    let lines = fitting.unwrap_or(size);
    let place = centred(area, Size::new(area.width, lines.len() as u16));
    for (line, index) in lines.iter().zip(0..place.height) {
        canvas.text(row(place, index), line, Style::new(), Alignment::Center);
    }
}

/// Each symbol gives way to as many letters as it had columns, so that nothing shifts.
fn fold_to_ascii(buffer: &mut Buffer) {
    for index in 0..buffer.content.len() {
        let symbol = buffer.content[index].symbol();
        if symbol.is_ascii() {
            continue;
        }
        let (columns, folded) = (symbol.width().max(1), ascii::fold(symbol));
        let style = buffer.content[index].style();
        let letters = folded.chars().filter(char::is_ascii_graphic).chain(std::iter::repeat(' '));
        for (cell, letter) in buffer.content[index..].iter_mut().take(columns).zip(letters) {
            cell.set_char(letter).set_style(style);
        }
    }
}
