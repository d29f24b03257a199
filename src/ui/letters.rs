//! Text three rows high, in the letters of `assets/art/letters.txt`.

use std::sync::LazyLock;

use super::canvas::{Canvas, width};
use super::skin::Charset;

const SOURCE: &str = include_str!("../../assets/art/letters.txt");
pub(super) const HEIGHT: u16 = 3;

type Rows = [String; HEIGHT as usize];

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

/// The rows of a text, unless it is wider than `columns` or has a letter that cannot be shown.
pub(super) fn large(canvas: &Canvas<'_>, text: &str, columns: u16) -> Option<Rows> {
    let may_fit = canvas.skin.look.charset == Charset::Unicode && width(text) <= columns;
    may_fit.then(|| spell(text)).flatten().filter(|rows| width(&rows[0]) <= columns)
}

fn spell(text: &str) -> Option<Rows> {
    let mut rows = Rows::default();
    for letter in text.chars().flat_map(char::to_uppercase) {
        let (_, shape) = LETTERS.iter().find(|&&(it, _)| it == letter)?;
        rows.iter_mut().zip(shape).for_each(|(row, part)| row.push_str(part));
    }
    Some(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_polish_letter_and_digit_has_a_shape_of_its_own() {
        let mut shapes = std::collections::HashSet::new();
        for letter in "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż0123456789:.,!- ".chars() {
            let rows = spell(&letter.to_string()).unwrap();
            assert!(rows.iter().all(|row| width(row) == width(&rows[0])), "{letter}");
            assert!(shapes.insert(rows), "{letter}");
        }
        assert!(spell("Женя").is_none());
    }
}
