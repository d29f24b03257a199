//! The table of scores, with a chart of the selected pair's lead.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;

use crate::app::{ScoresView, Target};
use crate::club::PairScore;
use crate::text::{Lang, menus, odds, panel, scores};
use crate::ui::canvas::{
    Canvas, centred, padded, row, split_bottom, split_left, split_top, take_left, width, wrapped,
};

/// The bars, the axis between them, and a row each for the heading and the dates.
const CHART_HEIGHT: u16 = 9;
/// A chart of fewer games shows no trend.
const FEWEST_CHARTED: usize = 3;
/// The columns of the run and the odds shrink to this width before any name is shortened.
const NARROWEST_DETAIL: u16 = 10;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &ScoresView<'_>, area: Rect) -> Rect {
    let (skin, lang, pairs) = (canvas.skin, canvas.lang, view.pairs.unwrap_or_default());
    let chart_height = if pairs.iter().any(has_chart) { CHART_HEIGHT + 2 } else { 0 };
    let wanted = if pairs.is_empty() { 9 } else { pairs.len().min(20) as u16 + chart_height + 7 };
    let (body, message) = split_bottom(centred(area, Size::new(96, wanted)), 1);
    let inside = canvas.frame(body, scores::SCORES.of(lang), skin.muted());
    let (mut table, actions) = split_bottom(inside, view.actions.len() as u16);
    for (label, line) in view.actions.iter().zip(0..actions.height) {
        let (place, style) =
            draw_entry(canvas, view, pairs.len() + usize::from(line), row(actions, line));
        canvas.text(place, label, style, Alignment::Left);
    }
    let Some(charted) = pairs.get(view.charted) else {
        let words = if view.pairs.is_some() { scores::NO_SCORES } else { menus::LOADING };
        canvas.centred_lines(table, &wrapped(words.of(lang), table.width), Style::new());
        return message;
    };
    if table.height >= chart_height + 2 {
        let below;
        (table, below) = split_bottom(table, chart_height);
        if has_chart(charted) {
            let place = centred(padded(below, 3), Size::new(below.width, CHART_HEIGHT));
            draw_chart(canvas, charted, place);
        }
    }
    draw_table(canvas, view, table);
    if pairs.len() >= usize::from(table.height) {
        let place = format!(" {} ", menus::place_in_list(view.charted + 1, pairs.len(), lang));
        canvas.text(padded(split_bottom(body, 1).1, 2), &place, Style::reset(), Alignment::Right);
    }
    message
}

/// Draws an entry's background and pointer, and returns the place and the style for its text.
fn draw_entry(
    canvas: &mut Canvas<'_>,
    view: &ScoresView<'_>,
    entry: usize,
    area: Rect,
) -> (Rect, Style) {
    let style = if entry == view.selected { canvas.skin.chip() } else { Style::new() };
    canvas.fill(area, ' ', style);
    canvas.target(area, Target::Listed(entry));
    let (pointer, text) = split_left(padded(area, 1), 2);
    if entry == view.selected {
        canvas.text(pointer, "►", style, Alignment::Left);
    }
    (text, style)
}

fn has_chart(pair: &PairScore) -> bool {
    pair.tally().iter().sum::<usize>() >= FEWEST_CHARTED
}

/// Something for each column of the table: the texts of a line, or the columns' widths.
struct Columns<T> {
    players: T,
    game: T,
    tally: [T; 3],
    run: T,
    odds: T,
}

impl Columns<String> {
    fn titles(lang: Lang) -> Self {
        Self {
            players: scores::PLAYERS.of(lang).into(),
            game: scores::GAME.of(lang).into(),
            tally: scores::TALLY.map(|title| title.of(lang).into()),
            run: scores::RUN.of(lang).into(),
            odds: odds::ODDS.of(lang).into(),
        }
    }

    fn of(pair: &PairScore, widths: &Columns<u16>, lang: Lang) -> Self {
        let run = pair.history.run();
        let run = run.map(|run| scores::run(run, pair.names(), widths.run.into(), lang));
        Self {
            players: scores::pairing(pair.names(), widths.players.into(), lang),
            game: panel::game_name(pair.last.variant(), lang).into(),
            tally: pair.tally().map(|count| count.to_string()),
            run: run.unwrap_or_default(),
            odds: scores::odds(&pair.last, widths.odds.into(), lang).unwrap_or_default(),
        }
    }

    /// A column of no width is left out.
    fn draw(&self, canvas: &mut Canvas<'_>, widths: &Columns<u16>, area: Rect, style: Style) {
        let mut rest = area;
        let mut column = |text: &str, columns: u16, alignment| {
            let place = take_left(&mut rest, columns + 1);
            canvas.text(split_left(place, columns).0, text, style, alignment);
        };
        column(&self.players, widths.players, Alignment::Left);
        // A narrow table shows only the game's initial.
        let initial = self.game.get(..1).filter(|_| widths.game == 1);
        column(initial.unwrap_or(&self.game), widths.game, Alignment::Left);
        for (count, columns) in self.tally.iter().zip(widths.tally) {
            column(count, columns, Alignment::Right);
        }
        for (text, columns) in [(&self.run, widths.run), (&self.odds, widths.odds)] {
            if columns > 0 {
                column("", 0, Alignment::Left);
                column(text, columns, Alignment::Left);
            }
        }
    }
}

impl Columns<u16> {
    /// Each column is as wide as its texts. Where they do not fit, the names are cut last.
    fn fitted(pairs: &[PairScore], room: u16, lang: Lang) -> Self {
        let uncut = Self { players: room, game: room, tally: [room; 3], run: room, odds: room };
        let lines = Vec::from_iter(pairs.iter().map(|pair| Columns::of(pair, &uncut, lang)));
        let widest = |text: &dyn Fn(&Columns<String>) -> &str| {
            lines.iter().map(|line| width(text(line))).max().unwrap_or(0)
        };
        let is_wide = room >= 60;
        let game = if is_wide { widest(&|line| &line.game) } else { 1 };
        let tally = [0, 1, 2].map(|index| widest(&|line| &line.tally[index]) + 1);
        let details = [widest(&|line| &line.run), widest(&|line| &line.odds)];
        let [mut run, mut odds] = if is_wide { details } else { [0; 2] };

        let shared = room.saturating_sub(game + tally.iter().sum::<u16>() + 4);
        let taken = |columns: u16| if columns > 0 { columns + 2 } else { 0 };
        let names = widest(&|line| &line.players) + 1;
        while names + taken(run) + taken(odds) > shared && run.max(odds) > NARROWEST_DETAIL {
            *(if run > odds { &mut run } else { &mut odds }) -= 1;
        }
        Self { players: shared.saturating_sub(taken(run) + taken(odds)), game, tally, run, odds }
    }
}

fn draw_table(canvas: &mut Canvas<'_>, view: &ScoresView<'_>, area: Rect) {
    let (lang, pairs) = (canvas.lang, view.pairs.unwrap_or_default());
    let (heading, lines) = split_top(area, 1);
    let heading = split_left(padded(heading, 1), 2).1;
    let per_page = usize::from(lines.height.max(1));
    let first = view.charted / per_page * per_page;
    let page = &pairs[first..pairs.len().min(first + per_page)];

    let widths = Columns::fitted(page, heading.width, lang);
    Columns::titles(lang).draw(canvas, &widths, heading, canvas.skin.muted());
    for (pair, line) in page.iter().zip(0..lines.height) {
        let (place, style) = draw_entry(canvas, view, first + usize::from(line), row(lines, line));
        Columns::of(pair, &widths, lang).draw(canvas, &widths, place, style);
    }
}

/// Bars rise while the first player leads, and hang while the second does.
fn draw_chart(canvas: &mut Canvas<'_>, pair: &PairScore, area: Rect) {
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

    let room = usize::from(plot.width);
    let pitch = (room / leads.len().max(1)).clamp(1, 3);
    let bars = leads.len().min(room);
    canvas.fill(
        Rect::new(plot.x, axis, (bars * pitch).max(SHORTEST_AXIS).min(room) as u16, 1),
        '─',
        skin.muted(),
    );
    for bar in 0..bars {
        // With more games than columns, a bar stands for the last of its games.
        let lead = leads[(bar + 1) * leads.len() / bars - 1];
        let halves = (f64::from(lead.abs()) * rows_a_game * 2.0).ceil() as u16;
        let (style, tip) = if lead > 0 {
            (skin.accent(), '▄')
        } else {
            (Style::new().fg(skin.palette.good), '▀')
        };
        for step in 0..halves.div_ceil(2).min(if lead > 0 { above } else { rows - above } as u16) {
            let y = if lead > 0 { axis - 1 - step } else { axis + 1 + step };
            let place = Rect::new(plot.x + (bar * pitch) as u16, y, (pitch as u16 - 1).max(1), 1);
            if 2 * step + 1 == halves {
                canvas.fill(place, tip, style);
            } else {
                // The background closes the gaps that some fonts leave between blocks.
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
    canvas.text(bottom, &label(second, down), Style::new().fg(skin.palette.good), Alignment::Right);
    canvas.text(under_plot(heading), scores::chart_title(lang), skin.muted(), Alignment::Left);
    let [from, to] = pair.dates.each_ref().map(|date| scores::date(date, lang));
    let span = if from == to { from } else { format!("{from} – {to}") };
    if width(&span) <= plot.width {
        canvas.text(under_plot(dates), &span, skin.muted(), Alignment::Left);
    }
}
