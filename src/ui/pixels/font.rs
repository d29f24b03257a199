//! The outlines of letters, from a font that is compiled in.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// A line of text and its width, in ems, with y upwards from the baseline.
/// A letter that the font lacks is drawn as U+25CA, a lozenge.
pub(super) fn outline(text: &str) -> Option<(Path, f32)> {
    let face = Face::parse(epaint_default_fonts::UBUNTU_LIGHT, 0).ok()?;
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
    for letter in text.nfc().filter(|letter| letter.width() != Some(0)) {
        let glyph = face.glyph_index(letter).or_else(|| face.glyph_index('◊'))?;
        face.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(face.glyph_hor_advance(glyph)?);
    }
    let scale = f32::from(face.units_per_em()).recip();
    Some((pen.path.finish()?.transform(Transform::from_scale(scale, scale))?, pen.left * scale))
}

struct Pen {
    path: PathBuilder,
    /// Where the current letter begins.
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polish_western_and_cyrillic_letters_have_outlines_and_others_a_sign() {
        let missing = outline("棋");
        assert!(missing.is_some() && missing == outline("◊"));
        for letter in "ąćęłńóśźżĄŁŻñüßéèøåčőğЖяёїєґў…".chars() {
            let drawn = outline(&letter.to_string());
            assert!(drawn.is_some() && drawn != missing, "{letter}");
        }
        assert_eq!(outline("Z\u{307}o\u{301}"), outline("Żó"));
    }

    #[test]
    fn a_sign_without_width_draws_nothing() {
        assert_eq!(outline("Ola\u{fe0f}"), outline("Ola"));
    }
}
