//! A board with one panel beside it: the words of a lesson or a puzzle, or the editor's rows.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use crate::app::{Key, PanelContent, PanelView, Target};
use crate::text::editor;
use crate::ui::canvas::{Canvas, padded, row, split_bottom, split_top, wrapped};
use crate::ui::game::{Panel, draw_board};
use crate::ui::menu;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &PanelView, area: Rect) -> Rect {
    let layout = draw_board(canvas, &view.scene, area);
    let is_bare = layout.style == Panel::Bare;
    let inside = match is_bare {
        true => layout.panel,
        false => canvas.frame(layout.panel, &view.heading, canvas.skin.muted()),
    };
    match &view.panel {
        PanelContent::Blank => {}
        // A bare panel is too narrow for the rows, so they open over the board when they get the keys.
        PanelContent::Menu(rows) if is_bare && view.scene.cursor.is_none() => {
            let above_message = Rect { height: layout.message.y - area.y, ..area };
            menu::draw_popup(canvas, rows, above_message);
        }
        PanelContent::Menu(_) if is_bare => {
            draw_words(canvas, "", editor::ROWS_TO_THE_RIGHT.of(canvas.lang), inside);
            canvas.target(inside, Target::Key(Key::Tab));
        }
        PanelContent::Menu(rows) => {
            let is_roomy = menu::height(rows) + 2 <= inside.height;
            menu::draw(canvas, rows, split_top(inside, is_roomy.into()).1);
        }
        PanelContent::Task { text, task, .. } if is_bare => draw_words(canvas, text, task, inside),
        PanelContent::Task { text, task, progress, marks } => {
            let (words, foot) = split_bottom(padded(inside, 1), 2);
            draw_words(canvas, text, task, words);
            draw_progress(canvas, progress, marks, foot);
        }
    }
    layout.message
}

/// Where both do not fit, the text gives way to the task, a sentence at a time.
fn draw_words(canvas: &mut Canvas<'_>, text: &str, task: &str, area: Rect) {
    let task = wrapped(task, area.width);
    let room = usize::from(area.height).saturating_sub(task.len());
    let ends = text.rmatch_indices(['.', '!', '?']).map(|(stop, _)| stop + 1);
    let mut beginnings =
        [text.len()].into_iter().chain(ends).map(|end| wrapped(&text[..end], area.width));
    let text = beginnings.find(|lines| lines.len() <= room).unwrap_or_default();
    let spare = room - text.len();
    let blank = |is_wanted: bool| is_wanted.then_some(("", Style::new()));
    let lines = blank(spare > 2)
        .into_iter()
        .chain(text.iter().map(|line| (line.as_str(), Style::new())))
        .chain(blank(spare > 0))
        .chain(task.iter().map(|line| (line.as_str(), canvas.skin.accent().bold())));
    for ((line, style), index) in lines.collect::<Vec<_>>().into_iter().zip(0..area.height) {
        canvas.text(row(area, index), line, style, Alignment::Left);
    }
}

/// The words, and under them the marks.
fn draw_progress(canvas: &mut Canvas<'_>, progress: &str, marks: &[bool], area: Rect) {
    let skin = canvas.skin;
    let gap = if 2 * marks.len() <= usize::from(area.width) + 1 { " " } else { "" };
    let mark = |&is_lit: &bool| if is_lit { ("★", skin.accent()) } else { ("·", skin.muted()) };
    let spans = Vec::from_iter(marks.iter().flat_map(|it| [mark(it), (gap, Style::new())]));
    canvas.text(row(area, 0), progress, skin.muted(), Alignment::Left);
    canvas.spans(row(area, 1), &spans);
}
