//! A theme's colours, from `assets/themes`, as the terminal can show them.

use ratatui::style::Color;
use toml_edit::{Document, Item};

use super::look::Colours;
use crate::app::{Highlight, Theme};

const CONSOLE: &str = include_str!("../../../assets/themes/console.toml");

/// Each field is a key of the theme's file.
#[derive(Clone, Debug)]
pub(in crate::ui) struct Palette {
    /// Whether every highlight has a shape beside its colour.
    pub(in crate::ui) shapes: bool,
    pub(in crate::ui) light: Color,
    pub(in crate::ui) dark: Color,
    pub(in crate::ui) frame: Color,
    pub(in crate::ui) label: Color,
    pub(in crate::ui) line: Color,
    pub(in crate::ui) centre: Color,
    pub(in crate::ui) white: Color,
    pub(in crate::ui) white_hollow: Color,
    pub(in crate::ui) white_shade: Color,
    pub(in crate::ui) black: Color,
    pub(in crate::ui) black_hollow: Color,
    pub(in crate::ui) black_shade: Color,
    pub(in crate::ui) gold: Color,
    pub(in crate::ui) orange: Color,
    pub(in crate::ui) cursor: Color,
    pub(in crate::ui) movable: Color,
    pub(in crate::ui) obliged: Color,
    pub(in crate::ui) held: Color,
    pub(in crate::ui) landing: Color,
    pub(in crate::ui) victim: Color,
    pub(in crate::ui) last: Color,
    pub(in crate::ui) last_arrow: Color,
    pub(in crate::ui) hint: Color,
    pub(in crate::ui) hint_arrow: Color,
    pub(in crate::ui) accent: Color,
    pub(in crate::ui) muted: Color,
    pub(in crate::ui) chip: Color,
    pub(in crate::ui) chip_text: Color,
    pub(in crate::ui) good: Color,
    pub(in crate::ui) warning: Color,
}

impl Palette {
    pub(super) fn new(theme: Theme, colours: Colours) -> Self {
        Self::parse(source(theme), colours)
    }

    /// The Linux console has eight backgrounds, which are too few for the themes.
    pub(super) fn for_console() -> Self {
        Self::parse(CONSOLE, Colours::Sixteen)
    }

    /// The colour that a highlight gives to its square.
    pub(in crate::ui) const fn ground(&self, highlight: Highlight) -> Option<Color> {
        match highlight {
            Highlight::Movable => Some(self.movable),
            Highlight::Obliged => Some(self.obliged),
            Highlight::InHand => Some(self.held),
            Highlight::Victim => Some(self.victim),
            Highlight::LastMove => Some(self.last),
            Highlight::Hint => Some(self.hint),
            Highlight::Landing | Highlight::LaterLanding(_) | Highlight::JustTaken => None,
        }
    }

    fn parse(source: &str, colours: Colours) -> Self {
        let file = Document::parse(source).ok();
        let item = |key: &str| file.as_ref().and_then(|file| file.get(key));
        let shapes =
            colours == Colours::None || item("shapes").and_then(Item::as_bool) == Some(true);
        Self::from_fn(shapes, |key| item(key).and_then(|it| shade(it, colours)).unwrap_or_default())
    }

    fn from_fn(shapes: bool, colour: impl Fn(&str) -> Color) -> Self {
        Self {
            shapes,
            light: colour("light"),
            dark: colour("dark"),
            frame: colour("frame"),
            label: colour("label"),
            line: colour("line"),
            centre: colour("centre"),
            white: colour("white"),
            white_hollow: colour("white_hollow"),
            white_shade: colour("white_shade"),
            black: colour("black"),
            black_hollow: colour("black_hollow"),
            black_shade: colour("black_shade"),
            gold: colour("gold"),
            orange: colour("orange"),
            cursor: colour("cursor"),
            movable: colour("movable"),
            obliged: colour("obliged"),
            held: colour("held"),
            landing: colour("landing"),
            victim: colour("victim"),
            last: colour("last"),
            last_arrow: colour("last_arrow"),
            hint: colour("hint"),
            hint_arrow: colour("hint_arrow"),
            accent: colour("accent"),
            muted: colour("muted"),
            chip: colour("chip"),
            chip_text: colour("chip_text"),
            good: colour("good"),
            warning: colour("warning"),
        }
    }
}

const fn source(theme: Theme) -> &'static str {
    match theme {
        Theme::Box => include_str!("../../../assets/themes/box.toml"),
        Theme::Wood => include_str!("../../../assets/themes/wood.toml"),
        Theme::Night => include_str!("../../../assets/themes/night.toml"),
        Theme::Contrast => include_str!("../../../assets/themes/contrast.toml"),
    }
}

fn shade(spellings: &Item, colours: Colours) -> Option<Color> {
    let index: usize = match colours {
        Colours::True => 0,
        Colours::Indexed => 1,
        Colours::Sixteen => 2,
        // Under NO_COLOR crossterm turns any other colour into a reset, which wipes reverse video.
        Colours::None => return Some(Color::Reset),
    };
    spellings.get(index).unwrap_or(spellings).as_str()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_gives_every_colour_at_every_depth() {
        for source in Theme::ALL.map(source).into_iter().chain([CONSOLE]) {
            let file = Document::parse(source).unwrap();
            for colours in [Colours::Sixteen, Colours::Indexed, Colours::True] {
                Palette::from_fn(false, |key| shade(&file[key], colours).expect(key));
            }
        }
    }

    #[test]
    fn no_highlight_is_lost_on_its_square_or_hides_a_piece() {
        for theme in Theme::ALL {
            for colours in [Colours::Sixteen, Colours::Indexed, Colours::True] {
                let Palette {
                    dark,
                    movable,
                    obliged,
                    held,
                    victim,
                    last,
                    hint,
                    white,
                    black,
                    cursor,
                    ..
                } = Palette::new(theme, colours);
                let all = [dark, movable, obliged, held, victim, last, hint, white, black, cursor];
                let distinct: std::collections::HashSet<_> = all.into_iter().collect();
                assert_eq!(distinct.len(), all.len(), "{theme:?} in {colours:?}: {all:?}");
            }
        }
    }
}
