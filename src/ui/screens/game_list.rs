//! A list of games. Only the page in sight is put into words.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;

use crate::app::{GameListView, Listing, Origin, Target};
use crate::text::{menus, odds, scores, storage};
use crate::ui::canvas::{Canvas, centred, padded, row, split_bottom, split_left, wrapped};

pub(super) fn draw(canvas: &mut Canvas<'_>, view: &GameListView<'_>, area: Rect) -> Rect {
    let (skin, lang) = (canvas.skin, canvas.lang);
    let (list, message) =
        split_bottom(centred(area, Size::new(96, 42)), if area.height > 12 { 2 } else { 1 });
    let inside = canvas.frame(list, &view.title, skin.muted());
    let listings = match view.listings {
        listings @ [_, ..] => listings,
        [] => {
            let words =
                if view.total.is_some() { view.when_empty } else { menus::LOADING.of(canvas.lang) };
            for (line, index) in wrapped(words, inside.width).iter().zip(1..) {
                canvas.text(row(inside, index), line, Style::new(), Alignment::Center);
            }
            return message;
        }
    };

    let per_page = usize::from(inside.height.max(1));
    let first = view.selected / per_page * per_page;
    let mut page = listings.iter().skip(first).take(per_page).flat_map(|it| &it.summary);
    let has_clocks = page.any(|summary| summary.clocks.is_some());
    for ((index, listing), line) in listings.iter().enumerate().skip(first).zip(0..inside.height) {
        let style = if index == view.selected { skin.chip() } else { Style::new() };
        canvas.fill(row(inside, line), ' ', style);
        canvas.target(row(inside, line), Target::Listed(index));
        draw_listing(canvas, listing, has_clocks, padded(row(inside, line), 1), style);
    }
    let place =
        format!(" {} ", menus::place_in_list(view.selected + 1, view.total.unwrap_or(0), lang));
    canvas.text(padded(split_bottom(list, 1).1, 2), &place, Style::reset(), Alignment::Right);
    message
}

/// On a page with clocks, they take the column of the games' lengths.
fn draw_listing(
    canvas: &mut Canvas<'_>,
    listing: &Listing,
    has_clocks: bool,
    area: Rect,
    style: Style,
) {
    let (lang, is_wide) = (canvas.lang, area.width >= 64);
    let mut rest = area;
    let mut column = |text: &str, columns: u16| {
        let place;
        (place, rest) = split_left(rest, columns + 1);
        canvas.text(split_left(place, columns).0, text, style, Alignment::Left);
        rest.width
    };
    let (summary, number) = match (&listing.summary, &listing.origin) {
        (Some(summary), &Origin::Numbered(number)) => (summary, Some(number)),
        (Some(summary), Origin::Saved(_)) => (summary, None),
        (None, Origin::Saved(path)) => {
            let name = storage::path(path.file_name().unwrap_or_default().as_ref());
            column(&format!("{}: {name}", menus::DAMAGED.of(lang)), area.width);
            return;
        }
        (None, Origin::Numbered(_)) => return,
    };
    if let Some(number) = number.filter(|_| is_wide) {
        column(&format!("{number}."), 6);
    }
    column(&scores::date(&summary.date, lang), 10);
    let game = menus::listed_game(summary.variant, lang);
    // In a narrow list, the game's initial must do.
    let left =
        if is_wide { column(game, 13) } else { column(game.get(..1).unwrap_or_default(), 1) };
    let (detail, result) = if is_wide { (11, 16) } else { (0, 7) };
    let room = left.saturating_sub(detail + u16::from(is_wide) + result + 1);
    column(&scores::players(summary, room.into(), lang), room);
    if !is_wide {
        column(&summary.result.to_string(), result);
        return;
    }
    let clocks = summary.clocks.map(|it| odds::clocks([it.white, it.black])).unwrap_or_default();
    column(&if has_clocks { clocks } else { menus::length(summary.plies, lang) }, detail);
    column(&scores::winner(summary, result.into(), lang), result);
}
