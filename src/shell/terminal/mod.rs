//! Taking the terminal over, drawing on it, and always giving it back.

mod modes;
mod output;

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{self, Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use self::output::Output;
use crate::ui::Colours;

/// It stands in for ratatui's `Terminal`, whose drop panics on a terminal that has hung up.
pub(super) struct Terminal {
    backend: CrosstermBackend<Output>,
    /// What the terminal shows, and the frame being drawn.
    shown: Buffer,
    next: Buffer,
}

impl Terminal {
    pub(super) fn open(colours: Colours) -> io::Result<Self> {
        modes::give_back_on_panic();
        let mut terminal = Self {
            backend: CrosstermBackend::new(Output::new(colours)),
            shown: Buffer::default(),
            next: Buffer::default(),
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
        // No real window is larger, and a wrong report must not exhaust the memory.
        self.shown = Buffer::empty(Rect::new(0, 0, columns.min(1000), rows.min(500)));
        self.next = self.shown.clone();
        queue!(self.backend, Clear(ClearType::All))
    }

    pub(super) const fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    /// Sends what differs from the last frame, in one write. If nothing differs, nothing is sent.
    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if !modes::is_taken() {
            return Ok(());
        }
        self.next.reset();
        paint(&mut self.next);
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Write::flush(&mut self.backend)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}
