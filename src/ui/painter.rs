//! A whole frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, row, split_bottom, wrapped};
use super::skin::{Charset, Look, Skin};
use super::{footer, game, library, menu, sheet, start};
use crate::app::{App, Dialog, Screen, Target, Theme, Tone, Window};
use crate::text::{ascii, panel};

const SMALLEST: Size = Size::new(40, 12);

/// Draws frames, and remembers the last one's layout.
pub(crate) struct Painter {
    skin: Skin,
    targets: Vec<(Rect, Target)>,
    scroll_limit: usize,
}

impl Painter {
    pub(crate) fn new(theme: Theme, look: Look) -> Self {
        Self { skin: Skin::new(theme, look), targets: Vec::new(), scroll_limit: 0 }
    }

    pub(crate) const fn window(size: Size) -> Window {
        let fits = size.width >= SMALLEST.width && size.height >= SMALLEST.height;
        if fits { Window::Usable } else { Window::TooSmall }
    }

    /// Draws into a blank buffer.
    pub(crate) fn draw(&mut self, app: &App, buffer: &mut Buffer) {
        if self.skin.theme != app.settings().theme {
            self.skin = Skin::new(app.settings().theme, self.skin.look);
        }
        let area = buffer.area;
        let mut canvas = Canvas::new(buffer, &self.skin, app.lang());
        if Self::window(area.as_size()) == Window::TooSmall {
            draw_too_small(&mut canvas, area);
        } else {
            self.scroll_limit = draw_screen(&mut canvas, app, area);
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

    /// How far the last frame's sheet can scroll.
    pub(crate) const fn scroll_limit(&self) -> usize {
        self.scroll_limit
    }
}

fn draw_screen(canvas: &mut Canvas<'_>, app: &App, area: Rect) -> usize {
    let (body, key_bar) = split_bottom(area, 1);
    let (message, menu) = (app.message(), app.menu());
    let message_area = match (app.screen(), app.board(), &menu) {
        (_, Some(view), _) => game::draw(canvas, &view, body),
        (Screen::Library(library), ..) => library::draw(canvas, library, body),
        (_, _, Some(menu)) => start::draw(canvas, menu, body),
        (_, None, None) => body,
    };

    let mut scroll_limit = 0;
    let has_popup = matches!(app.dialog(), Some(Dialog::Menu { .. } | Dialog::Sheet { .. }));
    if has_popup {
        canvas.targets = vec![(body, Target::Outside)];
    }
    match (app.dialog(), &menu) {
        (Some(Dialog::Menu { .. }), Some(menu)) => menu::draw_popup(canvas, menu, body),
        (Some(Dialog::Sheet { sheet, scroll }), _) => {
            scroll_limit = sheet::draw(canvas, sheet, *scroll, body);
        }
        _ => {}
    }

    footer::draw_key_bar(canvas, app.key_bar(), key_bar);
    match app.typing() {
        Some(typing) => footer::draw_typing(canvas, &typing, message_area),
        None if has_popup && message.tone != Tone::Warning => {}
        None => footer::draw_message(canvas, &message, message_area),
    }
    scroll_limit
}

fn draw_too_small(canvas: &mut Canvas<'_>, area: Rect) {
    let wordings = panel::too_small((SMALLEST.width, SMALLEST.height), canvas.lang);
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
