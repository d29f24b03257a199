//! The colours and the art that suit a theme and a terminal.

mod art;
mod look;
mod palette;

use ratatui::style::{Color, Modifier, Style};

pub(super) use art::{Art, Paint, Sprite};
pub(crate) use look::{Charset, Colours, Look};
pub(super) use palette::Palette;

use crate::app::Theme;

pub(super) struct Skin {
    pub(super) theme: Theme,
    pub(super) look: Look,
    pub(super) palette: Palette,
    pub(super) art: Art,
}

impl Skin {
    pub(super) fn new(theme: Theme, look: Look) -> Self {
        Self { theme, look, palette: Palette::new(theme, look.colours), art: Art::new(look) }
    }

    pub(super) fn accent(&self) -> Style {
        Style::new().fg(self.palette.accent).add_modifier(Modifier::BOLD)
    }

    pub(super) fn muted(&self) -> Style {
        Style::new().fg(self.palette.muted)
    }

    /// A filled bar, for whatever must be seen at a glance.
    pub(super) fn chip(&self) -> Style {
        let style = Style::new().fg(self.palette.chip_text).bg(self.palette.chip);
        let reversed = self.palette.chip == Color::Reset;
        style.add_modifier(if reversed {
            Modifier::REVERSED | Modifier::BOLD
        } else {
            Modifier::BOLD
        })
    }

    pub(super) fn warning(&self) -> Style {
        Style::new().fg(self.palette.warning).add_modifier(Modifier::BOLD)
    }
}
