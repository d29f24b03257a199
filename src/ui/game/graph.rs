//! The review: its progress, and then who stood better through the game.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use crate::app::{BoardView, ReviewState, Target};
use crate::engine::Review;
use crate::text::replay;
use crate::ui::canvas::{Canvas, row, split_bottom, split_left, split_top};

const FEWEST_CAPTIONED_ROWS: u16 = 4;
/// The rows that a graph with a caption must leave for the list of moves.
const FEWEST_MOVE_ROWS: u16 = 2;

/// Draws at the bottom of `area`, and gives what is left of it.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: &BoardView<'_>,
    state: &ReviewState,
    area: Rect,
) -> Rect {
    let rows = match state {
        ReviewState::Unasked => 0,
        ReviewState::Underway(_) => 2,
        ReviewState::Done(_) if area.height < FEWEST_CAPTIONED_ROWS + FEWEST_MOVE_ROWS => 2,
        ReviewState::Done(_) => (area.height / 2).clamp(FEWEST_CAPTIONED_ROWS, 10),
    };
    let (rest, place) = split_bottom(area, rows);
    match state {
        ReviewState::Unasked => {}
        ReviewState::Underway(percent) => draw_progress(canvas, *percent, place),
        ReviewState::Done(review) => {
            let (caption, plot) =
                split_top(place, u16::from(place.height >= FEWEST_CAPTIONED_ROWS));
            let whose = replay::whose_chances(view.record.game.variant()).of(canvas.lang);
            canvas.text(caption, whose, canvas.skin.muted(), Alignment::Center);
            draw_balance(canvas, review, view.record.game.turns().len(), plot);
        }
    }
    rest
}

fn draw_progress(canvas: &mut Canvas<'_>, percent: usize, area: Rect) {
    let label = format!("{} {percent}%", replay::REVIEWING.of(canvas.lang));
    canvas.text(row(area, 0), &label, Style::new(), Alignment::Center);
    let (done, ahead) = split_left(row(area, 1), (usize::from(area.width) * percent / 100) as u16);
    canvas.fill(done, '█', canvas.skin.accent());
    canvas.fill(ahead, '░', canvas.skin.muted());
}

/// White rises from the bottom as White's chances do. Below it, dots mark the mistakes and a
/// pointer the present move.
fn draw_balance(canvas: &mut Canvas<'_>, review: &Review, ply: usize, area: Rect) {
    const EIGHTHS: [char; 8] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇'];
    let (skin, balance) = (canvas.skin, review.balance());
    let (plot, axis) = split_bottom(area, 1);
    let (last_ply, last_column) = (balance.len().saturating_sub(1), area.width.saturating_sub(1));
    let scale =
        |from: usize, of: usize, to: usize| (from * to + of / 2).checked_div(of).unwrap_or(0);
    let style = Style::new().fg(skin.palette.white_shade).bg(skin.palette.black_hollow);

    for column in 0..area.width {
        let shown = scale(column.into(), last_column.into(), last_ply);
        let share = (balance.get(shown).copied().unwrap_or_default() + 1.0) / 2.0;
        let eighths = (share * f32::from(plot.height) * 8.0).round() as usize;
        for (y, below) in (plot.top()..plot.bottom()).rev().zip((0..).step_by(8)) {
            // A full block would leave a hairline between the rows.
            let part = EIGHTHS.get(eighths.saturating_sub(below));
            let (glyph, style) = part.map_or((' ', style.reversed()), |&glyph| (glyph, style));
            canvas.put(area.x + column, y, glyph, style);
        }
        canvas.target(Rect { x: area.x + column, width: 1, ..area }, Target::Ply(shown));
    }
    let x_of = |ply: usize| area.x + scale(ply, last_ply, last_column.into()) as u16;
    for mistake in review.mistakes() {
        canvas.put(x_of(mistake.ply + 1), axis.y, '●', skin.warning());
    }
    canvas.put(x_of(ply), axis.y, '▲', skin.accent());
}
