//! The colours and the art that suit a theme and a terminal.

mod art;
mod look;
mod palette;

use ratatui_core::layout::Size;
use ratatui_core::style::{Color, Modifier, Style};

pub(super) use art::{Art, Sprite, SpriteCell};
pub(crate) use look::{Charset, Colours, Look, Rendering};
pub(super) use palette::Palette;

use crate::app::Theme;

pub(super) struct Skin {
    pub(super) theme: Theme,
    pub(super) look: Look,
    pub(super) rendering: Rendering,
    pub(super) palette: Palette,
    pub(super) art: Art,
    pub(super) pixels: Option<Pixels>,
}

/// What pictures need. They have true colour even where text does not.
pub(super) struct Pixels {
    pub(super) cell_size: Size,
    pub(super) palette: Palette,
}

impl Skin {
    pub(super) fn new(theme: Theme, look: Look, rendering: Rendering) -> Self {
        let palette = match look.charset {
            Charset::Cp437 if look.has_colour() => Palette::for_console(),
            _ => Palette::new(theme, look.colours),
        };
        let pixels = match rendering {
            Rendering::Pixels(cell_size) => {
                Some(Pixels { cell_size, palette: Palette::new(theme, Colours::True) })
            }
            Rendering::Blocks | Rendering::Mosaics => None,
        };
        Self { theme, look, rendering, palette, art: Art::new(look, rendering), pixels }
    }

    pub(super) fn accent(&self) -> Style {
        Style::new().fg(self.palette.accent).add_modifier(Modifier::BOLD)
    }

    pub(super) fn muted(&self) -> Style {
        Style::new().fg(self.palette.muted)
    }

    /// A label on the colour of the board's frame.
    pub(super) fn plaque(&self) -> Style {
        Style::new().fg(self.palette.label).bg(self.palette.frame)
    }

    /// A filled bar, for whatever must be seen at a glance.
    pub(super) fn chip(&self) -> Style {
        bar(self.palette.chip_text, self.palette.chip)
    }

    /// Marks the player who is to move, in the colour of the cursor.
    pub(super) fn turn(&self) -> Style {
        bar(self.palette.cursor_text, self.palette.cursor)
    }

    pub(super) fn warning(&self) -> Style {
        Style::new().fg(self.palette.warning).add_modifier(Modifier::BOLD)
    }
}

/// Bold text on a background, or in reverse video where there is no colour.
fn bar(text: Color, ground: Color) -> Style {
    let style = Style::new().fg(text).bg(ground).bold();
    if ground == Color::Reset { style.reversed() } else { style }
}
