//! The pictures that the terminal shows, and the bytes that bring them up to date.

use std::collections::HashSet;
use std::io::Write;

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Rect, Size};

use super::{kitty, sixel};
use crate::ui::{Patch, Picture, merged};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Sixel { colours: usize },
    Kitty,
}

/// How pixels are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Display {
    pub(super) protocol: Protocol,
    pub(super) cell_size: Size,
}

pub(super) struct Pictures {
    pub(super) display: Display,
    shown: HashSet<Patch>,
    /// Whether the terminal has been told to say when it gets the focus.
    reports_focus: bool,
}

impl Pictures {
    /// For a screen that has just been cleared.
    pub(super) fn new(display: Display) -> Self {
        Self { display, shown: HashSet::new(), reports_focus: false }
    }

    /// xterm forgets all but its last images, so a window that was covered needs them again.
    pub(super) fn resend_sixels(&mut self) {
        if self.display.protocol != Protocol::Kitty {
            self.shown.clear();
        }
    }

    /// What removes the pictures. Not every terminal does so when the alternate screen is left.
    pub(super) const fn eraser(&self) -> &'static str {
        match self.display.protocol {
            Protocol::Sixel { .. } => "\x1b[?1004l\x1b[2J",
            Protocol::Kitty => kitty::DELETE_ALL,
        }
    }

    /// The bytes to send after the frame's text. They are none if no picture has changed.
    pub(super) fn update(&mut self, pictures: &[Picture], frame: &Buffer) -> Vec<u8> {
        let patches: Vec<_> = pictures.iter().map(|picture| picture.patches(frame)).collect();
        let before = std::mem::replace(&mut self.shown, patches.concat().into_iter().collect());
        let mut out = Vec::new();
        // Text erases sixels, but lies under kitty's images.
        if self.display.protocol == Protocol::Kitty {
            let kept: HashSet<_> = self.shown.iter().map(|it| it.area.as_position()).collect();
            for gone in before.iter().filter(|it| !kept.contains(&it.area.as_position())) {
                kitty::delete(gone.area, &mut out);
            }
        } else if !std::mem::replace(&mut self.reports_focus, true) {
            out.extend(b"\x1b[?1004h");
        }
        for (picture, patches) in pictures.iter().zip(patches) {
            let changed = patches.into_iter().filter(|it| !before.contains(it)).map(|it| it.area);
            for area in self.images(changed.collect(), frame.area) {
                self.send(picture, area, &mut out);
            }
        }
        out
    }

    /// The areas in which to send the changed patches.
    fn images(&self, changed: Vec<Rect>, screen: Rect) -> Vec<Rect> {
        let Protocol::Sixel { colours } = self.display.protocol else { return changed };
        // Each image has a palette of its own, so where colours are few the images stay small.
        // Otherwise they are joined, since xterm is slow to begin one and remembers only sixteen.
        let areas = if colours < 64 { changed } else { merged(changed) };
        // A sixel in the last row would scroll the screen.
        let safe = Rect { height: screen.height.saturating_sub(1), ..screen };
        areas.into_iter().flat_map(|area| self.split(area.intersection(safe))).collect()
    }

    /// xterm crops a sixel image at 1000 pixels each way.
    fn split(&self, area: Rect) -> impl Iterator<Item = Rect> + use<> {
        let Size { width, height } = self.display.cell_size;
        let [columns, rows] = [width, height].map(|cell| (1000 / cell.max(1)).max(1));
        (area.top()..area.bottom()).step_by(rows.into()).flat_map(move |y| {
            let lefts = (area.left()..area.right()).step_by(columns.into());
            lefts.map(move |x| Rect::new(x, y, columns, rows).intersection(area))
        })
    }

    fn send(&self, picture: &Picture, area: Rect, out: &mut Vec<u8>) {
        let Some(image) = picture.render(area) else { return };
        let _ = write!(out, "\x1b[{};{}H", area.y + 1, area.x + 1);
        match self.display.protocol {
            Protocol::Sixel { colours } => sixel::encode(&image, colours, out),
            Protocol::Kitty => kitty::encode(&image, area, out),
        }
    }
}
