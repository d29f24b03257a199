//! A player's card: side, name, clock and captures, lit up on their turn.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::layout::Panel;
use crate::app::BoardView;
use crate::rules::{GameResult, Piece, RuleSet, Side};
use crate::text::{Party, panel, people};
use crate::ui::board::Tile;
use crate::ui::canvas::{Canvas, padded, row, split_left, width};

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: &BoardView<'_>,
    side: Side,
    area: Rect,
    style: Panel,
) {
    let (skin, lang, game) = (canvas.skin, canvas.lang, &view.record.game);
    let is_to_move = game.position().turn() == side && game.outcome().is_none();
    let has_won = game.result() == GameResult::Win(side);
    let (heading, body) = match style {
        Panel::Boxed => {
            let border = if is_to_move || has_won { skin.accent() } else { skin.muted() };
            canvas.frame(area, "", border);
            (padded(row(area, 0), 2), padded(area, 1))
        }
        Panel::Bare => (row(area, 0), area),
    };
    let margin = u16::from(style == Panel::Boxed);
    draw_heading(canvas, view, side, heading, margin);

    let player = &view.record.players[side];
    let mut name = people::name(&player.name, lang).to_owned();
    if name.is_empty() {
        name = Party::of(game.rules(), side).title(lang);
    }
    if let Some(level) = player.computer {
        name = format!("{name} {level}/5");
    }
    let (look, sign) = match (is_to_move, has_won) {
        (true, _) => (skin.chip(), "► "),
        (_, true) => (skin.accent(), ""),
        _ => (Style::new(), ""),
    };
    canvas.fill(row(body, 1), ' ', look);
    let [mut name_row, mut tally_row] = [1, 2].map(|index| padded(row(body, index), margin));
    if let Some(clocks) = view.clocks {
        let (place, look) = match style {
            Panel::Boxed => (&mut name_row, look),
            Panel::Bare => (&mut tally_row, Style::new()),
        };
        let clock = panel::clock(clocks[side]);
        canvas.text(*place, &clock, look.bold(), Alignment::Right);
        place.width = place.width.saturating_sub(width(&clock) + 1);
    }
    canvas.text(name_row, &format!("{sign}{name}"), look, Alignment::Left);
    draw_tally(canvas, view, side, tally_row);
}

/// The side's piece as the board shows it, its name, and its score.
fn draw_heading(
    canvas: &mut Canvas<'_>,
    view: &BoardView<'_>,
    side: Side,
    area: Rect,
    margin: u16,
) {
    let (lang, rules) = (canvas.lang, view.scene.rules);
    let (icon, rest) = split_left(area, 3);
    Tile::of_piece(piece_of(rules, side)).draw(canvas, icon);
    let space = " ".repeat(margin.into());
    let title = format!(" {}{space}", Party::of(rules, side).title(lang));
    canvas.text(rest, &title, Style::reset().bold(), Alignment::Left);

    let score =
        view.score.map(|halves| format!("{space}{}{space}", panel::score(halves[side], lang)));
    if let Some(score) = score.filter(|score| width(&title) + width(score) < rest.width) {
        canvas.text(rest, &score, Style::reset(), Alignment::Right);
    }
}

fn draw_tally(canvas: &mut Canvas<'_>, view: &BoardView<'_>, side: Side, area: Rect) {
    let (game, lang, muted) = (&view.record.game, canvas.lang, canvas.skin.muted());
    let left = |side| game.position().pieces(side).len();
    let taken = game.start().pieces(side.opponent()).len().saturating_sub(left(side.opponent()));
    let (words, figure) = if piece_of(game.rules(), side) == Piece::Goose {
        (panel::geese_left(left(side), lang), format!("×{}", left(side)))
    } else {
        (panel::taken(taken, lang), format!("+{taken}"))
    };
    let beads = format!("{words} {}", "•".repeat(taken));
    let fitting = [beads, words].into_iter().find(|text| width(text) <= area.width);
    canvas.text(area, &fitting.unwrap_or(figure), muted, Alignment::Left);
}

const fn piece_of(rules: RuleSet, side: Side) -> Piece {
    match (rules, side) {
        (RuleSet::Warcaby(_), _) => Piece::Man(side),
        (RuleSet::Lis, Side::FOX) => Piece::Fox,
        (RuleSet::Lis, Side::GEESE) => Piece::Goose,
    }
}
