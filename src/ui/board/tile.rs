//! One square in cells: its floor, its piece and its highlight.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::{Color, Modifier, Style};

use super::marks;
use crate::app::{Highlight, Scene};
use crate::rules::{Lis, Piece, Side, Square, Variant};
use crate::text::Party;
use crate::ui::canvas::{Canvas, centred, padded};
use crate::ui::skin::{Paint, Palette, Sprite};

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

impl Floor {
    pub(super) fn of(scene: &Scene, square: Square) -> Self {
        let in_play = |square: Square| scene.rules.squares().contains(square);
        let turn = if scene.flipped { -1 } else { 1 };
        match in_play(square) {
            true if !scene.rules.is_lis() => Self::Dark,
            false if !scene.rules.is_lis() => Self::Light,
            false => Self::Off,
            true if square == Lis::CENTRE => Self::Centre,
            true => Self::Point(
                [(0, turn), (0, -turn), (-turn, 0), (turn, 0)]
                    .map(|(files, ranks)| square.offset(files, ranks).is_some_and(in_play)),
            ),
        }
    }

    pub(super) const fn is_point(self) -> bool {
        matches!(self, Self::Point(_) | Self::Centre)
    }
}

impl Tile {
    pub(super) fn of(scene: &Scene, square: Square) -> Self {
        let floor = Floor::of(scene, square);
        Self { floor, piece: scene.piece(square), highlight: scene.highlight(square) }
    }

    pub(in crate::ui) const fn of_piece(piece: Piece) -> Self {
        Self { floor: Floor::Dark, piece: Some(piece), highlight: None }
    }

    /// A point is drawn over the cross that is already there.
    pub(in crate::ui) fn draw(&self, canvas: &mut Canvas<'_>, place: Rect) {
        self.draw_floor(canvas, place);
        self.draw_contents(canvas, place);
    }

    pub(super) fn draw_floor(&self, canvas: &mut Canvas<'_>, place: Rect) {
        let skin = canvas.skin;
        let tint = self.tint(&skin.palette);
        let (area, glyph, ground) = match (self.floor, tint) {
            (Floor::Light, _) if !skin.look.has_colour() => (place, '░', Color::Reset),
            (Floor::Light, _) => (place, ' ', tint.unwrap_or(skin.palette.light)),
            (Floor::Dark, _) => (place, ' ', tint.unwrap_or(skin.palette.dark)),
            (Floor::Point(_) | Floor::Centre, Some(tint)) => {
                (padded(place, u16::from(place.width > 3)), ' ', tint)
            }
            (Floor::Centre, None) if self.piece.is_none() && self.highlight.is_none() => {
                (centred(place, Size::new(3, 1)), ' ', skin.palette.centre)
            }
            _ => return,
        };
        canvas.fill(area, glyph, Style::new().bg(ground));
    }

    /// The colour that the highlight gives to the floor.
    pub(super) fn tint(&self, palette: &Palette) -> Option<Color> {
        match self.highlight? {
            // Geese stand side by side, and their tints would flood the cross.
            Highlight::Movable if self.floor.is_point() => None,
            // The fox's fur would be lost on it, and the arrow shows where it has gone.
            Highlight::LastMove if self.piece == Some(Piece::Fox) => None,
            // The point that was left has the arrow, and keeps its lines.
            Highlight::LastMove if self.floor.is_point() && self.piece.is_none() => None,
            Highlight::JustTaken => Some(palette.victim),
            highlight => palette.ground(highlight),
        }
    }

    pub(super) fn draw_contents(&self, canvas: &mut Canvas<'_>, place: Rect) {
        self.draw_lines(canvas, place);
        let skin = canvas.skin;
        let palette = &skin.palette;
        let (x, y) = middle(place);
        match (self.piece, self.highlight) {
            (Some(piece), _) => {
                let sprite = draw_piece(canvas, piece, place);
                if sprite.is_some_and(|sprite| sprite.size().width == place.width) {
                    return self.draw_badge(canvas, place, piece.side());
                }
            }
            (None, Some(Highlight::Landing)) => {
                draw_sprite(canvas, skin.art.landing(place.as_size()), place, [palette.landing; 3]);
            }
            (None, Some(Highlight::LaterLanding(hop))) => {
                let tag = centred(Rect { y, height: 1, ..place }, Size::new(3, 1));
                let style = bold(palette.landing).bg(palette.black).reversed();
                canvas.text(tag, &format!("{hop:^3}"), style, Alignment::Left);
            }
            (None, Some(Highlight::JustTaken)) => marks::draw_cross(canvas, place),
            (None, _) => {}
        }
        if let Some([left, right]) = self.marks(palette) {
            canvas.put(place.x, y, left, bold(palette.white));
            canvas.put(place.right().saturating_sub(1), y, right, bold(palette.white));
        } else if (self.highlight, self.piece) == (Some(Highlight::Movable), Some(Piece::Goose)) {
            canvas.put(x - 1, y.saturating_sub(1).max(place.y), '•', bold(palette.landing));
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
        let ink = if side == Side::White { palette.black } else { palette.white };
        if let Some([mark, _]) = self.marks(palette) {
            let (x, y) = middle(place);
            canvas.put(x, y, mark, bold(ink));
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas<'_>, place: Rect) {
        let skin = canvas.skin;
        let ([up, down, left, right], point) = match self.floor {
            Floor::Point(lines) => (lines, junction(lines)),
            Floor::Centre => ([true; 4], if skin.look.has_colour() { '┼' } else { '□' }),
            Floor::Light | Floor::Dark | Floor::Off => return,
        };
        let mut put = |x, y, glyph| {
            let ink = match canvas.ground(x, y) {
                ground if ground == skin.palette.dark => skin.palette.line,
                _ if self.highlight.is_none() => skin.palette.frame,
                _ => skin.palette.white,
            };
            canvas.put(x, y, glyph, Style::new().fg(ink));
        };
        let (x, y) = middle(place);
        // Lines that ran right up to a piece would blur its outline.
        let is_free = self.piece.is_none();
        for column in place.left()..place.right() {
            let is_edge = column == place.left() || column + 1 == place.right();
            if (if column < x { left } else { right }) && (is_free || is_edge) {
                put(column, y, '─');
            }
        }
        for line in (place.top()..place.bottom()).filter(|_| is_free) {
            if if line < y { up } else { down } {
                put(x, line, '│');
            }
        }
        put(x, y, point);
    }
}

pub(super) const fn middle(place: Rect) -> (u16, u16) {
    (place.x + place.width / 2, place.y + place.height / 2)
}

pub(super) const fn bold(colour: Color) -> Style {
    Style::new().fg(colour).add_modifier(Modifier::BOLD)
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

/// Draws on the ground that is there, and gives the sprite that it has used.
pub(super) fn draw_piece<'a>(
    canvas: &mut Canvas<'a>,
    piece: Piece,
    place: Rect,
) -> Option<&'a Sprite> {
    let skin = canvas.skin;
    let palette = &skin.palette;
    let colours = match piece.side() {
        Side::White => [palette.white, palette.white_hollow, palette.white_shade],
        Side::Black => [palette.black, palette.black_hollow, palette.black_shade],
    };
    let sprite = skin.art.piece(piece, place.as_size());
    draw_sprite(canvas, sprite, place, colours);
    // Solid looks white on a dark terminal and black on a light one, so it needs a label.
    if skin.look.has_lines() && matches!(piece, Piece::Man(_) | Piece::King(_)) && place.height > 1
    {
        let initial = Party::of(Variant::BOX, piece.side()).title(canvas.lang);
        let (x, y) = middle(place);
        canvas.put(x, y, initial.chars().next().unwrap_or(' '), Style::new().bold());
    }
    sprite
}

fn draw_sprite(
    canvas: &mut Canvas<'_>,
    sprite: Option<&Sprite>,
    place: Rect,
    [body, hollow, shade]: [Color; 3],
) {
    let Some(sprite) = sprite else { return };
    let skin = canvas.skin;
    let colour = |paint, ground| match paint {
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
            let ground = canvas.ground(x, y);
            let style = Style::new().fg(colour(dab.ink, ground)).bg(colour(dab.paper, ground));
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
