//! The sprites in `assets/art`, whose format `blocks.txt` describes.

use ratatui_core::layout::Size;

use super::look::{Charset, Look, Rendering};
use crate::rules::{Piece, Side};

const BLOCKS: &str = include_str!("../../../assets/art/blocks.txt");
const MOSAICS: &str = include_str!("../../../assets/art/mosaics.txt");
const LINES: &str = include_str!("../../../assets/art/lines.txt");
const CONSOLE: &str = include_str!("../../../assets/art/console.txt");
const ASCII: &str = include_str!("../../../assets/art/ascii.txt");

/// The square, body, hollow, shade, eye, gold, orange, black and white.
const PAINTS: &str = ".bhsegokw";

pub(in crate::ui) struct Art(Vec<Sprite>);

pub(in crate::ui) struct Sprite {
    name: &'static str,
    /// The smallest square that it is for.
    square: Size,
    pub(in crate::ui) rows: Vec<Vec<SpriteCell>>,
}

/// The ink and the paper are letters of [`PAINTS`].
#[derive(Clone, Copy)]
pub(in crate::ui) struct SpriteCell {
    pub(in crate::ui) glyph: char,
    pub(in crate::ui) ink: char,
    pub(in crate::ui) paper: char,
}

impl Art {
    pub(super) fn new(look: Look, rendering: Rendering) -> Self {
        // Of two sprites with the same name and size, the later one is used.
        let files: &[&str] = match (look.charset, look.has_colour()) {
            (Charset::Unicode, true) if rendering == Rendering::Mosaics => &[BLOCKS, MOSAICS],
            (Charset::Unicode, true) => &[BLOCKS],
            (Charset::Unicode, false) => &[LINES],
            (Charset::Cp437, true) => &[CONSOLE],
            (Charset::Cp437, false) | (Charset::Ascii, _) => &[ASCII],
        };
        Self(files.iter().flat_map(|file| file.split("\n\n")).filter_map(Sprite::parse).collect())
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

    pub(in crate::ui) fn named(&self, name: &str, square: Size) -> Option<&Sprite> {
        self.largest(&[name], square)
    }

    fn largest(&self, names: &[&str], square: Size) -> Option<&Sprite> {
        let fits =
            |it: &&Sprite| it.square.width <= square.width && it.square.height <= square.height;
        let named = self.0.iter().filter(fits).filter(|sprite| names.contains(&sprite.name));
        named.max_by_key(|sprite| (sprite.square.height, sprite.square.width))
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

impl SpriteCell {
    pub(in crate::ui) fn is_transparent(self) -> bool {
        self.glyph == ' ' && self.paper == '.'
    }
}

fn parse_row(line: &str) -> Option<Vec<SpriteCell>> {
    let mut panels = line.trim_matches('|').split('|').map(str::chars);
    let glyphs = panels.next()?;
    let [mut inks, mut papers] = [(); 2].map(|()| panels.next().into_iter().flatten());
    let cell = |glyph| {
        let (ink, paper) = (inks.next().unwrap_or('b'), papers.next().unwrap_or('.'));
        (PAINTS.contains(ink) && PAINTS.contains(paper)).then_some(SpriteCell { glyph, ink, paper })
    };
    glyphs.map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sprite_is_read_and_is_a_rectangle_that_fits_its_square() {
        for (file, charset) in [
            (BLOCKS, Charset::Unicode),
            (MOSAICS, Charset::Unicode),
            (LINES, Charset::Unicode),
            (CONSOLE, Charset::Cp437),
            (ASCII, Charset::Ascii),
        ] {
            for text in file.split("\n\n").skip(1) {
                let sprite = Sprite::parse(text).expect(text);
                let size = sprite.size();
                assert!(sprite.rows.iter().all(|row| row.len() == size.width.into()), "{text}");
                let fits = size.width <= sprite.square.width && size.height <= sprite.square.height;
                let is_stretched =
                    sprite.name.starts_with("cursor") || sprite.name.ends_with("arm");
                assert!(fits || is_stretched, "{text}");
                assert_eq!(charset.fold(text), text);
                assert!(file == MOSAICS || text.chars().all(|it| it < '\u{1fb00}'), "{text}");
            }
        }
    }
}
