//! The chart of a pair's lead, game after game.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use crate::club::PairScore;
use crate::text::scores;
use crate::ui::canvas::{Canvas, row, split_bottom, split_left, split_top, width};

/// The bars, the axis between them, and a row each for the heading and the dates.
pub(super) const HEIGHT: u16 = 9;

/// A chart of fewer than three games shows no trend.
pub(super) fn is_worth_drawing(pair: &PairScore) -> bool {
    pair.tally().iter().sum::<usize>() >= 3
}

/// Bars rise while the first player leads, and hang while the second does.
pub(super) fn draw(canvas: &mut Canvas<'_>, pair: &PairScore, area: Rect) {
    const LABEL_WIDTH: u16 = 22;
    const SHORTEST_AXIS: usize = 26;
    let (skin, lang) = (canvas.skin, canvas.lang);
    let (heading, rest) = split_top(area, 1);
    let (rest, dates) = split_bottom(rest, 1);
    let (labels, plot) = split_left(rest, LABEL_WIDTH.min(area.width / 3));
    let under_plot = |line: Rect| Rect { x: plot.x, width: plot.width, ..line };

    let leads: Vec<i32> = pair.history.leads().collect();
    let most = |sign: i32| leads.iter().map(|lead| sign * lead).max().unwrap_or(0).max(0);
    let (up, down) = (most(1), most(-1));
    // Each player keeps a row, for their name.
    let rows = i32::from(plot.height) - 1;
    let above =
        if up + down == 0 { rows / 2 } else { rows * up / (up + down) }.min(rows - 1).max(1);
    let rows_a_game = [(above, up), (rows - above, down)]
        .map(|(rows, games)| f64::from(rows) / f64::from(games))
        .into_iter()
        .fold(2.0, f64::min);
    let axis = plot.y + above as u16;

    let hanging = Style::new().fg(skin.palette.good);
    let room = usize::from(plot.width);
    let pitch = (room / leads.len().max(1)).clamp(1, 3);
    let bars = leads.len().min(room);
    let length = (bars * pitch).max(SHORTEST_AXIS).min(room) as u16;
    canvas.fill(Rect::new(plot.x, axis, length, 1), '─', skin.muted());
    for bar in 0..bars {
        // With more games than columns, a bar stands for the last of its games.
        let lead = leads[(bar + 1) * leads.len() / bars - 1];
        let halves = (f64::from(lead.abs()) * rows_a_game * 2.0).ceil() as u16;
        let (style, tip) = if lead > 0 { (skin.accent(), '▄') } else { (hanging, '▀') };
        for step in 0..halves.div_ceil(2).min(if lead > 0 { above } else { rows - above } as u16) {
            let y = if lead > 0 { axis - 1 - step } else { axis + 1 + step };
            let place = Rect::new(plot.x + (bar * pitch) as u16, y, (pitch as u16 - 1).max(1), 1);
            if 2 * step + 1 == halves {
                canvas.fill(place, tip, style);
            } else {
                // The ground closes the gaps that some fonts leave between blocks.
                canvas.fill(place, '█', Style { bg: style.fg, ..style });
            }
        }
    }

    let ([first, second], labels) =
        (pair.names(), split_left(labels, labels.width.saturating_sub(2)).0);
    let label = |name, games| scores::lead(name, games, labels.width.into(), lang);
    let tip_row = |games: i32| ((f64::from(games) * rows_a_game).ceil() as i32).max(1);
    let top = row(labels, (above - tip_row(up)).max(0) as u16);
    let bottom = row(labels, (above + tip_row(down)).min(rows) as u16);
    canvas.text(top, &label(first, up), skin.accent(), Alignment::Right);
    canvas.text(bottom, &label(second, down), hanging, Alignment::Right);
    canvas.text(under_plot(heading), scores::chart_title(lang), skin.muted(), Alignment::Left);
    let [from, to] = pair.dates.each_ref().map(|date| scores::date(date, lang));
    let span = if from == to { from } else { format!("{from} – {to}") };
    if width(&span) <= plot.width {
        canvas.text(under_plot(dates), &span, skin.muted(), Alignment::Left);
    }
}
