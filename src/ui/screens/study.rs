//! The study board: the board, the tree of lines, and the moves that continue from the position.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use crate::app::{MenuView, OutlineMove, StudyView, Target, Way};
use crate::text::study;
use crate::ui::canvas::{
    Canvas, padded, row, scroll_to, split_bottom, split_left, take_left, width, wrapped,
};
use crate::ui::game::{Panel, draw_board, draw_not_saved};

/// Room for two moves and the rows that are always there, so that the boxes seldom change size.
const USUAL_CHOICES: u16 = 5;
/// More moves than any panel shows. Only so many on either side of the present one are laid out.
const REACH: usize = 400;
const NARROW: u16 = 20;
/// The columns of the pointer and the space after it.
const POINTER: u16 = 2;
/// Deeper side lines are indented no further.
const DEEPEST_INDENT: usize = 4;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &StudyView<'_>, area: Rect) -> Rect {
    let layout = draw_board(canvas, &view.scene, area);
    let skin = canvas.skin;
    let is_boxed = layout.style != Panel::Bare;
    let border = if is_boxed { 2 } else { 0 };
    let labels = choice_lines(&view.choices, layout.panel.width.saturating_sub(border));
    let wanted = (labels.len() as u16).max(USUAL_CHOICES) + border;
    let (mut lines, mut choices) =
        split_bottom(layout.panel, wanted.min(layout.panel.height * 2 / 3));
    if is_boxed {
        let style = if view.choices.selected.is_some() { skin.accent() } else { skin.muted() };
        lines = padded(canvas.frame(lines, view.title, skin.muted()), 1);
        choices = canvas.frame(choices, &view.choices_title, style);
    }
    if view.is_unsaved {
        lines = draw_not_saved(canvas, lines);
    }
    draw_outline(canvas, view, lines);
    draw_choices(canvas, &view.choices, &labels, choices);
    layout.message
}

fn label(entry: &OutlineMove) -> String {
    format!("{}{}", entry.text, if entry.has_comment { "*" } else { "" })
}

fn indent(entry: &OutlineMove) -> u16 {
    entry.depth.min(DEEPEST_INDENT) as u16 * 2
}

/// The moves flow like text, and each side line is an indented paragraph.
fn draw_outline(canvas: &mut Canvas<'_>, view: &StudyView<'_>, area: Rect) {
    let skin = canvas.skin;
    if view.outline.is_empty() {
        return canvas.text(area, study::NO_MOVES.of(canvas.lang), skin.muted(), Alignment::Left);
    }
    let current = view.current.unwrap_or(0);
    // The range starts at a multiple of `REACH`, so that line breaks do not change with each key.
    let near = (current / REACH).saturating_sub(1) * REACH..view.outline.len().min(current + REACH);
    let mut rows = Vec::<Vec<usize>>::new();
    let mut column = 0;
    for index in near {
        let (entry, columns) = (&view.outline[index], width(&label(&view.outline[index])));
        match rows.last_mut().filter(|_| !entry.starts_row && column + columns <= area.width) {
            Some(row) => row.push(index),
            None => {
                rows.push(vec![index]);
                column = indent(entry);
            }
        }
        column += columns + 1;
    }
    let current_row = rows.iter().position(|row| row.contains(&current)).unwrap_or(0);
    let first = scroll_to(current_row, rows.len(), area);

    for (indices, line) in rows[first..].iter().zip(0..area.height) {
        let opening = &view.outline[indices[0]];
        let (margin, mut rest) = split_left(row(area, line), indent(opening).min(area.width / 3));
        let guide = if opening.starts_line { "├ " } else { "│ " };
        let guides = "│ ".repeat(usize::from(margin.width / 2).saturating_sub(1)) + guide;
        canvas.text(margin, guides.trim_end(), skin.muted(), Alignment::Left);
        for &index in indices {
            let (entry, text) = (&view.outline[index], label(&view.outline[index]));
            let style = match entry.depth {
                _ if view.current == Some(index) => skin.chip(),
                0 => Style::new().bold(),
                _ => Style::new(),
            };
            let place = take_left(&mut rest, width(&text) + 1);
            canvas.text(place, &text, style, Alignment::Left);
            canvas.target(place, Target::Ply(entry.id));
        }
    }
}

/// The lines of the choices, each with the index of its row. In a narrow panel, a row may take two.
fn choice_lines(choices: &MenuView, columns: u16) -> Vec<(usize, String)> {
    let lines = |label: &str| match columns < NARROW {
        true => {
            // The move number is dropped, to leave room for a mark such as `?!`.
            let label = label.split_once("...").map_or(label, |(_, reply)| reply);
            wrapped(label.trim_start(), columns.saturating_sub(POINTER))
        }
        false => vec![label.to_owned()],
    };
    let rows = choices.rows().enumerate();
    rows.flat_map(|(index, row)| lines(&row.label).into_iter().take(2).map(move |it| (index, it)))
        .collect()
}

/// The choices are dim, and take no clicks, while the board has the focus.
fn draw_choices(
    canvas: &mut Canvas<'_>,
    choices: &MenuView,
    lines: &[(usize, String)],
    area: Rect,
) {
    let selected = choices.selected;
    let of_selected = |&(index, _): &(usize, String)| Some(index) == selected;
    let pointed = lines.iter().position(of_selected);
    let first =
        (lines.iter().rposition(of_selected).unwrap_or(0) + 1).saturating_sub(area.height.into());
    for ((at, (index, text)), line) in lines.iter().enumerate().skip(first).zip(0..area.height) {
        let pointer = if pointed == Some(at) { '►' } else { ' ' };
        let style = match selected {
            Some(selected) if selected == *index => canvas.skin.chip(),
            Some(_) => Style::new(),
            None => canvas.skin.muted(),
        };
        let place = row(area, line);
        canvas.fill(place, ' ', style);
        canvas.text(place, &format!("{pointer} {text}"), style, Alignment::Left);
        if selected.is_some() {
            canvas.target(place, Target::Row(*index, Way::On));
        }
    }
}
