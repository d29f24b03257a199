//! One square: its floor, its piece and its highlight.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use crate::app::{Highlight, Scene};
use crate::rules::{Lis, Piece, RuleSet, Side, Square};
use crate::text::Party;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::skin::{Look, Paint, Palette, Sprite};

#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Tile {
    pub(in crate::ui) floor: Floor,
    pub(in crate::ui) piece: Option<Piece>,
    pub(in crate::ui) highlight: Option<Highlight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum Floor {
    Light,
    Dark,
    /// A point of the cross, with the lines that leave it: up, down, left and right.
    Point([bool; 4]),
    Centre,
    /// A corner that the cross leaves empty.
    Off,
}

impl Tile {
    pub(super) fn of(scene: &Scene, square: Square) -> Self {
        let in_play = |square: Square| scene.rules.squares().contains(square);
        let turn = if scene.flipped { -1 } else { 1 };
        let floor = match (scene.rules, in_play(square)) {
            (RuleSet::Warcaby(_), true) => Floor::Dark,
            (RuleSet::Warcaby(_), false) => Floor::Light,
            (RuleSet::Lis, false) => Floor::Off,
            (RuleSet::Lis, true) if square == Lis::CENTRE => Floor::Centre,
            (RuleSet::Lis, true) => Floor::Point(
                [(0, turn), (0, -turn), (-turn, 0), (turn, 0)]
                    .map(|(files, ranks)| square.offset(files, ranks).is_some_and(in_play)),
            ),
        };
        Self { floor, piece: scene.piece(square), highlight: scene.highlight(square) }
    }

    pub(in crate::ui) const fn of_piece(piece: Piece) -> Self {
        Self { floor: Floor::Dark, piece: Some(piece), highlight: None }
    }

    pub(in crate::ui) fn draw(&self, canvas: &mut Canvas<'_>, place: Rect) {
        let skin = canvas.skin;
        let ground = self.ground(&skin.palette);
        let hatched = self.floor == Floor::Light && !skin.look.has_colour();
        canvas.fill(place, if hatched { '░' } else { ' ' }, Style::new().bg(ground));
        self.draw_lines(canvas, place, ground);

        let palette = &skin.palette;
        let (x, y) = middle(place);
        let bold = |colour| Style::new().fg(colour).add_modifier(Modifier::BOLD);
        // Pale green is lost on yellow.
        let landing = if ground == palette.centre { palette.held } else { palette.landing };
        match (self.piece, self.highlight) {
            (Some(piece), _) => {
                let colours = match piece.side() {
                    Side::White => [palette.white, palette.white_hollow, palette.white_shade],
                    Side::Black => [palette.black, palette.black_hollow, palette.black_shade],
                };
                let sprite = skin.art.piece(piece, place.as_size());
                draw_sprite(canvas, sprite, place, ground, colours);
                if sprite.is_some_and(|sprite| sprite.size().width == place.width) {
                    return self.draw_badge(canvas, place, piece.side());
                }
                // Solid looks white on a dark terminal and black on a light one, so it needs a label.
                if skin.look == Look::LINES
                    && matches!(piece, Piece::Man(_) | Piece::King(_))
                    && place.height > 1
                {
                    let initial = Party::of(RuleSet::BOX, piece.side()).title(canvas.lang);
                    canvas.put(x, y, initial.chars().next().unwrap_or(' '), Style::new().bold());
                }
            }
            (None, Some(Highlight::Landing)) => {
                draw_sprite(canvas, skin.art.landing(place.as_size()), place, ground, [landing; 3]);
            }
            (None, Some(Highlight::LaterLanding(hop))) => {
                let tag = centred(Rect { y, height: 1, ..place }, Size::new(3, 1));
                canvas.text(
                    tag,
                    &format!("{hop:^3}"),
                    bold(palette.landing).bg(palette.black).reversed(),
                    Alignment::Left,
                );
            }
            (None, Some(Highlight::JustTaken)) => canvas.put(x, y, '×', bold(palette.white)),
            (None, _) => {}
        }
        if let Some([left, right]) = self.marks(palette) {
            canvas.put(place.x, y, left, bold(palette.white));
            canvas.put(place.right().saturating_sub(1), y, right, bold(palette.white));
        }
    }

    fn ground(&self, palette: &Palette) -> Color {
        match (self.highlight, self.floor) {
            (Some(Highlight::Movable), _) => palette.movable,
            (Some(Highlight::Obliged), _) => palette.obliged,
            (Some(Highlight::InHand), _) => palette.held,
            (Some(Highlight::Victim), _) => palette.victim,
            (Some(Highlight::Hint), _) => palette.hint,
            (_, Floor::Centre) => palette.centre,
            (Some(Highlight::LastMove), _) => palette.last,
            (_, Floor::Light) => palette.light,
            (_, Floor::Dark | Floor::Point(_)) => palette.dark,
            (_, Floor::Off) => palette.frame,
        }
    }

    /// The shape that goes with the highlight. Danger always has one, since red is not seen by all.
    fn marks(&self, palette: &Palette) -> Option<[char; 2]> {
        match self.highlight? {
            Highlight::Obliged => Some(['!'; 2]),
            Highlight::Victim => Some(['×'; 2]),
            _ if !palette.shapes => None,
            Highlight::Movable => Some(['+'; 2]),
            Highlight::InHand => Some(['<', '>']),
            Highlight::LastMove => Some(['~'; 2]),
            Highlight::Hint => Some(['?'; 2]),
            Highlight::Landing | Highlight::LaterLanding(_) | Highlight::JustTaken => None,
        }
    }

    /// A piece that is as wide as its square wears its mark itself.
    fn draw_badge(&self, canvas: &mut Canvas<'_>, place: Rect, side: Side) {
        let palette = &canvas.skin.palette;
        let (body, ink) = match side {
            Side::White => (palette.white, palette.black),
            Side::Black => (palette.black, palette.white),
        };
        if let Some([mark, _]) = self.marks(palette) {
            let (x, y) = middle(place);
            canvas.put(x, y, mark, Style::new().fg(ink).bg(body).add_modifier(Modifier::BOLD));
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas<'_>, place: Rect, ground: Color) {
        let palette = &canvas.skin.palette;
        let ([up, down, left, right], point) = match self.floor {
            Floor::Point(lines) => (lines, junction(lines)),
            Floor::Centre => ([true; 4], '□'),
            Floor::Light | Floor::Dark | Floor::Off => return,
        };
        let ink = if ground == palette.centre { palette.frame } else { palette.line };
        let style = Style::new().fg(ink);
        let (x, y) = middle(place);
        // Lines that ran right up to a piece would blur its outline.
        let is_free = self.piece.is_none();
        for column in place.left()..place.right() {
            let is_edge = column == place.left() || column + 1 == place.right();
            if (if column < x { left } else { right }) && (is_free || is_edge) {
                canvas.put(column, y, '─', style);
            }
        }
        for line in (place.top()..place.bottom()).filter(|_| is_free) {
            if if line < y { up } else { down } {
                canvas.put(x, line, '│', style);
            }
        }
        canvas.put(x, y, point, style);
    }
}

const fn middle(place: Rect) -> (u16, u16) {
    (place.x + place.width / 2, place.y + place.height / 2)
}

const fn junction(lines: [bool; 4]) -> char {
    match lines {
        [false, _, false, _] => '┌',
        [false, _, _, false] => '┐',
        [_, false, false, _] => '└',
        [_, false, _, false] => '┘',
        [false, ..] => '┬',
        [_, false, ..] => '┴',
        [_, _, false, _] => '├',
        [.., false] => '┤',
        _ => '┼',
    }
}

fn draw_sprite(
    canvas: &mut Canvas<'_>,
    sprite: Option<&Sprite>,
    place: Rect,
    ground: Color,
    [body, hollow, shade]: [Color; 3],
) {
    let Some(sprite) = sprite else { return };
    let skin = canvas.skin;
    let colour = |paint| match paint {
        Paint::Square => ground,
        Paint::Body => body,
        Paint::Hollow => hollow,
        Paint::Shade => shade,
        Paint::Gold => skin.palette.gold,
        Paint::Orange => skin.palette.orange,
        Paint::Black => skin.palette.black,
        Paint::White => skin.palette.white,
    };
    // Letters are thin, and need the weight.
    let weight = if skin.look.has_blocks() { Modifier::empty() } else { Modifier::BOLD };
    let area = centred(place, sprite.size());
    for (row, y) in sprite.rows.iter().zip(area.y..) {
        for (dab, x) in row.iter().zip(area.x..) {
            let style = Style::new().fg(colour(dab.ink)).bg(colour(dab.paper));
            let is_inked_over = dab.paper != Paint::Square && !skin.look.has_colour();
            canvas.put(
                x,
                y,
                dab.glyph,
                if is_inked_over { style.reversed() } else { style.add_modifier(weight) },
            );
        }
    }
}
