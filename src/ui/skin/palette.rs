//! A theme's colours, from `assets/themes`, as the terminal can show them.

use ratatui_core::style::Color;

use super::look::Colours;
use crate::app::{Highlight, Theme};
use crate::rules::{Piece, Side};

const CONSOLE: &str = include_str!("../../../assets/themes/console.toml");

/// Declares `Palette`, with a colour for each of these keys of a theme's file.
macro_rules! palette {
    ($($key:ident),+ $(,)?) => {
        #[derive(Clone, Debug)]
        pub(in crate::ui) struct Palette {
            /// Whether every highlight has a shape as well as a colour.
            pub(in crate::ui) shapes: bool,
            white_geese: bool,
            $(pub(in crate::ui) $key: Color,)+
        }

        impl Palette {
            fn from_fn(flag: impl Fn(&str) -> bool, colour: impl Fn(&str) -> Color) -> Self {
                let (shapes, white_geese) = (flag("shapes"), flag("white_geese"));
                Self { shapes, white_geese, $($key: colour(stringify!($key)),)+ }
            }
        }
    };
}

palette! {
    light, dark, frame, label, line, centre,
    white, white_hollow, white_shade, black, black_hollow, black_shade, gold, orange,
    cursor, cursor_text, movable, obliged, held, landing, victim,
    last, last_arrow, hint, hint_arrow,
    accent, muted, chip, chip_text, good, warning,
}

impl Palette {
    pub(in crate::ui) fn new(theme: Theme, colours: Colours) -> Self {
        Self::parse(source(theme), colours)
    }

    /// The Linux console has eight backgrounds, which are too few for the themes.
    pub(super) fn for_console() -> Self {
        Self::parse(CONSOLE, Colours::Sixteen)
    }

    /// The side whose colours a piece is painted in.
    pub(in crate::ui) const fn paint_of(&self, piece: Piece) -> Side {
        match piece {
            Piece::Goose if self.white_geese => Side::White,
            _ => piece.side(),
        }
    }

    /// The body, hollow, shade and eye of a piece in cells.
    pub(in crate::ui) const fn inks(&self, piece: Piece) -> [Color; 4] {
        match self.paint_of(piece) {
            Side::White => [self.white, self.white_hollow, self.white_shade, self.black],
            Side::Black => [self.black, self.black_hollow, self.black_shade, self.white],
        }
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
        let mut palette = Self::from_fn(
            |key| value(source, key) == Some("true"),
            |key| value(source, key).and_then(|it| shade(it, colours)).unwrap_or_default(),
        );
        palette.shapes |= colours == Colours::None;
        palette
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

/// A theme has a line for each key. To read it as TOML would page that parser in at every start.
fn value<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    source.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
}

/// `spellings` is one colour in quotes, or a list with one for each depth.
fn shade(spellings: &str, colours: Colours) -> Option<Color> {
    let index: usize = match colours {
        Colours::True => 0,
        Colours::Indexed => 1,
        Colours::Sixteen => 2,
        // Under NO_COLOR crossterm turns any other colour into a reset, which wipes reverse video.
        Colours::None => return Some(Color::Reset),
    };
    spellings.split('"').skip(1).step_by(2).take(index + 1).last()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_gives_every_colour_at_every_depth() {
        for source in Theme::ALL.map(source).into_iter().chain([CONSOLE]) {
            for colours in [Colours::Sixteen, Colours::Indexed, Colours::True] {
                Palette::from_fn(
                    |key| value(source, key).and_then(|it| it.parse().ok()).expect(key),
                    |key| value(source, key).and_then(|it| shade(it, colours)).expect(key),
                );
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
