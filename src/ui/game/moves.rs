//! The list of moves. Only the rows in sight are worked out, so a long game costs no more.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use crate::app::{BoardView, ReviewState, Target};
use crate::record::Mark;
use crate::rules::GameResult;
use crate::ui::canvas::{Canvas, scroll_to, split_left, take_left, width};

/// The width of a move with a mark, such as `c3-d4??`.
const MOVE_WIDTH: u16 = 7;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &BoardView<'_>, area: Rect) {
    let game = &view.record.game;
    // Plies are counted in slots, of which the first is empty if the second side starts.
    let skipped = game.skipped_half_moves();
    let slots = view.listed.len() + skipped;
    let number_width = width(&format!("{}. ", slots.div_ceil(2).max(10)));
    let per_row = if area.width >= number_width + 2 * MOVE_WIDTH { 2 } else { 1 };
    let move_rows = if view.listed.is_empty() { 0 } else { slots.div_ceil(per_row) };
    let rows = move_rows + usize::from(view.result != GameResult::Unfinished);

    let current_row = (game.turns().len() + skipped).saturating_sub(1) / per_row;
    let first = scroll_to(if view.review.is_some() { current_row } else { rows }, rows, area);
    for (index, place) in (first..rows).zip(area.rows()) {
        if index == move_rows {
            canvas.text(place, &view.result.to_string(), canvas.skin.accent(), Alignment::Center);
            continue;
        }
        let (number, mut rest) = split_left(place, number_width);
        let slot = index * per_row;
        if slot % 2 == 0 {
            let text = format!("{}. ", slot / 2 + 1);
            canvas.text(number, &text, canvas.skin.muted(), Alignment::Right);
        }
        let column_width = if per_row == 2 { (rest.width / 2).min(12) } else { rest.width };
        for slot in slot..slot + per_row {
            let column = take_left(&mut rest, column_width);
            match slot.checked_sub(skipped) {
                Some(ply) => draw_move(canvas, view, ply, column),
                None => canvas.text(column, "…", canvas.skin.muted(), Alignment::Left),
            }
        }
    }
}

fn draw_move(canvas: &mut Canvas<'_>, view: &BoardView<'_>, ply: usize, area: Rect) {
    let Some(mv) = view.listed.get(ply).map(|turn| turn.as_move()) else { return };
    let game = &view.record.game;
    let mark = mark(view, ply);
    let symbol = mark.map_or("", Mark::symbol);
    let mut text = format!("{}{symbol}", game.position_at(ply).route(mv));
    if mv.is_capture() && width(&text) >= area.width {
        text = format!("{}x{}{symbol}", mv.from(), mv.to());
    }
    if let Some(lost) = mv.huffed() {
        let wordings = [format!("{text} ×{lost}"), format!("{text}×")];
        text = wordings.into_iter().find(|it| width(it) <= area.width).unwrap_or(text);
    }
    let is_in_side_line = view.side_line.is_some_and(|line| ply >= line.first);
    let style = match (ply + 1 == game.turns().len(), view.review, mark) {
        (true, Some(_), _) => canvas.skin.chip(),
        (true, None, _) => Style::new().bold(),
        (_, _, Some(Mark::Dubious | Mark::Mistake | Mark::Blunder)) => canvas.skin.warning(),
        _ if is_in_side_line => canvas.skin.accent(),
        _ if view.side_line.is_some() => canvas.skin.muted(),
        _ => Style::new(),
    };
    let style = if is_in_side_line { style.italic() } else { style };
    canvas.text(area, &text, style, Alignment::Left);
    canvas.target(area, Target::Ply(ply + 1));
}

/// The review's verdict on a move, or else the record's own.
fn mark(view: &BoardView<'_>, ply: usize) -> Option<Mark> {
    let reviewed = match view.review {
        Some(ReviewState::Done(review)) => review.mistakes().iter().find(|it| it.ply == ply),
        _ => None,
    };
    reviewed.map(|mistake| mistake.mark).or_else(|| view.record.notes.get(&(ply + 1))?.mark)
}
