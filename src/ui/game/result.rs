//! The end of a game: who has won, how, and the score. It stands beside the final position.

use ratatui_core::layout::{Alignment, Rect, Size};

use crate::app::BoardView;
use crate::rules::{Outcome, Side};
use crate::text::{Party, consolation, outcome, people};
use crate::ui::board;
use crate::ui::canvas::{
    Canvas, centred, padded, row, spans_width, split_bottom, split_top, wrapped,
};
use crate::ui::game_style::GameStyle;
use crate::ui::letters;

/// The heights of the picture, largest first.
const PICTURES: [u16; 5] = [7, 5, 4, 3, 0];

/// Draws at the top of `area` if there is room, and returns the rest.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: &BoardView<'_>,
    end: Outcome,
    area: Rect,
) -> Rect {
    let (lang, palette) = (canvas.lang, &canvas.skin.palette);
    let ground = canvas.skin.plaque();
    let columns = area.width.saturating_sub(2);
    let (headline, reason) = outcome::announcement(end, view.record, lang);
    let headline =
        wrapped(&headline, columns).into_iter().map(|it| (it, ground.fg(palette.gold).bold()));
    let consolation = consolation(end, view.record, lang);
    let reason = reason.iter().chain(&consolation).flat_map(|it| wrapped(it, columns));
    let lines: Vec<_> = headline.chain(reason.map(|it| (it, ground))).collect();

    // White comes first whoever has won, as in any record.
    let [own, other] = Side::BOTH.map(|side| outcome::points(halves(view, end, side), lang));
    let [first, second] = Side::BOTH.map(|side| {
        let name = people::short_name(&view.record.players[side], lang);
        if name.is_empty() { Party::of(view.record.game.variant(), side).title(lang) } else { name }
    });
    let text_rows = lines.len() as u16 + 1;
    let tallest = |text_rows| PICTURES.into_iter().find(|height| height + text_rows <= area.height);
    let large = letters::large(canvas, &format!("{own} - {other}"), columns)
        .filter(|_| tallest(text_rows + letters::HEIGHT).is_some_and(|height| height > 3));
    let text_rows = text_rows + if large.is_some() { letters::HEIGHT } else { 0 };
    let Some(picture) = tallest(text_rows) else { return area };
    let used = picture + text_rows;

    // The card takes the whole area unless a useful list of moves would fit below it.
    let height = if area.height >= used + 7 { used + 2 } else { area.height };
    let (card, rest) = split_top(area, height);
    canvas.fill(card, ' ', ground);
    canvas.shows_result = true;
    let (top, text) = split_top(centred(card, Size::new(card.width, used)), picture);
    let honoured = match &end {
        Outcome::Win(winner, _) => std::slice::from_ref(winner),
        Outcome::Draw(_) => &Side::BOTH,
    };
    let pieces: Vec<_> =
        honoured.iter().map(|&side| GameStyle::of(view.scene.rules).pieces[side]).collect();
    let portrait = centred(top, Size::new(2 * picture + 1, picture));
    match consolation {
        // The computer gets no confetti.
        Some(_) => board::draw_portrait(canvas, pieces[0], portrait),
        None => board::draw_celebration(canvas, &pieces, top),
    }

    let text = padded(text, 1);
    for ((line, style), index) in lines.iter().zip(0..) {
        canvas.text(row(text, index), line, *style, Alignment::Center);
    }
    let bright = ground.fg(palette.white).bold();
    let (above, last) = split_bottom(text, 1);
    match large {
        Some(large) => {
            canvas.centred_lines(split_bottom(above, letters::HEIGHT).1, &large, bright);
            canvas.text(last, &format!("{first} – {second}"), ground, Alignment::Center);
        }
        None => {
            let (first, score, second) =
                (first + " ", format!(" {own}–{other} "), format!(" {second}"));
            let named = [(&*first, ground), (&score, bright.reversed()), (&second, ground)];
            let line = if spans_width(&named) <= last.width { &named } else { &named[1..2] };
            canvas.spans(centred(last, Size::new(spans_width(line), 1)), line);
        }
    }
    rest
}

/// A side's half points in the series, or else in this game alone.
fn halves(view: &BoardView<'_>, end: Outcome, side: Side) -> u32 {
    match (view.score, end) {
        (Some(score), _) => score[side],
        (None, Outcome::Win(winner, _)) => 2 * u32::from(winner == side),
        (None, Outcome::Draw(_)) => 1,
    }
}
