//! One drawing for each kind of screen.

mod game_list;
mod lead_chart;
mod menu_page;
mod panel;
mod rules;
mod start;
mod study;
mod tournament;

use ratatui_core::layout::Rect;

use super::canvas::Canvas;
use super::game;
use crate::app::{Content, Frame};

/// Draws into all that lies above the key bar, and gives the place for the message.
pub(super) fn draw(canvas: &mut Canvas<'_>, frame: &Frame<'_>, area: Rect) -> Rect {
    match &frame.content {
        Content::Start(menu) => start::draw(canvas, menu, area),
        Content::Menu(page) => match page.crosstable.as_ref().filter(|_| tournament::fits(area)) {
            Some(table) => tournament::draw(canvas, page, table, area),
            None => menu_page::draw(canvas, page, area),
        },
        Content::Rules(view) => rules::draw(canvas, view, area),
        Content::Game(board) => game::draw(canvas, board, &frame.footer, area),
        Content::Study(view) => study::draw(canvas, view, area),
        Content::Panel(view) => panel::draw(canvas, view, area),
        Content::GameList(list) => game_list::draw(canvas, list, area),
    }
}
