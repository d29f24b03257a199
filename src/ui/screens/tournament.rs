//! A tournament: who is up or the podium, with the menu below it and the table beside it.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;

use crate::app::MenuPage;
use crate::club::{Crosstable, Pairing};
use crate::rules::{Piece, Side};
use crate::text::{outcome, people, tournament};
use crate::ui::canvas::{
    Canvas, centred, padded, row, split_bottom, split_left, split_top, take_left, width, wrapped,
};
use crate::ui::game_style::GameStyle;
use crate::ui::{board, letters, menu};

/// The page keeps to this size in a larger window.
const PAGE: Size = Size::new(80, 23);
const PORTRAIT: Size = Size::new(11, 5);
/// The places from left to right, each with the height of its step.
const STEPS: [(usize, u16); 3] = [(2, 2), (1, 3), (3, 1)];
/// Before a name in the table.
const PLACE_WIDTH: u16 = 4;
const MOST_ON_A_STEP: usize = 4;

/// In less room there is only the menu, under a heading that says who is up.
pub(super) const fn fits(area: Rect) -> bool {
    area.width >= 70 && area.height >= 21
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    page: &MenuPage,
    table: &Crosstable,
    area: Rect,
) -> Rect {
    let (body, message) = split_bottom(padded(centred(area, PAGE), 1), 2);
    let (left, right) = split_left(body, body.width / 2 + 1);
    // The card keeps its size when a submenu opens.
    let (card, rows) = split_bottom(left, if table.due().is_some() { 8 } else { 5 });
    let ground = canvas.skin.plaque();
    canvas.fill(card, ' ', ground);
    match table.due() {
        Some(due) => draw_game(canvas, table, due, ground, padded(card, 1)),
        None => draw_podium(canvas, table, ground, padded(card, 2)),
    }
    menu::draw(canvas, &page.menu, split_top(rows, 1).1);
    let inside = canvas.frame(split_left(right, 1).1, page.title, canvas.skin.muted());
    draw_table(canvas, table, padded(inside, 1));
    // A blank row keeps the message from looking like a row of the menu.
    split_bottom(message, 1).1
}

fn draw_game(canvas: &mut Canvas<'_>, table: &Crosstable, due: Pairing, ground: Style, card: Rect) {
    let (lang, palette) = (canvas.lang, &canvas.skin.palette);
    let area = centred(card, Size::new(card.width, PORTRAIT.height + 6));
    canvas.text(area, &tournament::progress(table, lang), ground, Alignment::Center);
    canvas.text(split_bottom(area, 1).1, &tournament::next(table, lang), ground, Alignment::Center);
    let mut seats = split_top(area, 2).1;
    canvas.text(row(seats, PORTRAIT.height / 2), "–", ground.bold(), Alignment::Center);
    for (side, player) in
        Side::BOTH.into_iter().zip(table.tournament.white_first(table.players_of(due)))
    {
        let (picture, below) = split_top(take_left(&mut seats, area.width / 2), PORTRAIT.height);
        let (picture, name) = (centred(picture, PORTRAIT), people::name_with_face(player, lang));
        canvas.fill(picture, ' ', Style::new().bg(palette.dark));
        board::draw_portrait(canvas, GameStyle::of(table.tournament.rules()).pieces[side], picture);
        canvas.text(row(below, 1), &name, ground.fg(palette.gold).bold(), Alignment::Center);
    }
}

/// From the floor up: the steps and those who stand on them, the prize, and the cheer.
fn draw_podium(canvas: &mut Canvas<'_>, table: &Crosstable, ground: Style, card: Rect) {
    let (lang, palette) = (canvas.lang, &canvas.skin.palette);
    let (mut steps, mut top) = (card, card.bottom());
    let metals = [palette.white, palette.gold, palette.orange];
    for ((place, height), colour) in STEPS.into_iter().zip(metals) {
        let (above, step) = split_bottom(take_left(&mut steps, card.width / 3), height);
        let metal = Style::new().fg(colour).bg(palette.black).reversed().bold();
        canvas.fill(step, ' ', metal);
        canvas.text(row(step, (height - 1) / 2), &place.to_string(), metal, Alignment::Center);
        let names = table.placed(place).into_iter().map(|it| people::short_name(&it, lang));
        let mut names = Vec::from_iter(names);
        if names.len() > MOST_ON_A_STEP {
            let others = names.split_off(MOST_ON_A_STEP - 1);
            names.push(format!("+{}", others.len()));
        }
        let stand = split_bottom(above, names.len() as u16).1;
        canvas.centred_lines(stand, &names, ground.fg(palette.white).bold());
        top = top.min(stand.y);
    }

    let sky = Rect { y: card.y + 1, height: top.saturating_sub(card.y + 1), ..card };
    let large = match &table.placed(1)[..] {
        [one] => letters::large(canvas, &people::short_name(one, lang), sky.width),
        _ => None,
    };
    let gold = ground.fg(palette.gold).bold();
    let (name, rest) = split_top(sky, if large.is_some() { letters::HEIGHT } else { 0 });
    large.inspect(|large| canvas.centred_lines(name, large, gold));
    let lines = wrapped(&tournament::cheer(table, lang), sky.width);
    let (words, picture) = split_top(rest, lines.len() as u16);
    canvas.centred_lines(words, &lines, gold);
    if picture.height >= 3 {
        let prize = match GameStyle::of(table.tournament.rules()).pieces[Side::White] {
            Piece::Man(side) => Piece::King(side),
            piece => piece,
        };
        board::draw_celebration(canvas, &[prize], split_bottom(picture, PORTRAIT.height).1);
    }
}

fn draw_table(canvas: &mut Canvas<'_>, table: &Crosstable, area: Rect) {
    let (skin, lang) = (canvas.skin, canvas.lang);
    let titles = tournament::POINTS_AND_GAMES.map(|title| title.of(lang));
    let [points, games] = [width(titles[0]) + 1, width(titles[1]) + 3];
    let (names, numbers) = split_left(area, area.width.saturating_sub(points + games));
    let (points, games) = split_left(numbers, points);
    for (title, column) in titles.into_iter().zip([points, games]) {
        canvas.text(column, title, skin.muted(), Alignment::Right);
    }
    // Rows are easier to follow with a blank one between them.
    let pitch = if 2 * table.standings.len() < area.height.into() { 2 } else { 1 };
    for (entry, index) in table.standings.iter().zip((1..).map(|it| it * pitch)) {
        let mut name = people::short_name(table.player(entry.player), lang);
        let is_marked =
            table.due().map_or(entry.place == 1, |it| it.players.contains(&entry.player));
        let mut style = if is_marked { skin.accent() } else { Style::new() };
        if table.tournament.is_withdrawn(entry.player) {
            let labelled = format!("{name} ({})", tournament::HAS_LEFT.of(lang));
            let fits = width(&labelled) + PLACE_WIDTH <= names.width;
            (name, style) = (if fits { labelled } else { format!("({name})") }, skin.muted());
        }
        let place = if table.has_results() { format!("{}.", entry.place) } else { String::new() };
        canvas.text(row(names, index), &format!("{place:>3} {name}"), style, Alignment::Left);
        // Whole points stand under one another, and a half hangs to their right.
        let score = outcome::points(entry.half_points, lang)
            + if entry.half_points.is_multiple_of(2) { "  " } else { "" };
        canvas.text(row(points, index), &score, style.bold(), Alignment::Right);
        canvas.text(row(games, index), &format!("{}  ", entry.games), style, Alignment::Right);
    }
}
