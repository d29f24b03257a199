//! Taking the terminal over, drawing on it, and always giving it back.

mod changes;
mod identity;
mod kitty;
mod modes;
mod output;
mod pictures;
mod sixel;
mod support;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use crossterm::queue;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui_core::backend::Backend;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Rect, Size};
use ratatui_crossterm::CrosstermBackend;

use self::changes::changes;
use self::identity::Identity;
pub(super) use self::modes::give_back;
use self::pictures::Pictures;
use self::support::Support;
use super::environment;
use super::mail::Reply;
use crate::app::App;
use crate::ui::{Look, Painter};

/// Replaces ratatui's `Terminal`, whose drop panics on a terminal that has hung up.
pub(super) struct Terminal {
    /// The bytes that go out with the next frame.
    output: Vec<u8>,
    /// What the terminal shows, and a blank for the next frame.
    shown: Buffer,
    next: Buffer,
    /// Whether the next frame must begin by clearing the screen.
    needs_clear: bool,
    pub(super) support: Support,
    pictures: Option<Pictures>,
}

impl Terminal {
    pub(super) fn open(look: Look) -> io::Result<Self> {
        modes::give_back_on_panic();
        let mut terminal = Self {
            output: Vec::new(),
            shown: Buffer::default(),
            next: Buffer::default(),
            needs_clear: true,
            support: Support::new(look, Identity::by_variables(environment::variable)),
            pictures: None,
        };
        terminal.take()?;
        Ok(terminal)
    }

    pub(super) fn take(&mut self) -> io::Result<()> {
        give_back();
        modes::take()?;
        self.start_afresh()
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

    /// Offers text to the clipboard, with the next frame. A terminal may ignore it.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(self.output, "\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(text))
    }

    pub(super) const fn shows_pictures(&self) -> bool {
        self.pictures.is_some()
    }

    /// Sends what differs from the last frame, in one write. If nothing differs, nothing is sent.
    pub(super) fn draw(&mut self, app: &App, painter: &mut Painter) -> io::Result<()> {
        if !modes::is_taken() {
            return Ok(());
        }
        let wish = app.settings().graphics;
        if let Some(questions) = self.support.questions(wish) {
            self.output.write_all(questions.as_bytes())?;
            self.needs_clear = true;
        }
        let (look, display) = (self.support.look(), self.support.display(wish));
        self.needs_clear |= self.pictures.as_ref().is_some_and(|old| Some(old.display) != display);
        let clearing = std::mem::take(&mut self.needs_clear).then(|| {
            self.shown.reset();
            self.pictures.take().map_or("", |old| old.eraser())
        });
        if self.pictures.is_none() {
            self.pictures = display.map(Pictures::new);
            modes::erase_on_leaving(self.pictures.as_ref().map_or("", Pictures::eraser));
        }

        painter.look = look;
        let pictures = painter.draw(app, &mut self.next, self.support.rendering(wish));
        let pixels = self.pictures.as_mut().map(|shown| shown.update(&pictures, &self.next));
        self.write_frame(clearing, &pixels.unwrap_or_default())?;
        let sent = output::send(&mut self.output, look.colours);
        // After the sending, so that no frame waits for it.
        std::mem::swap(&mut self.shown, &mut self.next);
        self.next.reset();
        sent
    }

    /// `clearing` erases the old pictures, if the screen is to be cleared.
    fn write_frame(&mut self, clearing: Option<&str>, pixels: &[u8]) -> io::Result<()> {
        if !pixels.is_empty() {
            queue!(self.output, BeginSynchronizedUpdate)?;
        }
        if let Some(eraser) = clearing {
            self.output.write_all(eraser.as_bytes())?;
            queue!(self.output, Clear(ClearType::All))?;
        }
        let changes = changes(&self.shown, &self.next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut self.output).draw(changes.into_iter())?;
        }
        if !pixels.is_empty() {
            self.output.write_all(pixels)?;
            queue!(self.output, EndSynchronizedUpdate)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}
