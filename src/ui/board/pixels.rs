//! A scene in real pixels.

use ratatui_core::layout::Rect;
use ratatui_core::style::Color;

use super::grid::{ARMS, Grid};
use super::tile::Floor;
use crate::app::{Arrow, ArrowKind, Highlight, Scene, Slide};
use crate::rules::{Piece, Side, Square};
use crate::ui::game_style::{GameStyle, Surface};
use crate::ui::pixels::{Bounds, Inks, Picture, Rgba, Shape};
use crate::ui::skin::{Palette, Pixels};

/// `frame` is the whole board, of which `grid` is the squares.
pub(in crate::ui) fn board(pixels: &Pixels, scene: &Scene, frame: Rect, grid: &Grid) -> Picture {
    let first = Rect::from((grid.area().as_position(), grid.square));
    let mut picture = Picture::new(frame, pixels.cell_size, pixels.palette.frame);
    picture.tile = first;
    let mut square = picture.bounds(first);
    let style = GameStyle::of(scene.rules);
    if style.surface == Surface::Cross && grid.touches_top_of(frame) {
        // The ranks move slightly closer together, which leaves a margin above and below them.
        let squeeze = square.height / 25;
        square.y += squeeze * i32::from(scene.rules.size()) / 2;
        square.height -= squeeze;
    }
    let mut board = Board {
        surface: style.surface,
        first: square,
        unit: square.width.min(square.height) * style.piece_percent / 100,
        palette: &pixels.palette,
        picture,
        scene,
        grid,
    };
    board.draw_frame(frame);
    let squares =
        Vec::from_iter(grid.squares().map(|(it, _)| (it, Floor::of(scene, it), board.bounds(it))));
    match style.surface {
        Surface::Chequered => board.draw_squares(&squares),
        Surface::Cross => board.draw_cross(&squares, frame),
    }
    board.draw_contents(&squares);
    board.picture
}

struct Board<'a> {
    picture: Picture,
    palette: &'a Palette,
    scene: &'a Scene,
    grid: &'a Grid,
    surface: Surface,
    /// The top left square.
    first: Bounds,
    /// The side of a piece's box, from which every other size follows.
    unit: i32,
}

impl Board<'_> {
    fn percent(&self, percent: i32) -> i32 {
        ((self.unit * percent + 50) / 100).max(1)
    }

    fn bounds(&self, square: Square) -> Bounds {
        let (column, line) = self.grid.offset(square);
        self.first.moved(column * self.first.width, line * self.first.height)
    }

    fn middle(&self, square: Square) -> (i32, i32) {
        self.bounds(square).middle()
    }

    fn draw_frame(&mut self, frame: Rect) {
        let area = self.grid.area();
        if frame == area {
            return;
        }
        let row = self.picture.cell_size.height;
        let (side, ink) = (i32::from(row) * 85 / 100, [self.palette.label.into(); 4]);
        let (outer, inner) = (self.picture.bounds(frame), self.picture.bounds(area));
        self.picture.outline(outer, 0, 1, Rgba::WHITE.with_opacity(30));
        let has_labels = self.grid.has_labels_in(frame);
        for (square, cells) in self.grid.squares().filter(|_| has_labels) {
            let (x, y) = self.middle(square);
            if cells.x == area.x {
                let place = Bounds::around(((outer.x + inner.x) / 2, y), side);
                self.picture.figure(&(square.rank() + 1).to_string(), place, ink);
            }
            if cells.bottom() == area.bottom() {
                let place = Bounds::around((x, inner.y + inner.height + i32::from(row) / 2), side);
                self.picture.figure(&char::from(b'a' + square.file()).to_string(), place, ink);
            }
        }
    }

    fn draw_squares(&mut self, squares: &[(Square, Floor, Bounds)]) {
        let all = self.picture.bounds(self.grid.area());
        self.picture.outline(all.grown(3), 2, 1, Rgba::from(self.palette.light).with_opacity(170));
        self.picture.outline(all.grown(2), 0, 2, Rgba::BLACK.with_opacity(90));
        for &(square, floor, bounds) in squares {
            let plain = if floor == Floor::Light { self.palette.light } else { self.palette.dark };
            let highlight = self.scene.highlight(square).and_then(|it| self.palette.ground(it));
            self.picture.fill(bounds, 0, highlight.unwrap_or(plain).into());
        }
    }

    fn draw_cross(&mut self, squares: &[(Square, Floor, Bounds)], frame: Rect) {
        // Without a frame, the cross runs to the edge of the picture.
        let to_edge = self.first.width.max(self.first.height) / 2 + 1;
        let margin = if frame == self.grid.area() { to_edge } else { self.percent(56) };
        let point = |square| Bounds::around(self.middle(square), 0);
        let arms = ARMS.map(|[from, to]| point(from).union(point(to)));
        let edge = self.percent(3);
        let rim = Rgba::from(self.palette.light);
        for (grown, colour) in [(margin + edge, rim), (margin, self.palette.dark.into())] {
            for arm in arms {
                self.picture.fill(arm.grown(grown), grown - margin / 3, colour);
            }
        }

        for &(square, _, bounds) in squares {
            let highlight = self.scene.highlight(square);
            if let Some(ground) = highlight.and_then(|it| self.palette.ground(it)) {
                let disc = Bounds::around(bounds.middle(), self.percent(94));
                // A golden disc would look like the yellow centre point.
                let figure = if highlight == Some(Highlight::LastMove) { "ring" } else { "disc" };
                self.picture.figure(figure, disc, [ground.into(); 4]);
            }
        }
        let (line, width) = (Rgba::from(self.palette.line), self.percent(3));
        for square in self.scene.rules.squares() {
            let (rules, straight) = (self.scene.rules, [square.offset(1, 0), square.offset(0, 1)]);
            for next in straight.into_iter().flatten().filter(|&it| rules.squares().contains(it)) {
                let [from, to] = [square, next].map(|it| Bounds::around(self.middle(it), width));
                self.picture.fill(from.union(to), 0, line);
            }
            for next in rules.diagonal_neighbours(square).into_iter().filter(|&it| it > square) {
                let (from, to) = (self.middle(square), self.middle(next));
                self.picture.add(Shape::Line { from, to, width, colour: line });
            }
        }
        for &(_, floor, bounds) in squares {
            let (size, colour) = match floor {
                Floor::Centre => (self.percent(56), self.palette.centre.into()),
                Floor::Point(_) => (self.percent(8) * 2 + width % 2, line),
                Floor::Light | Floor::Dark | Floor::Off => continue,
            };
            self.picture.figure("disc", Bounds::around(bounds.middle(), size), [colour; 4]);
        }
    }

    fn draw_contents(&mut self, squares: &[(Square, Floor, Bounds)]) {
        let scene = self.scene;
        for &(square, _, bounds) in squares {
            if scene.cursor == Some(square) {
                self.draw_cursor(bounds);
            }
            if let (Some(piece), None) = (scene.taken(square), scene.piece(square)) {
                let place = Bounds::around(bounds.middle(), self.percent(86));
                self.picture.faded_figure(name(piece), place, inks(self.palette, piece), 110);
            }
        }
        scene.arrows().iter().for_each(|&arrow| self.draw_arrow(arrow));
        // From the top down, so that a lifted piece overlaps the one behind it.
        let mut standing = squares.to_vec();
        standing.sort_by_cached_key(|(_, _, bounds)| bounds.y);
        for (square, _, bounds) in standing {
            let is_sliding = scene.slide.is_some_and(|slide| slide.to == square);
            if let Some(piece) = scene.piece(square).filter(|_| !is_sliding) {
                let is_held = scene.highlight(square) == Some(Highlight::InHand);
                let lift = if is_held { self.percent(12) } else { 0 };
                let place = Bounds::around(bounds.middle(), self.unit);
                draw_piece(&mut self.picture, self.palette, piece, place, lift);
            }
        }
        for &(square, _, bounds) in squares {
            if let Some(highlight) = scene.highlight(square) {
                self.draw_mark(highlight, bounds, scene.piece(square).is_some());
            }
        }
        if let Some(slide) = scene.slide {
            self.draw_slide(slide);
        }
    }

    fn draw_cursor(&mut self, square: Bounds) {
        let (width, overhang) = (self.percent(17), self.percent(12));
        let (square, radius) = match self.surface {
            // A man nearly fills its square, so the cursor lies outside it. The round corners miss
            // the diagonal neighbours, which would otherwise have to be sent again.
            Surface::Chequered => (square.grown(overhang), 4 * overhang + 5),
            Surface::Cross => (square, self.percent(30)),
        };
        self.picture.outline(square, radius, width + 2, Rgba::BLACK.with_opacity(200));
        self.picture.outline(square.grown(-1), radius - 1, width, self.palette.cursor.into());
    }

    fn draw_arrow(&mut self, Arrow { from, to, kind }: Arrow) {
        let colour = match kind {
            ArrowKind::LastMove => self.palette.last_arrow,
            ArrowKind::Route => self.palette.landing,
            ArrowKind::Hint => self.palette.hint_arrow,
        };
        let (tail, tip, width) = (self.middle(from), self.middle(to), self.percent(14));
        let (across, down) = (tip.0 - tail.0, tip.1 - tail.1);
        let length = (across * across + down * down).isqrt().max(1);
        let short = match (self.scene.piece(to), self.scene.highlight(to)) {
            (Some(_), _) => self.percent(38),
            (None, Some(Highlight::Landing | Highlight::LaterLanding(_))) => self.percent(20),
            (None, _) => -self.percent(8),
        };
        let tip = (tip.0 - across * short / length, tip.1 - down * short / length);
        self.picture.add(Shape::Arrow { tail, tip, width, colour: colour.into() });
    }

    /// The shape that goes with a highlight, for those who cannot tell it by its colour.
    fn draw_mark(&mut self, highlight: Highlight, square: Bounds, has_piece: bool) {
        let palette = self.palette;
        let sized = |percent| Bounds::around(square.middle(), self.percent(percent));
        let side = self.percent(38);
        let corner =
            Bounds { width: side, height: side, ..square }.moved(square.width - side - 1, 1);
        let cross = [palette.victim.into(), Rgba::WHITE, Rgba::WHITE, Rgba::WHITE];
        match highlight {
            Highlight::Landing => {
                self.picture.figure("dot", sized(44), [palette.landing.into(); 4])
            }
            Highlight::LaterLanding(_) | Highlight::JustTaken if has_piece => {}
            Highlight::LaterLanding(hop) => {
                self.draw_badge(&hop.to_string(), sized(48), palette.landing, palette.black);
            }
            Highlight::Victim | Highlight::JustTaken => {
                self.picture.figure("cross", sized(56), cross)
            }
            Highlight::Obliged => self.draw_badge("!", corner, palette.white, palette.victim),
            Highlight::Movable if palette.shapes => {
                self.draw_badge("+", corner, palette.landing, palette.black);
            }
            Highlight::Movable | Highlight::InHand | Highlight::LastMove | Highlight::Hint => {}
        }
    }

    fn draw_badge(&mut self, text: &str, place: Bounds, ground: Color, ink: Color) {
        self.picture.figure("dot", place, [ground.into(); 4]);
        let letter = place.grown(-place.width / 7);
        let (advance, count) = (letter.width * 11 / 20, text.len() as i32);
        for (glyph, index) in text.chars().zip(0..) {
            let place = letter.moved(advance * (2 * index + 1 - count) / 2, 0);
            self.picture.figure(&glyph.to_string(), place, [ink.into(); 4]);
        }
    }

    fn draw_slide(&mut self, Slide { from, to, progress, is_jump }: Slide) {
        let Some(piece) = self.scene.piece(to) else { return };
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let between = |start: i32, end: i32| start + ((end - start) as f32 * eased) as i32;
        let (start, end) = (self.middle(from), self.middle(to));
        let middle = (between(start.0, end.0), between(start.1, end.1));
        let place = Bounds::around(middle, self.unit);
        let height = self.percent(if is_jump { 55 } else { 8 }) as f32;
        let lift = (height * 4.0 * eased * (1.0 - eased)) as i32;
        draw_piece(&mut self.picture, self.palette, piece, place, lift);
    }
}

/// The shadow stays on the board when the piece is lifted.
pub(in crate::ui) fn draw_piece(
    picture: &mut Picture,
    palette: &Palette,
    piece: Piece,
    place: Bounds,
    lift: i32,
) {
    let inks = inks(palette, piece);
    picture.figure(if piece == Piece::Goose { "goose-shadow" } else { "shadow" }, place, inks);
    picture.figure(name(piece), place.moved(0, -lift), inks);
}

const fn name(piece: Piece) -> &'static str {
    match piece {
        Piece::Man(_) => "man",
        Piece::King(_) => "king",
        Piece::Fox => "fox",
        Piece::Goose => "goose",
    }
}

/// The top, the side, the ridges and the hollow.
fn inks(palette: &Palette, piece: Piece) -> Inks {
    let colours = match palette.paint_of(piece) {
        Side::White => {
            [palette.white, palette.white_shade, palette.white_shade, palette.white_hollow]
        }
        Side::Black => [palette.black_hollow, palette.black, palette.black_shade, palette.black],
    };
    colours.map(Rgba::from)
}
