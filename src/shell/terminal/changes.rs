//! The cells in which two frames differ.

use ratatui_core::buffer::{Buffer, Cell, CellWidth};
use ratatui_core::layout::Rect;

/// As [`Buffer::diff`], which is shown only the changed part of each row, since it measures the
/// width of every cell that it sees.
pub(super) fn changes<'a>(old: &Buffer, new: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let [old_rows, new_rows] = [old, new].map(|it| it.content.chunks(it.area.width.max(1).into()));
    let mut changes = Vec::new();
    for ((before, after), row) in old_rows.zip(new_rows).zip(new.area.rows()) {
        let differs = || before.iter().zip(after).map(|(one, other)| !looks_alike(one, other));
        let Some(first) = differs().position(|it| it) else { continue };
        let last = differs().rposition(|it| it).unwrap_or(first);
        // A wide letter covers the next cell too, so the row is never cut after one.
        let is_narrow = |&at: &usize| before[at].cell_width().max(after[at].cell_width()) < 2;
        let start = (0..first).rfind(is_narrow).map_or(0, |at| at + 1);
        let span = start..(last..after.len()).find(is_narrow).map_or(after.len(), |at| at + 1);
        let area = Rect { x: row.x + span.start as u16, width: span.len() as u16, ..row };
        let [before, after] =
            [before, after].map(|it| Buffer { area, content: it[span.clone()].to_vec() });
        changes.extend(before.diff_iter(&after).map(|(x, y, _)| (x, y, &new[(x, y)])));
    }
    changes
}

/// Compares all that `ui` sets. `==` would make a call to `memcmp` for each symbol of a byte or two.
fn looks_alike(one: &Cell, other: &Cell) -> bool {
    (one.fg, one.bg, one.modifier) == (other.fg, other.bg, other.modifier)
        && one.symbol().bytes().eq(other.symbol().bytes())
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use ratatui_core::style::{Color, Style};

    use super::*;

    fn scribble(frame: &mut Buffer, rng: &mut Rng) {
        let text = rng.choice(["a", " ", "żó", "狐", "鵞鳥", "e\u{301}", "❤\u{fe0f}"]).unwrap();
        let plain = Style::new();
        let style = rng.choice([plain, plain.bg(Color::Red), plain.fg(Color::Red), plain.bold()]);
        frame.set_string(rng.u16(..12), rng.u16(..2), text, style.unwrap());
    }

    #[test]
    fn the_changes_are_those_of_a_diff_of_the_whole_frames() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..5000 {
            let mut old = Buffer::empty(Rect::new(0, 0, 12, 2));
            (0..rng.u8(..6)).for_each(|_| scribble(&mut old, &mut rng));
            let mut new = old.clone();
            (0..rng.u8(..3)).for_each(|_| scribble(&mut new, &mut rng));
            if rng.bool() {
                (old, new) = (new, old);
            }
            assert_eq!(changes(&old, &new), old.diff(&new), "{old:?} {new:?}");
        }
    }
}
