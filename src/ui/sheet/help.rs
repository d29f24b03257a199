//! The keys, and what the highlights mean.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::lines::{paragraph, side_by_side};
use crate::app::{Binding, Highlight, Topic};
use crate::rules::{Piece, Side};
use crate::text::{Words, keys};
use crate::ui::board::{Floor, Tile, draw_cursor};
use crate::ui::canvas::{Canvas, width};

const LEGEND_WIDTH: u16 = 28;

pub(super) fn lines(canvas: &Canvas<'_>, topic: Topic, columns: u16) -> Vec<Line<'static>> {
    let (lang, bindings) = (canvas.lang, topic.bindings());
    let is_wide = columns >= 70;
    let keys_width = if is_wide { columns - LEGEND_WIDTH } else { columns };
    let indent = bindings.iter().map(|binding| width(&binding.cap(lang))).max().unwrap_or(0) + 1;
    let explain = |binding: &Binding| {
        let cap = Line::from(Span::styled(binding.cap(lang), canvas.skin.accent()));
        let meaning = paragraph(binding.meaning.full.of(lang), keys_width.saturating_sub(indent));
        side_by_side(vec![cap], meaning, indent)
    };
    let key_lines: Vec<_> = bindings.iter().flat_map(explain).collect();

    let mut legend = legend(canvas);
    legend.push(Line::default());
    let mouse = if topic == Topic::Playing { keys::MOUSE } else { keys::MOUSE_IN_REPLAY };
    legend.extend(paragraph(mouse.of(lang), if is_wide { LEGEND_WIDTH } else { columns }));
    if is_wide {
        side_by_side(key_lines, legend, keys_width)
    } else {
        [key_lines, vec![Line::default()], legend].concat()
    }
}

fn legend(canvas: &Canvas<'_>) -> Vec<Line<'static>> {
    let [own, enemy] = Side::BOTH.map(|side| Some(Piece::Man(side)));
    let entries = [
        (own, None, keys::THE_CURSOR),
        (own, Some(Highlight::Movable), keys::CAN_MOVE),
        (own, Some(Highlight::Obliged), keys::MUST_CAPTURE),
        (own, Some(Highlight::InHand), keys::IN_HAND),
        (None, Some(Highlight::Landing), keys::LANDING),
        (None, Some(Highlight::LaterLanding(2)), keys::LATER_LANDING),
        (enemy, Some(Highlight::Victim), keys::VICTIM),
        (enemy, Some(Highlight::LastMove), keys::LAST_MOVE),
        (None, Some(Highlight::JustTaken), keys::JUST_TAKEN),
        (own, Some(Highlight::Hint), keys::HINTED),
    ];
    let entry = |(piece, highlight, words): (_, Option<Highlight>, Words)| {
        let sample = canvas.picture(Size::new(5, 1), |canvas| {
            let (tile, place) =
                (Tile { floor: Floor::Dark, piece, highlight }, Rect::new(1, 0, 3, 1));
            tile.draw(canvas, place);
            if highlight.is_none() {
                draw_cursor(canvas, place, tile.floor);
            }
        });
        side_by_side(sample, vec![Line::from(words.of(canvas.lang))], 6)
    };
    entries.into_iter().flat_map(entry).collect()
}
