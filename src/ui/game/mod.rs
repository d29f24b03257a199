//! The screen of a game: the board, and the panel beside it.

mod cards;
mod graph;
mod layout;
mod moves;
mod result;

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use self::cards::Card;
pub(super) use self::layout::{Layout, Panel};
use super::board;
use super::canvas::{Canvas, padded, split_bottom, split_top, width, wrapped};
use crate::app::{BoardView, Footer, Scene, Tone};
use crate::rules::Variant;
use crate::text::{lots, panel, variants};

/// Draws into all that lies above the key bar, and returns the place for the message.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: &BoardView<'_>,
    footer: &Footer<'_>,
    area: Rect,
) -> Rect {
    let rules = view.record.game.variant();
    let mut layout = draw_board(canvas, &view.scene, area);
    // A review names squares, so it must not cover them or their letters.
    if let (Some(_), Footer::Message(message)) = (view.review, footer)
        && message.tone != Tone::Comment
    {
        layout.make_room_for(&message.text, area.bottom());
    }
    let near =
        if view.scene.flipped { rules.bottom_side().opponent() } else { rules.bottom_side() };
    let [far, near] = Card::pair(view, [near.opponent(), near], &layout);
    let (far_place, rest) = split_top(layout.panel, far.height());
    let (middle, near_place) = split_bottom(rest, near.height());
    far.draw(canvas, far_place);
    near.draw(canvas, near_place);
    let middle = match view.ending.filter(|_| layout.style != Panel::Bare && !view.is_unsaved) {
        Some(end) => result::draw(canvas, view, end, middle),
        None => middle,
    };
    if !middle.is_empty() {
        draw_middle(canvas, view, middle, layout.style);
    }
    layout.message
}

/// Draws the board under its title, and returns the places that are left beside and below it.
pub(super) fn draw_board(canvas: &mut Canvas<'_>, scene: &Scene, area: Rect) -> Layout {
    let layout = Layout::new(area, scene.rules, scene.flipped);
    draw_title(canvas, scene.rules, layout.title);
    board::draw(canvas, scene, layout.frame, &layout.grid);
    canvas.panel = layout.panel;
    layout
}

fn draw_title(canvas: &mut Canvas<'_>, rules: Variant, area: Rect) {
    let (skin, lang) = (canvas.skin, canvas.lang);
    let game = panel::game_name(rules, lang);
    let room = area.width.saturating_sub(width(game) + 2);
    let name = variants::name(rules, lang).filter(|it| width(it) <= room);
    let name = name.or_else(|| variants::changes(rules, lang)).map(|it| format!("  {it}"));
    canvas.spans(area, &[(game, skin.accent()), (&name.unwrap_or_default(), skin.muted())]);
}

/// The moves and the review or, before the first move, the rhyme.
fn draw_middle(canvas: &mut Canvas<'_>, view: &BoardView<'_>, area: Rect, style: Panel) {
    let (skin, lang) = (canvas.skin, canvas.lang);
    let (title, border) = match view.side_line {
        Some(line) => (line.title, skin.accent()),
        None if view.shows_rhyme => (lots::RHYME_TITLE, skin.muted()),
        None => (panel::MOVES, skin.muted()),
    };
    let mut inside = match style {
        // The rhyme is centred, and its longest line needs the whole width.
        Panel::Large | Panel::Boxed => {
            padded(canvas.frame(area, title.of(lang), border), (!view.shows_rhyme).into())
        }
        Panel::Bare => area,
    };
    if view.is_unsaved {
        inside = draw_not_saved(canvas, inside);
    }
    if view.shows_rhyme {
        return draw_rhyme(canvas, inside);
    }
    if let Some(state) = view.review {
        inside = graph::draw(canvas, view, state, inside);
    }
    moves::draw(canvas, view, inside);
}

/// Warns in the last row of `area`, and returns the rest.
pub(super) fn draw_not_saved(canvas: &mut Canvas<'_>, area: Rect) -> Rect {
    let (rest, last) = split_bottom(area, 1);
    canvas.text(last, panel::NOT_SAVED.of(canvas.lang), canvas.skin.warning(), Alignment::Center);
    rest
}

/// As many of the counting-out rhyme's closing lines as there is room for.
fn draw_rhyme(canvas: &mut Canvas<'_>, area: Rect) {
    let verse = |count: usize| -> Vec<String> {
        let lines = lots::RHYME.iter().skip(lots::RHYME.len() - count);
        lines.flat_map(|line| wrapped(line.of(canvas.lang), area.width)).collect()
    };
    let fitting = [8, 4, 2, 1].into_iter().map(verse).find(|it| it.len() <= area.height.into());
    canvas.centred_lines(area, &fitting.unwrap_or_default(), Style::new().italic());
}
