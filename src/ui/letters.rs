//! Text three rows high, in the letters of `assets/art/letters.txt`.

use std::sync::LazyLock;

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, row, width};
use super::skin::Charset;

const SOURCE: &str = include_str!("../../assets/art/letters.txt");
pub(super) const HEIGHT: u16 = 3;

/// Each letter with its rows.
static LETTERS: LazyLock<Vec<(char, Vec<&str>)>> = LazyLock::new(|| {
    let letters = |block: &'static str| {
        let mut lines = block.lines();
        let names = lines.next().unwrap_or_default().chars().zip(1..);
        names.map(move |(name, index)| {
            (name, lines.clone().filter_map(|it| it.split('|').nth(index)).collect())
        })
    };
    SOURCE.split("\n\n").skip(1).flat_map(letters).collect()
});

pub(super) struct LargeText([String; HEIGHT as usize]);

impl LargeText {
    /// `None` if the text is wider than `columns`, or has a letter that cannot be shown.
    pub(super) fn new(canvas: &Canvas<'_>, text: &str, columns: u16) -> Option<Self> {
        let may_fit = canvas.skin.look.charset == Charset::Unicode && width(text) <= columns;
        may_fit.then(|| Self::spell(text)).flatten().filter(|large| large.width() <= columns)
    }

    fn spell(text: &str) -> Option<Self> {
        let mut rows: [String; HEIGHT as usize] = Default::default();
        for letter in text.chars().flat_map(char::to_uppercase) {
            let (_, shape) = LETTERS.iter().find(|&&(it, _)| it == letter)?;
            rows.iter_mut().zip(shape).for_each(|(row, part)| row.push_str(part));
        }
        Some(Self(rows))
    }

    pub(super) fn width(&self) -> u16 {
        width(&self.0[0])
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        style: Style,
        alignment: Alignment,
    ) {
        for (line, index) in self.0.iter().zip(0..) {
            canvas.text(row(area, index), line, style, alignment);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_polish_letter_and_digit_has_a_shape_of_its_own() {
        let mut shapes = std::collections::HashSet::new();
        for letter in "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż0123456789:.,!- ".chars() {
            let LargeText(rows) = LargeText::spell(&letter.to_string()).unwrap();
            assert!(rows.iter().all(|row| width(row) == width(&rows[0])), "{letter}");
            assert!(shapes.insert(rows), "{letter}");
        }
        assert!(LargeText::spell("Женя").is_none());
    }
}
