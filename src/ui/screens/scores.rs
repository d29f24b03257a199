//! The table of scores, with a chart of the selected pair's lead.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;

use crate::app::{PairScore, ScoresView, Target};
use crate::text::{Lang, menus, odds, panel, scores, shortened};
use crate::ui::canvas::{
    Canvas, centred, padded, row, split_bottom, split_left, split_top, width, wrapped,
};

/// The bars, the axis between them, and a row each for the heading and the dates.
const CHART_HEIGHT: u16 = 9;
/// Room for a count of 9,999 games.
const COUNT_WIDTH: u16 = 4;
const RUN_WIDTH: u16 = 11;
const ODDS_WIDTH: u16 = 10;

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &ScoresView<'_>, area: Rect) -> Rect {
    let (skin, lang, pairs) = (canvas.skin, canvas.lang, view.pairs.unwrap_or_default());
    let wanted = if pairs.is_empty() { 9 } else { pairs.len().min(20) as u16 + CHART_HEIGHT + 9 };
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
        for (line, index) in wrapped(words.of(lang), table.width).iter().zip(1..) {
            canvas.text(row(table, index), line, Style::new(), Alignment::Center);
        }
        return message;
    };
    if table.height >= CHART_HEIGHT + 4 {
        let below;
        (table, below) = split_bottom(table, CHART_HEIGHT + 2);
        draw_chart(
            canvas,
            charted,
            centred(padded(below, 3), Size::new(below.width, CHART_HEIGHT)),
        );
    }
    draw_table(canvas, view, table);
    if pairs.len() >= usize::from(table.height) {
        let place = format!(" {} ", menus::place_in_list(view.charted + 1, pairs.len(), lang));
        canvas.text(padded(split_bottom(body, 1).1, 2), &place, Style::reset(), Alignment::Right);
    }
    message
}

/// Draws an entry's ground and pointer, and gives the place and the style for its text.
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

fn game_name(pair: &PairScore, lang: Lang) -> &'static str {
    panel::game_name(pair.last.variant(), lang)
}

/// The texts of one line of the table.
struct Cells {
    players: String,
    game: String,
    tally: [String; 3],
    run: String,
    odds: String,
}

/// Which columns fit, and how wide the names can be.
#[derive(Clone, Copy)]
struct Columns {
    is_wide: bool,
    players: u16,
    game: u16,
}

impl Columns {
    fn of(room: u16, lang: Lang, pairs: &[PairScore]) -> Self {
        let is_wide = room >= 70;
        let names = pairs.iter().map(|pair| width(game_name(pair, lang)));
        // In a narrow table, the game's initial must do.
        let game = if is_wide { names.max().unwrap_or(0) } else { 1 };
        let extras = if is_wide { RUN_WIDTH + ODDS_WIDTH + 3 } else { 0 };
        Self {
            is_wide,
            game,
            players: room.saturating_sub(game + 1 + 3 * (COUNT_WIDTH + 1) + extras),
        }
    }

    fn draw(self, canvas: &mut Canvas<'_>, cells: &Cells, area: Rect, style: Style) {
        let mut rest = area;
        let mut column = |text: &str, columns: u16, alignment| {
            let place;
            (place, rest) = split_left(rest, columns + 1);
            canvas.text(split_left(place, columns).0, text, style, alignment);
        };
        column(&cells.players, self.players, Alignment::Left);
        if self.is_wide {
            column(&cells.game, self.game, Alignment::Left);
        } else {
            column(cells.game.get(..1).unwrap_or_default(), 1, Alignment::Left);
        }
        for count in &cells.tally {
            column(count, COUNT_WIDTH, Alignment::Right);
        }
        if self.is_wide {
            column("", 0, Alignment::Left);
            column(&cells.run, RUN_WIDTH, Alignment::Left);
            column(&cells.odds, ODDS_WIDTH, Alignment::Left);
        }
    }
}

fn draw_table(canvas: &mut Canvas<'_>, view: &ScoresView<'_>, area: Rect) {
    let lang = canvas.lang;
    let (heading, lines) = split_top(area, 1);
    let heading = split_left(padded(heading, 1), 2).1;
    let columns = Columns::of(heading.width, lang, view.pairs.unwrap_or_default());
    let titles = Cells {
        players: scores::PLAYERS.of(lang).into(),
        game: scores::GAME.of(lang).into(),
        tally: scores::TALLY.map(|title| title.of(lang).into()),
        run: scores::RUN.of(lang).into(),
        odds: odds::ODDS.of(lang).into(),
    };
    columns.draw(canvas, &titles, heading, canvas.skin.muted());

    let per_page = usize::from(lines.height.max(1));
    let page =
        view.pairs.unwrap_or_default().iter().enumerate().skip(view.charted / per_page * per_page);
    for ((entry, pair), line) in page.zip(0..lines.height) {
        let (place, style) = draw_entry(canvas, view, entry, row(lines, line));
        let run = pair
            .history
            .run()
            .map(|run| scores::run(run, pair.names(), usize::from(RUN_WIDTH) - 1, lang));
        let cells = Cells {
            players: scores::pairing(pair.names(), columns.players.into(), lang),
            game: game_name(pair, lang).into(),
            tally: pair.tally().map(|count| count.to_string()),
            run: run.unwrap_or_default(),
            odds: scores::odds(&pair.last, ODDS_WIDTH.into(), lang).unwrap_or_default(),
        };
        columns.draw(canvas, &cells, place, style);
    }
}

/// Bars rise while the first player leads, and hang while the second does.
fn draw_chart(canvas: &mut Canvas<'_>, pair: &PairScore, area: Rect) {
    const LABEL_WIDTH: u16 = 16;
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
                // The ground closes the gaps that some fonts leave between blocks.
                canvas.fill(place, '█', Style { bg: style.fg, ..style });
            }
        }
    }

    let ([first, second], labels) =
        (pair.names(), split_left(labels, labels.width.saturating_sub(2)).0);
    let label = |name, games| shortened(&scores::lead(name, games, lang), labels.width.into());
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
