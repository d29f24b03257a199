//! A list of games. Only the visible page is formatted.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;

use crate::app::{GameListView, Listing, Origin, Target};
use crate::record::Summary;
use crate::text::game_list::Listed;
use crate::text::{Lang, menus, scores, storage};
use crate::ui::canvas::{
    Canvas, centred, padded, split_bottom, split_left, take_left, width, wrapped,
};

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &GameListView<'_>, area: Rect) -> Rect {
    let (skin, lang) = (canvas.skin, canvas.lang);
    let (list, message) =
        split_bottom(centred(area, Size::new(96, 42)), if area.height > 12 { 2 } else { 1 });
    let inside = canvas.frame(list, &view.title, skin.muted());
    if view.shown.is_empty() {
        canvas.centred_lines(inside, &wrapped(view.when_empty, inside.width), Style::new());
        return message;
    }

    let per_page = usize::from(inside.height.max(1));
    let first = view.selected / per_page * per_page;
    let page =
        Vec::from_iter(view.shown.iter().skip(first).take(per_page).map(|&it| &view.listings[it]));
    let columns = Columns::fitted(&page, view.listed, padded(inside, 1).width, lang);
    for ((index, listing), line) in (first..).zip(page).zip(inside.rows()) {
        let style = if index == view.selected { skin.chip() } else { Style::new() };
        canvas.fill(line, ' ', style);
        canvas.target(line, Target::Listed(index));
        draw_listing(canvas, listing, &columns, padded(line, 1), style);
    }
    let place = format!(" {} ", menus::so_many_of(view.selected + 1, view.shown.len(), lang));
    canvas.text(padded(split_bottom(list, 1).1, 2), &place, Style::reset(), Alignment::Right);
    message
}

/// The widths of the columns of one page. A column of no width is left out.
struct Columns {
    listed: Listed,
    is_wide: bool,
    number: u16,
    date: u16,
    game: u16,
    length: u16,
    result: u16,
}

impl Columns {
    /// Each is as wide as its texts, and the players' names get the rest.
    fn fitted(page: &[&Listing], listed: Listed, room: u16, lang: Lang) -> Self {
        let summaries = || page.iter().flat_map(|listing| &listing.summary);
        let widest = |text: &dyn Fn(&Summary) -> String| {
            summaries().map(|summary| width(&text(summary))).max().unwrap_or(0)
        };
        let game = |summary: &Summary| menus::listed_game(summary.variant, lang);
        let is_one_game = summaries().map(game).min() == summaries().map(game).max();
        let is_wide = room >= 64;
        let if_wide = |columns| if is_wide { columns } else { 0 };
        let mut columns = Self {
            listed,
            is_wide,
            number: if_wide(page.iter().map(|it| width(&number(it))).max().unwrap_or(0)),
            date: widest(&|it| scores::date(&it.date, lang)).min(10),
            game: if is_wide { widest(&|it| game(it).into()) } else { (!is_one_game).into() },
            length: if_wide(widest(&|it| menus::length(it.plies, lang)).min(11)),
            result: if is_wide { widest(&|it| listed.result(it, 24, lang)) } else { 7 },
        };
        // Long names displace the lengths, which the line below the list also shows.
        let Self { number, date, game, length, result, .. } = columns;
        let others: u16 =
            [number, date, game, length, result].map(|it| columns.with_gap(it)).iter().sum();
        if others + widest(&|it| listed.title(it, room.into(), lang)) > room {
            columns.length = 0;
        }
        columns
    }

    fn with_gap(&self, columns: u16) -> u16 {
        if columns > 0 { columns + 1 + u16::from(self.is_wide) } else { 0 }
    }
}

fn number(listing: &Listing) -> String {
    match listing.origin {
        Origin::Numbered(number) => format!("{number}."),
        Origin::Saved(_) | Origin::InFolder { .. } => String::new(),
    }
}

fn draw_listing(
    canvas: &mut Canvas<'_>,
    listing: &Listing,
    columns: &Columns,
    area: Rect,
    style: Style,
) {
    let (lang, taken) = (canvas.lang, |width| columns.with_gap(width));
    let mut rest = area;
    let mut column = |text: &str, columns: u16| {
        let place = take_left(&mut rest, taken(columns));
        canvas.text(split_left(place, columns).0, text, style, Alignment::Left);
        rest.width
    };
    if let Origin::InFolder { path, is_folder } = &listing.origin {
        let name = storage::file_name(path) + if *is_folder { "/" } else { "" };
        let summary = listing.summary.as_ref().filter(|_| columns.is_wide);
        let left = column(&name, if summary.is_some() { area.width * 2 / 5 } else { area.width });
        if let Some(summary) = summary {
            let room = left.saturating_sub(taken(columns.result));
            column(&columns.listed.title(summary, room.into(), lang), room);
            column(&columns.listed.result(summary, columns.result.into(), lang), columns.result);
        }
        return;
    }
    let Some(summary) = &listing.summary else {
        if let Origin::Saved(path) = &listing.origin {
            let name = storage::file_name(path);
            column(&format!("{}: {name}", menus::DAMAGED.of(lang)), area.width);
        }
        return;
    };
    column(&number(listing), columns.number);
    column(&scores::date(&summary.date, lang), columns.date);
    let game = menus::listed_game(summary.variant, lang);
    // A narrow list shows only the game's initial.
    let left = column(game.get(..1).filter(|_| !columns.is_wide).unwrap_or(game), columns.game);
    let room = left.saturating_sub(taken(columns.length) + taken(columns.result));
    column(&columns.listed.title(summary, room.into(), lang), room);
    column(&menus::length(summary.plies, lang), columns.length);
    if columns.is_wide {
        column(&columns.listed.result(summary, columns.result.into(), lang), columns.result);
    } else if columns.listed.shows_result(summary) {
        column(&summary.result.to_string(), columns.result);
    }
}
