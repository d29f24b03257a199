//! A player's card: side, name, clock and captures, lit up on their turn.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use super::layout::{Layout, Panel};
use crate::app::BoardView;
use crate::club::is_nameless;
use crate::rules::{GameResult, Piece, Side};
use crate::text::{Party, panel, people};
use crate::ui::board;
use crate::ui::canvas::{
    Canvas, padded, row, split_bottom, split_left, split_top, take_left, width,
};
use crate::ui::game_style::GameStyle;
use crate::ui::letters;

/// The rows that tall cards must leave for the list of moves, with its border.
const FEWEST_MOVE_ROWS: u16 = 4;

pub(super) struct Card<'a> {
    view: &'a BoardView<'a>,
    side: Side,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// A portrait and a banner above a tray of captured pieces, each of so many rows.
    Tall {
        banner: u16,
        tray: u16,
    },
    Boxed,
    Bare,
}

impl<'a> Card<'a> {
    /// The cards of these sides, in the largest form that the panel has room for.
    pub(super) fn pair(view: &'a BoardView<'a>, sides: [Side; 2], layout: &Layout) -> [Self; 2] {
        let of_form = |form| sides.map(|side| Self { view, side, form });
        let tall = |&(banner, tray): &(u16, u16)| {
            let mut cards = of_form(Form::Tall { banner, tray });
            // Geese capture nothing, and the rhyme is shown only before the first move.
            for card in cards.iter_mut().filter(|it| it.is_geese() || view.shows_rhyme) {
                card.form = Form::Tall { banner, tray: 0 };
            }
            cards
        };
        // A result and a replay's moves need the rows more than the players do.
        let is_in_play = view.ending.is_none() && view.review.is_none();
        let sizes: &[(u16, u16)] = match (layout.style, is_in_play) {
            (Panel::Large, true) => &[(5, 4)],
            (Panel::Large, false) => &[(3, 2)],
            (Panel::Boxed, true) => &[(3, 4), (3, 2)],
            (Panel::Boxed, false) => &[],
            (Panel::Bare, _) => return of_form(Form::Bare),
        };
        let fits = |[far, near]: &[Self; 2]| {
            far.height() + near.height() + FEWEST_MOVE_ROWS <= layout.panel.height
        };
        sizes.iter().map(tall).find(fits).unwrap_or(of_form(Form::Boxed))
    }

    pub(super) const fn height(&self) -> u16 {
        match self.form {
            Form::Tall { banner, tray } => banner + tray + 2,
            Form::Boxed => 4,
            Form::Bare => 3,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let skin = canvas.skin;
        let border = match (self.is_to_move(), self.has_won()) {
            (true, _) => Style::new().fg(skin.palette.cursor).bold(),
            (_, true) => skin.accent(),
            _ => skin.muted(),
        };
        if self.form != Form::Bare {
            canvas.frame(area, "", border);
        }
        match self.form {
            Form::Tall { banner, .. } => self.draw_tall(canvas, padded(area, 1), banner),
            Form::Boxed => self.draw_small(canvas, padded(area, 1), " "),
            Form::Bare => self.draw_small(canvas, area, ""),
        }
    }

    /// `margin` keeps the text apart from the border, if there is one.
    fn draw_small(&self, canvas: &mut Canvas<'_>, area: Rect, margin: &str) {
        let [mut heading, mut name_row, mut tally_row] =
            [0, 1, 2].map(|index| padded(row(area, index), width(margin)));
        board::draw_portrait(canvas, self.piece(self.side), take_left(&mut heading, 3));
        let title = format!(" {}{margin}", self.party(canvas, self.side));
        let score = self.score(canvas).map(|score| format!("{margin}{score}{margin}"));
        draw_pair(canvas, heading, &title, score, Style::reset().bold());

        let look = match (self.is_to_move(), self.has_won()) {
            (true, _) => canvas.skin.turn(),
            (_, true) => canvas.skin.accent(),
            _ => Style::new(),
        };
        canvas.fill(row(area, 1), ' ', look);
        if let Some(clock) = self.clock() {
            let (place, look) = match self.form {
                Form::Bare => (&mut tally_row, Style::new()),
                Form::Tall { .. } | Form::Boxed => (&mut name_row, look),
            };
            canvas.text(*place, &clock, look.bold(), Alignment::Right);
            place.width = place.width.saturating_sub(width(&clock) + 1);
        }
        canvas.text(name_row, &self.name_line(canvas), look, Alignment::Left);

        let level = self.level(canvas);
        let room = tally_row.width.saturating_sub(level.as_deref().map_or(0, |it| width(it) + 1));
        let tally = self.tally(canvas, room);
        draw_pair(canvas, tally_row, &tally, level, canvas.skin.muted());
    }

    fn draw_tall(&self, canvas: &mut Canvas<'_>, area: Rect, banner_height: u16) {
        let (heading, rest) = split_top(area, 1);
        let (rest, footing) = split_bottom(rest, 1);
        let (banner, tray) = split_top(rest, banner_height);
        let (portrait, banner) = split_left(banner, 2 * banner_height + 1);
        board::draw_portrait(canvas, self.piece(self.side), portrait);
        self.draw_banner(canvas, banner);
        board::draw_tray(canvas, self.piece(self.side.opponent()), self.taken() as u16, tray);

        let spaced = |text: String| format!(" {text} ");
        let (name, party) = (self.name_line(canvas), self.party(canvas, self.side));
        let (title, detail) = match self.name(canvas, self.side) {
            None if !self.is_to_move() => (party, None),
            _ => (name, self.level(canvas).or(Some(party))),
        };
        draw_pair(canvas, heading, &spaced(title), detail.map(spaced), Style::reset().bold());
        let tally = spaced(self.tally(canvas, footing.width.saturating_sub(2)));
        draw_pair(canvas, footing, &tally, self.score(canvas).map(spaced), Style::reset());
    }

    /// Shows in large letters the clock, or else the name if both players' fit, or else the side.
    fn draw_banner(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let look = if self.is_to_move() { canvas.skin.turn() } else { canvas.skin.plaque() };
        canvas.fill(area, ' ', look);
        let large = |text: &str| letters::large(canvas, text, area.width);
        let fitting = |side| {
            let name = self.name(canvas, side).filter(|it| !is_nameless(it))?;
            [name].into_iter().chain(name.split(' ').next()).find(|it| large(it).is_some())
        };
        let names = fitting(self.side).zip(fitting(self.side.opponent()));
        let name = names.filter(|(own, other)| own != other).map(|(own, _)| own.to_owned());
        let text = self.clock().or(name).unwrap_or_else(|| self.party(canvas, self.side));
        match large(&text) {
            Some(rows) => canvas.centred_lines(area, &rows, look),
            None => canvas.centred_lines(area, &[text], look.bold()),
        }
    }

    fn is_to_move(&self) -> bool {
        let game = &self.view.record.game;
        game.position().turn() == self.side && game.outcome().is_none()
    }

    fn is_geese(&self) -> bool {
        self.piece(self.side) == Piece::Goose
    }

    fn has_won(&self) -> bool {
        self.view.record.game.result() == GameResult::Win(self.side)
    }

    fn party(&self, canvas: &Canvas<'_>, side: Side) -> String {
        Party::of(self.view.scene.rules, side).title(canvas.lang)
    }

    fn name(&self, canvas: &Canvas<'_>, side: Side) -> Option<&str> {
        Some(people::player_name(&self.view.record.players[side], canvas.lang))
            .filter(|name| !name.is_empty())
    }

    /// The side is named elsewhere, so a card with no name only says whose turn it is.
    fn name_line(&self, canvas: &Canvas<'_>) -> String {
        let name = self.name(canvas, self.side);
        match self.is_to_move() {
            true => format!("► {}", name.unwrap_or(panel::TO_MOVE.of(canvas.lang))),
            false => name.unwrap_or_default().to_owned(),
        }
    }

    fn clock(&self) -> Option<String> {
        self.view.clocks.map(|clocks| panel::clock(clocks[self.side]))
    }

    fn score(&self, canvas: &Canvas<'_>) -> Option<String> {
        self.view.score.map(|halves| panel::score(halves[self.side], canvas.lang))
    }

    /// The computer's level, if it plays this side.
    fn level(&self, canvas: &Canvas<'_>) -> Option<String> {
        self.view.record.players[self.side].computer.map(|level| panel::level(level, canvas.lang))
    }

    /// What this side has captured or, for the geese, how many are left.
    fn tally(&self, canvas: &Canvas<'_>, columns: u16) -> String {
        let (left, taken) = (self.left(self.side), self.taken());
        let (words, figure) = match Party::of(self.view.scene.rules, self.side.opponent()) {
            Party::Fox => (panel::geese_left(left, canvas.lang), format!("×{left}")),
            victims => (panel::taken(taken, victims, canvas.lang), format!("+{taken}")),
        };
        words.into_iter().find(|it| width(it) <= columns).unwrap_or(figure)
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

/// Writes one text on the left of a row, and another on its right if there is room for both.
fn draw_pair(canvas: &mut Canvas<'_>, area: Rect, left: &str, right: Option<String>, style: Style) {
    canvas.text(area, left, style, Alignment::Left);
    if let Some(right) = right.filter(|it| width(left).saturating_add(width(it)) <= area.width) {
        canvas.text(area, &right, style.not_bold(), Alignment::Right);
    }
}
