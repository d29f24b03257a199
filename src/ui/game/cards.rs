//! A player's card: side, name, clock and captures, lit up on their turn.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::layout::Panel;
use crate::app::BoardView;
use crate::rules::{GameResult, Piece, Side};
use crate::text::{Party, panel, people};
use crate::ui::board;
use crate::ui::canvas::{Canvas, padded, row, split_bottom, split_left, split_top, width};
use crate::ui::game_style::GameStyle;
use crate::ui::letters::{self, LargeText};

const PORTRAIT_WIDTH: u16 = 7;
const CAPTURES_HEIGHT: u16 = 2;

pub(super) const fn height(view: &BoardView<'_>, style: Panel) -> u16 {
    match style {
        Panel::Large if view.clocks.is_some() => 2 + 2 * letters::HEIGHT + CAPTURES_HEIGHT,
        Panel::Large => 2 + letters::HEIGHT + CAPTURES_HEIGHT,
        Panel::Boxed => 4,
        Panel::Bare => 3,
    }
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    view: &BoardView<'_>,
    side: Side,
    area: Rect,
    style: Panel,
) {
    let (skin, game) = (canvas.skin, &view.record.game);
    let is_to_move = game.position().turn() == side && game.outcome().is_none();
    let has_won = game.result() == GameResult::Win(side);
    let (look, sign) = match (is_to_move, has_won) {
        (true, _) => (skin.chip(), "► "),
        (_, true) => (skin.accent(), ""),
        _ => (Style::new(), ""),
    };
    let card = Card { view, side, look, sign };
    if style != Panel::Bare {
        canvas.frame(area, "", if is_to_move || has_won { skin.accent() } else { skin.muted() });
    }
    match style {
        Panel::Large => card.draw_large(canvas, area),
        Panel::Boxed => {
            card.draw_heading(canvas, padded(row(area, 0), 2), " ");
            card.draw_small(canvas, padded(area, 1), style);
        }
        Panel::Bare => {
            card.draw_heading(canvas, row(area, 0), "");
            card.draw_small(canvas, area, style);
        }
    }
}

struct Card<'a> {
    view: &'a BoardView<'a>,
    side: Side,
    /// How the name is shown, and what stands before it.
    look: Style,
    sign: &'static str,
}

impl Card<'_> {
    /// The side's piece as the board shows it, its name, and its score.
    fn draw_heading(&self, canvas: &mut Canvas<'_>, area: Rect, margin: &str) {
        let (icon, rest) = split_left(area, 3);
        board::draw_portrait(canvas, self.piece(self.side), icon);
        self.draw_title(canvas, rest, &self.party(canvas, self.side), margin);
    }

    fn draw_title(&self, canvas: &mut Canvas<'_>, area: Rect, title: &str, margin: &str) {
        let title = format!(" {title}{margin}");
        canvas.text(area, &title, Style::reset().bold(), Alignment::Left);
        let score = self.view.score.map(|halves| panel::score(halves[self.side], canvas.lang));
        let score = score.map(|score| format!("{margin}{score}{margin}"));
        if let Some(score) = score.filter(|score| width(&title) + width(score) < area.width) {
            canvas.text(area, &score, Style::reset(), Alignment::Right);
        }
    }

    fn draw_small(&self, canvas: &mut Canvas<'_>, area: Rect, style: Panel) {
        canvas.fill(row(area, 1), ' ', self.look);
        let margin = u16::from(style == Panel::Boxed);
        let [mut name_row, mut tally_row] = [1, 2].map(|index| padded(row(area, index), margin));
        if let Some(clocks) = self.view.clocks {
            let (place, look) = match style {
                Panel::Bare => (&mut tally_row, Style::new()),
                Panel::Large | Panel::Boxed => (&mut name_row, self.look),
            };
            let clock = panel::clock(clocks[self.side]);
            canvas.text(*place, &clock, look.bold(), Alignment::Right);
            place.width = place.width.saturating_sub(width(&clock) + 1);
        }
        canvas.text(name_row, &self.name_line(canvas), self.look, Alignment::Left);

        let (words, figure) = self.tally(canvas);
        if let Some(level) =
            self.level(canvas).filter(|it| width(it) + width(&figure) < tally_row.width)
        {
            canvas.text(tally_row, &level, canvas.skin.muted(), Alignment::Right);
            tally_row.width -= width(&level) + 1;
        }
        let beads = format!("{words} {}", "•".repeat(self.taken()));
        let fitting = [beads, words].into_iter().find(|text| width(text) <= tally_row.width);
        canvas.text(tally_row, &fitting.unwrap_or(figure), canvas.skin.muted(), Alignment::Left);
    }

    fn draw_large(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (heading, rest) = split_top(padded(area, 1), 1);
        let (rest, footing) = split_bottom(rest, 1);
        let (banner, rest) = split_top(rest, letters::HEIGHT);
        let (clock, captures) = split_bottom(rest, CAPTURES_HEIGHT);

        let (portrait, banner) = split_left(banner, PORTRAIT_WIDTH);
        board::draw_portrait(canvas, self.piece(self.side), portrait);
        canvas.fill(banner, ' ', self.look);
        let (banner, party) = (padded(banner, 1), self.party(canvas, self.side));
        // The two names are large together or not at all.
        let large = |side| LargeText::new(canvas, self.name(canvas, side)?, banner.width);
        if let Some(large) = large(self.side).filter(|_| large(self.side.opponent()).is_some()) {
            large.draw(canvas, banner, self.look, Alignment::Left);
            self.draw_title(canvas, padded(heading, 1), &format!("{}{party}", self.sign), " ");
        } else {
            canvas.text(row(banner, 1), &self.name_line(canvas), self.look.bold(), Alignment::Left);
            self.draw_title(canvas, padded(heading, 1), &party, " ");
        }

        if let Some(clocks) = self.view.clocks {
            let time = panel::clock(clocks[self.side]);
            let look = if self.sign.is_empty() { canvas.skin.muted() } else { Style::new() };
            match LargeText::new(canvas, &time, clock.width) {
                Some(large) => large.draw(canvas, clock, look, Alignment::Center),
                None => canvas.text(row(clock, 1), &time, look.bold(), Alignment::Center),
            }
        }

        // Geese take nothing, so their card shows those that are left.
        let (piece, count) = match self.piece(self.side) {
            Piece::Goose => (Piece::Goose, self.left(self.side)),
            _ => (self.piece(self.side.opponent()), self.taken()),
        };
        board::draw_row_of(canvas, piece, count, captures);
        let words = format!(" {} ", self.tally(canvas).0);
        canvas.text(padded(footing, 1), &words, Style::reset(), Alignment::Right);
        if let Some(level) = self.level(canvas) {
            canvas.text(padded(footing, 1), &format!(" {level} "), Style::reset(), Alignment::Left);
        }
    }

    fn party(&self, canvas: &Canvas<'_>, side: Side) -> String {
        Party::of(self.view.scene.rules, side).title(canvas.lang)
    }

    fn name(&self, canvas: &Canvas<'_>, side: Side) -> Option<&str> {
        Some(people::name(&self.view.record.players[side].name, canvas.lang))
            .filter(|name| !name.is_empty())
    }

    /// The heading names the side already, so a card with no name only says whose turn it is.
    fn name_line(&self, canvas: &Canvas<'_>) -> String {
        let nameless = if self.sign.is_empty() { "" } else { panel::TO_MOVE.of(canvas.lang) };
        format!("{}{}", self.sign, self.name(canvas, self.side).unwrap_or(nameless))
    }

    /// The computer's level, if it plays this side.
    fn level(&self, canvas: &Canvas<'_>) -> Option<String> {
        self.view.record.players[self.side].computer.map(|level| panel::level(level, canvas.lang))
    }

    /// In words, and for where they do not fit.
    fn tally(&self, canvas: &Canvas<'_>) -> (String, String) {
        let (left, taken) = (self.left(self.side), self.taken());
        match self.piece(self.side) {
            Piece::Goose => (panel::geese_left(left, canvas.lang), format!("×{left}")),
            _ => (panel::taken(taken, canvas.lang), format!("+{taken}")),
        }
    }

    fn left(&self, side: Side) -> usize {
        self.view.record.game.position().pieces(side).len()
    }

    fn taken(&self) -> usize {
        let opponent = self.side.opponent();
        self.view.record.game.start().pieces(opponent).len().saturating_sub(self.left(opponent))
    }

    fn piece(&self, side: Side) -> Piece {
        GameStyle::of(self.view.scene.rules).pieces[side]
    }
}
