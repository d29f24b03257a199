//! A rig with a screen to draw on.

use std::ops::{Deref, DerefMut};

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::app::Event;
use crate::app::tests::rig::Rig;
use crate::ui::{Charset, Colours, Look, Painter, Rendering};

pub(super) const COLOUR: Look = Look { colours: Colours::True, charset: Charset::Unicode };
pub(super) const PLAIN: Look = Look { colours: Colours::None, charset: Charset::Unicode };
pub(super) const ASCII: Look = Look { colours: Colours::None, charset: Charset::Ascii };

pub(super) struct Display {
    rig: Rig,
    pub(super) painter: Painter,
}

impl Deref for Display {
    type Target = Rig;

    fn deref(&self) -> &Rig {
        &self.rig
    }
}

impl DerefMut for Display {
    fn deref_mut(&mut self) -> &mut Rig {
        &mut self.rig
    }
}

impl Display {
    pub(super) fn new(rig: Rig) -> Self {
        Self { painter: Painter::new(rig.app.settings().theme, PLAIN), rig }
    }

    pub(super) fn game(rules: &str, fen: &str) -> Self {
        Self::new(Rig::game(rules, fen))
    }

    pub(super) fn look(&mut self, look: Look) -> &mut Self {
        self.painter = Painter::new(self.app.settings().theme, look);
        self
    }

    pub(super) fn draw(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.painter.draw(&self.rig.app, &mut buffer, Rendering::Blocks);
        buffer
    }

    pub(super) fn screen(&mut self) -> String {
        let buffer = self.draw();
        let line = |cells: &[Cell]| {
            cells.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(self.size.0.into()).map(line).collect()
    }

    pub(super) fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(text)?].width() as u16, y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    pub(super) fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.draw();
        if let Some(target) = self.painter.target_at(x, y) {
            self.send(Event::Click(target));
        }
        self
    }

    pub(super) fn click_on(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.find(text);
        self.click(x, y)
    }
}
