//! Taking the terminal over, drawing on it, and always giving it back.

mod kitty;
mod modes;
mod output;
mod pictures;
mod sixel;
mod support;

use std::io::{self, Write};
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use self::output::Output;
use self::pictures::Pictures;
use self::support::Support;
use super::environment::{self, Trust};
use super::inbox::Reply;
use crate::app::Graphics;
use crate::ui::{Charset, Look, Picture};

/// It stands in for ratatui's `Terminal`, whose drop panics on a terminal that has hung up.
pub(super) struct Terminal {
    backend: CrosstermBackend<Output>,
    /// What the terminal shows, and the frame being drawn.
    shown: Buffer,
    next: Buffer,
    /// Whether the next frame must begin by clearing the screen.
    needs_clear: bool,
    support: Support,
    pictures: Option<Pictures>,
}

impl Terminal {
    pub(super) fn open(look: Look) -> io::Result<Self> {
        modes::give_back_on_panic();
        let is_plain = !look.has_colour() || look.charset != Charset::Unicode;
        let trust = if is_plain { Trust::None } else { environment::trust_in_pictures() };
        let mut terminal = Self {
            backend: CrosstermBackend::new(Output::new(look.colours)),
            shown: Buffer::default(),
            next: Buffer::default(),
            needs_clear: true,
            support: Support::new(trust),
            pictures: None,
        };
        terminal.take()?;
        Ok(terminal)
    }

    pub(super) fn take(&mut self) -> io::Result<()> {
        modes::give_back();
        modes::take()?;
        self.start_afresh()
    }

    pub(super) fn give_back(&self) {
        modes::give_back();
    }

    /// Learns the window's size, and makes the next frame a whole one.
    pub(super) fn start_afresh(&mut self) -> io::Result<()> {
        // A serial line does not know its size.
        let reported = Some(terminal::size()?).filter(|&size| size != (0, 0));
        let (columns, rows) = reported.unwrap_or((80, 24));
        let pixels = terminal::window_size().map_or((0, 0), |window| (window.width, window.height));
        self.support.measure(Size::new(columns, rows), pixels.into());
        // No real window is larger, and a wrong report must not exhaust the memory.
        self.shown = Buffer::empty(Rect::new(0, 0, columns.min(1000), rows.min(500)));
        self.next = self.shown.clone();
        self.needs_clear = true;
        Ok(())
    }

    pub(super) const fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    pub(super) fn on_reply(&mut self, reply: &Reply) {
        self.support.on_reply(reply);
        if let (Reply::Focused, Some(pictures)) = (reply, &mut self.pictures) {
            pictures.resend_sixels();
        }
    }

    /// How long to wait for the terminal's answers before giving it back, so that they are not
    /// typed into the shell.
    pub(super) fn timeout(&self) -> Option<Duration> {
        self.support.timeout()
    }

    /// Offers text to the clipboard, with the next frame. A terminal may ignore it.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(self.backend, "\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(text))
    }

    pub(super) const fn shows_pictures(&self) -> bool {
        self.pictures.is_some()
    }

    /// Sends what differs from the last frame, in one write. If nothing differs, nothing is sent.
    /// `paint` gets the size of a cell in pixels, if pictures can be shown.
    pub(super) fn draw(
        &mut self,
        wish: Graphics,
        paint: impl FnOnce(&mut Buffer, Option<Size>) -> Vec<Picture>,
    ) -> io::Result<()> {
        if !modes::is_taken() {
            return Ok(());
        }
        if let Some(questions) = self.support.questions(wish) {
            self.backend.write_all(questions.as_bytes())?;
            self.needs_clear = true;
        }
        let display = self.support.display(wish);
        self.needs_clear |= self.pictures.as_ref().is_some_and(|old| Some(old.display) != display);
        let clearing = std::mem::take(&mut self.needs_clear).then(|| {
            self.shown.reset();
            self.pictures.take().map_or("", |old| old.eraser())
        });
        if self.pictures.is_none() {
            self.pictures = display.map(Pictures::new);
            modes::erase_on_leaving(self.pictures.as_ref().map_or("", Pictures::eraser));
        }

        self.next.reset();
        let pictures = paint(&mut self.next, display.map(|display| display.cell_size));
        let pixels = self.pictures.as_mut().map(|shown| shown.update(&pictures, &self.next));
        self.send(clearing, &pixels.unwrap_or_default())?;
        std::mem::swap(&mut self.shown, &mut self.next);
        Write::flush(&mut self.backend)
    }

    /// `clearing` erases the old pictures, if the screen is to be cleared.
    fn send(&mut self, clearing: Option<&str>, pixels: &[u8]) -> io::Result<()> {
        if !pixels.is_empty() {
            queue!(self.backend, BeginSynchronizedUpdate)?;
        }
        if let Some(eraser) = clearing {
            self.backend.write_all(eraser.as_bytes())?;
            queue!(self.backend, Clear(ClearType::All))?;
        }
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
        }
        if !pixels.is_empty() {
            self.backend.write_all(pixels)?;
            queue!(self.backend, EndSynchronizedUpdate)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}
