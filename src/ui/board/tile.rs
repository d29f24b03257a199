//! One square in cells: its floor, its piece and its highlight.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::{Color, Style};

use crate::app::{Highlight, Scene};
use crate::rules::{Lis, Piece, Square, Variant};
use crate::text::Party;
use crate::ui::canvas::{Canvas, bold, centred, middle, padded};
use crate::ui::game_style::{GameStyle, Surface};
use crate::ui::skin::{Palette, Sprite};
use crate::ui::sprite;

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
        match (GameStyle::of(scene.rules).surface, in_play(square)) {
            (Surface::Chequered, true) => Self::Dark,
            (Surface::Chequered, false) => Self::Light,
            (Surface::Cross, false) => Self::Off,
            (Surface::Cross, true) if square == Lis::CENTRE => Self::Centre,
            (Surface::Cross, true) => Self::Point(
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
        self.draw_lines(canvas, place);
        self.draw_contents(canvas, place);
    }

    /// Draws the cursor on this tile, and leaves its piece and highlight in sight.
    pub(in crate::ui) fn draw_cursor(&self, canvas: &mut Canvas<'_>, place: Rect) {
        let name = match self.floor {
            // The four neighbours of a dark square are always empty, so they have room for it.
            Floor::Dark => "cursor-around",
            Floor::Point(_) | Floor::Centre if self.piece.is_some() || place.height < 3 => {
                "cursor-sides"
            }
            _ => "cursor-inside",
        };
        // The usual colour would merge with the fox's head.
        let Palette { cursor: usual, last_arrow: pale, .. } = canvas.skin.palette;
        let ink = if self.piece == Some(Piece::Fox) { pale } else { usual };
        if let Some(cursor) = canvas.skin.art.named(name, place.as_size()) {
            sprite::stretch(canvas, cursor, place, 1, ink);
        }
    }

    fn draw_floor(&self, canvas: &mut Canvas<'_>, place: Rect) {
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
    fn tint(&self, palette: &Palette) -> Option<Color> {
        match self.highlight? {
            // Geese stand side by side, so their tints would merge into one patch.
            Highlight::Movable if self.floor.is_point() => None,
            // The fox is hard to see on this colour, and the arrow shows its move anyway.
            Highlight::LastMove if self.piece == Some(Piece::Fox) => None,
            // The point where the move began is marked by the arrow alone.
            Highlight::LastMove if self.floor.is_point() && self.piece.is_none() => None,
            Highlight::JustTaken => Some(palette.victim),
            highlight => palette.ground(highlight),
        }
    }

    fn draw_contents(&self, canvas: &mut Canvas<'_>, place: Rect) {
        let palette = &canvas.skin.palette;
        let (x, y) = middle(place);
        match (self.piece, self.highlight) {
            (Some(piece), _) => {
                let sprite = draw_piece(canvas, piece, place);
                if sprite.is_some_and(|sprite| sprite.size().width == place.width) {
                    // The piece leaves no column free beside it, so the mark goes on it.
                    let [.., ink] = palette.inks(piece);
                    if let Some([mark, _]) = self.marks(palette) {
                        canvas.put(x, y, mark, bold(ink));
                    }
                    return;
                }
            }
            (None, Some(Highlight::Landing)) => {
                sprite::draw_mark(canvas, "landing", place, palette.landing)
            }
            (None, Some(Highlight::LaterLanding(hop))) => {
                let tag = centred(Rect { y, height: 1, ..place }, Size::new(3, 1));
                let style = bold(palette.landing).bg(palette.black).reversed();
                canvas.text(tag, &format!("{hop:^3}"), style, Alignment::Left);
            }
            (None, Some(Highlight::JustTaken)) => {
                sprite::draw_mark(canvas, "cross", place, palette.white)
            }
            (None, None) if self.floor == Floor::Centre => {
                sprite::draw_mark(canvas, "centre", place, palette.centre);
            }
            (None, _) => {}
        }
        if let Some([left, right]) = self.marks(palette) {
            canvas.put(place.x, y, left, bold(palette.white));
            canvas.put(place.right().saturating_sub(1), y, right, bold(palette.white));
        } else if (self.highlight, self.piece) == (Some(Highlight::Movable), Some(Piece::Goose)) {
            canvas.put(x - 1, y.saturating_sub(1).max(place.y), '•', bold(palette.landing));
        }
    }

    /// The shape that goes with the highlight. A capture always has one, for the colour-blind.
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

    /// Puts a piece of a line, in an ink that shows on the ground there.
    pub(super) fn put_line(&self, canvas: &mut Canvas<'_>, x: u16, y: u16, glyph: char) {
        let palette = &canvas.skin.palette;
        let ink = match canvas.ground(x, y) {
            ground if ground == palette.dark => palette.line,
            _ if self.highlight.is_none() => palette.frame,
            _ => palette.white,
        };
        canvas.put(x, y, glyph, Style::new().fg(ink));
    }

    fn draw_lines(&self, canvas: &mut Canvas<'_>, place: Rect) {
        let skin = canvas.skin;
        let ([up, down, left, right], point) = match self.floor {
            Floor::Point(lines) => (lines, junction(lines)),
            Floor::Centre => ([true; 4], if skin.look.has_colour() { '┼' } else { '□' }),
            Floor::Light | Floor::Dark | Floor::Off => return,
        };
        let mut put = |x, y, glyph| self.put_line(canvas, x, y, glyph);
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
        if is_free {
            put(x, y, point);
        }
    }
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

/// Draws over the background that is there, and returns the sprite that it used.
pub(super) fn draw_piece<'a>(
    canvas: &mut Canvas<'a>,
    piece: Piece,
    place: Rect,
) -> Option<&'a Sprite> {
    let skin = canvas.skin;
    let sprite = skin.art.piece(piece, place.as_size())?;
    sprite::draw(canvas, sprite, place, skin.palette.inks(piece));
    // Without colour, a solid man is white on a dark terminal and black on a light one, so each
    // man carries its side's initial.
    if skin.look.has_lines() && matches!(piece, Piece::Man(_) | Piece::King(_)) && place.height > 1
    {
        let initial = Party::of(Variant::BOX, piece.side()).title(canvas.lang);
        let (x, y) = middle(place);
        canvas.put(x, y, initial.chars().next().unwrap_or(' '), Style::new().bold());
    }
    Some(sprite)
}
