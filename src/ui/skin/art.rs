//! The sprites in `assets/art`, whose format `blocks.txt` describes.

use ratatui::layout::Size;

use super::look::{Charset, Look};
use crate::rules::{Piece, Side};

pub(in crate::ui) struct Art(Vec<Sprite>);

pub(in crate::ui) struct Sprite {
    name: &'static str,
    /// The smallest square that it is for.
    square: Size,
    pub(in crate::ui) rows: Vec<Vec<Dab>>,
}

/// One cell of a sprite.
#[derive(Clone, Copy)]
pub(in crate::ui) struct Dab {
    pub(in crate::ui) glyph: char,
    pub(in crate::ui) ink: Paint,
    pub(in crate::ui) paper: Paint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Paint {
    Square,
    Body,
    Hollow,
    Shade,
    Gold,
    Orange,
    Black,
    White,
}

impl Art {
    pub(super) fn new(look: Look) -> Self {
        Self(source(look).split("\n\n").filter_map(Sprite::parse).collect())
    }

    /// A side may have a sprite of its own.
    pub(in crate::ui) fn piece(&self, piece: Piece, square: Size) -> Option<&Sprite> {
        let names: &[&str] = match piece {
            Piece::Man(Side::White) => &["white-man", "man"],
            Piece::Man(Side::Black) => &["black-man", "man"],
            Piece::King(Side::White) => &["white-king", "king"],
            Piece::King(Side::Black) => &["black-king", "king"],
            Piece::Fox => &["fox"],
            Piece::Goose => &["goose"],
        };
        self.largest(names, square)
    }

    pub(in crate::ui) fn landing(&self, square: Size) -> Option<&Sprite> {
        self.largest(&["landing"], square)
    }

    fn largest(&self, names: &[&str], square: Size) -> Option<&Sprite> {
        let fits =
            |it: &&Sprite| it.square.width <= square.width && it.square.height <= square.height;
        let named = self.0.iter().filter(|sprite| names.contains(&sprite.name));
        named.filter(fits).max_by_key(|sprite| (sprite.square.height, sprite.square.width))
    }
}

fn source(look: Look) -> &'static str {
    match look.charset {
        Charset::Unicode if look.has_colour() => include_str!("../../../assets/art/blocks.txt"),
        Charset::Unicode => include_str!("../../../assets/art/lines.txt"),
        Charset::Cp437 if look.has_colour() => include_str!("../../../assets/art/console.txt"),
        Charset::Cp437 | Charset::Ascii => include_str!("../../../assets/art/ascii.txt"),
    }
}

impl Sprite {
    fn parse(block: &'static str) -> Option<Self> {
        let mut lines = block.lines();
        let (name, square) = lines.next()?.split_once(' ')?;
        let (width, height) = square.split_once('x')?;
        let square = Size::new(width.parse().ok()?, height.parse().ok()?);
        Some(Self { name, square, rows: lines.map(parse_row).collect::<Option<_>>()? })
    }

    pub(in crate::ui) fn size(&self) -> Size {
        Size::new(self.rows.first().map_or(0, Vec::len) as u16, self.rows.len() as u16)
    }
}

fn parse_row(line: &str) -> Option<Vec<Dab>> {
    let mut panels = line.trim_matches('|').split('|').map(str::chars);
    let glyphs = panels.next()?;
    let [mut inks, mut papers] = [(); 2].map(|()| panels.next().into_iter().flatten());
    let dab = |glyph| {
        let ink = Paint::of(inks.next().unwrap_or('b'))?;
        Some(Dab { glyph, ink, paper: Paint::of(papers.next().unwrap_or('.'))? })
    };
    glyphs.map(dab).collect()
}

impl Paint {
    const fn of(letter: char) -> Option<Self> {
        Some(match letter {
            '.' => Self::Square,
            'b' => Self::Body,
            'h' => Self::Hollow,
            's' => Self::Shade,
            'g' => Self::Gold,
            'o' => Self::Orange,
            'k' => Self::Black,
            'w' => Self::White,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Colours;

    #[test]
    fn every_sprite_is_read_and_is_a_rectangle_that_fits_its_square() {
        for (colours, charset) in [
            (Colours::True, Charset::Unicode),
            (Colours::None, Charset::Unicode),
            (Colours::Sixteen, Charset::Cp437),
            (Colours::True, Charset::Ascii),
        ] {
            let look = Look { colours, charset };
            let Art(sprites) = Art::new(look);
            assert_eq!(sprites.len(), source(look).matches("\n\n").count());
            for sprite in sprites {
                let (size, name) = (sprite.size(), (sprite.name, sprite.square));
                assert!(sprite.rows.iter().all(|row| row.len() == size.width.into()), "{name:?}");
                let glyphs: String = sprite.rows.iter().flatten().map(|it| it.glyph).collect();
                assert_eq!(charset.fold(&glyphs), glyphs);
                assert!(size.width <= sprite.square.width, "{name:?}");
                assert!(size.height <= sprite.square.height, "{name:?}");
            }
        }
    }
}
