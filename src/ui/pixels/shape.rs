//! The few shapes of which pictures are made. They can be hashed, which shows what has changed.

use ratatui_core::layout::{Rect, Size};
use tiny_skia::{Path, PathBuilder, Pixmap, PixmapPaint, Point, Transform};

use super::figure::{self, Figure, Inks};
use super::font;
use super::painted::{PaintedPath, Rgba};

/// A rectangle in pixels, from the top left corner of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Bounds {
    pub(in crate::ui) x: i32,
    pub(in crate::ui) y: i32,
    pub(in crate::ui) width: i32,
    pub(in crate::ui) height: i32,
}

impl Bounds {
    /// The pixels of these cells.
    pub(in crate::ui) fn of(cells: Rect, cell_size: Size) -> Self {
        let [x, width] =
            [cells.x, cells.width].map(|it| i32::from(it) * i32::from(cell_size.width));
        let [y, height] =
            [cells.y, cells.height].map(|it| i32::from(it) * i32::from(cell_size.height));
        Self { x, y, width, height }
    }

    /// A square with this middle.
    pub(in crate::ui) const fn around((x, y): (i32, i32), side: i32) -> Self {
        Self { x: x - side / 2, y: y - side / 2, width: side, height: side }
    }

    pub(in crate::ui) const fn middle(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub(in crate::ui) const fn grown(self, by: i32) -> Self {
        let Self { x, y, width, height } = self;
        Self { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by }
    }

    pub(in crate::ui) const fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    pub(in crate::ui) fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y }
    }

    pub(super) fn pixmap(self) -> Option<Pixmap> {
        Pixmap::new(self.width.unsigned_abs(), self.height.unsigned_abs())
    }

    const fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

#[derive(Clone, Debug, Hash)]
pub(in crate::ui) enum Shape {
    Rectangle {
        bounds: Bounds,
        radius: i32,
        colour: Rgba,
    },
    /// The line lies inside the bounds.
    Outline {
        bounds: Bounds,
        radius: i32,
        width: i32,
        colour: Rgba,
    },
    /// It is as large as fits, and in the middle.
    Figure {
        bounds: Bounds,
        figure: &'static Figure,
        inks: Inks,
        opacity: u8,
    },
    Arrow {
        tail: (i32, i32),
        tip: (i32, i32),
        width: i32,
        colour: Rgba,
    },
    Line {
        from: (i32, i32),
        to: (i32, i32),
        width: i32,
        colour: Rgba,
    },
    /// One line, as large as fits. Only saved pictures have it, since a terminal has its own text.
    Text {
        bounds: Bounds,
        text: String,
        is_centred: bool,
        colour: Rgba,
    },
}

/// The length of an arrow's head, and half of its breadth, in widths of the shaft.
const HEAD: (f32, f32) = (2.1, 1.45);
const ARROW_EDGE: Rgba = Rgba([0, 0, 0, 150]);

impl Shape {
    /// Whether it may colour a pixel in `area`.
    pub(super) fn touches(&self, area: Bounds) -> bool {
        match *self {
            Self::Rectangle { bounds, .. }
            | Self::Figure { bounds, .. }
            | Self::Text { bounds, .. } => bounds.overlaps(area),
            // A round corner leaves a quarter of its radius clear each way.
            Self::Outline { bounds, radius, .. } => {
                let clear = (radius / 4 - 1).max(0);
                let inner = bounds.grown(-clear);
                Bounds { x: inner.x, width: inner.width, ..bounds }.overlaps(area)
                    || Bounds { y: inner.y, height: inner.height, ..bounds }.overlaps(area)
            }
            // The box of a long diagonal arrow is most of the board, so it is tested bit by bit.
            Self::Arrow { tail, tip, width, .. }
            | Self::Line { from: tail, to: tip, width, .. } => {
                let (across, down) = (tip.0 - tail.0, tip.1 - tail.1);
                let steps = across.abs().max(down.abs()) / width.max(1) + 1;
                (0..=steps).any(|step| {
                    let at = (tail.0 + across * step / steps, tail.1 + down * step / steps);
                    Bounds::around(at, 4 * width + 4).overlaps(area)
                })
            }
        }
    }

    /// The paths of which it is made, from the bottom up, if it has any.
    pub(super) fn paths(&self) -> Option<Vec<PaintedPath>> {
        Some(match *self {
            Self::Rectangle { bounds, radius, colour } => {
                let path = rounded(bounds, 0.0, radius as f32)?;
                vec![PaintedPath { is_smooth: radius > 0, ..PaintedPath::filled(path, colour) }]
            }
            Self::Outline { bounds, radius, width, colour } => {
                let path = rounded(bounds, width as f32 / 2.0, radius as f32)?;
                vec![PaintedPath::line(path, width as f32, colour)]
            }
            Self::Figure { bounds, figure, ref inks, .. } => {
                let side = bounds.width.min(bounds.height) as f32;
                let scale = side / figure::SIDE;
                let x = bounds.x as f32 + (bounds.width as f32 - side) / 2.0;
                let y = bounds.y as f32 + (bounds.height as f32 - side) / 2.0;
                figure.paths(inks, Transform::from_row(scale, 0.0, 0.0, scale, x, y))
            }
            Self::Arrow { tail, tip, width, colour } => {
                let (path, edge) = (arrow(tail, tip, width as f32)?, (width as f32 / 3.0).max(2.0));
                let edge = PaintedPath::line(path.clone(), edge, ARROW_EDGE);
                vec![edge, PaintedPath::filled(path, colour)]
            }
            Self::Line { from, to, width, colour } => {
                let mut path = PathBuilder::new();
                path.move_to(from.0 as f32, from.1 as f32);
                path.line_to(to.0 as f32, to.1 as f32);
                vec![PaintedPath::line(path.finish()?, width as f32, colour)]
            }
            Self::Text { bounds, ref text, is_centred, colour } => {
                let (path, width) = font::outline(text)?;
                let size = (bounds.height as f32 * 0.7).min(bounds.width as f32 / (width + 0.2));
                let margin =
                    if is_centred { bounds.width as f32 - width * size } else { size / 5.0 };
                let baseline = bounds.middle().1 as f32 + size * 0.35;
                let x = bounds.x as f32 + margin / 2.0;
                let path =
                    path.transform(Transform::from_row(size, 0.0, 0.0, -size, x, baseline))?;
                // The font is light, and a line around each letter gives it a medium weight.
                let edge = PaintedPath::line(path.clone(), size / 24.0, colour);
                vec![PaintedPath::filled(path, colour), edge]
            }
        })
    }

    /// Draws on a pixmap that shows `window`.
    pub(super) fn draw(&self, pixmap: &mut Pixmap, window: Bounds) -> Option<()> {
        let paths = self.paths()?;
        let draw = |pixmap: &mut Pixmap, Bounds { x, y, .. }| {
            paths.iter().for_each(|path| path.draw(pixmap, (x, y)));
        };
        match *self {
            // It is faded as a whole, so that its paths do not show through one another.
            Self::Figure { bounds, opacity, .. } if opacity < u8::MAX => {
                let mut layer = bounds.pixmap()?;
                draw(&mut layer, bounds);
                let paint =
                    PixmapPaint { opacity: f32::from(opacity) / 255.0, ..Default::default() };
                let Bounds { x, y, .. } = bounds.moved(-window.x, -window.y);
                pixmap.draw_pixmap(x, y, layer.as_ref(), &paint, Transform::identity(), None);
            }
            _ => draw(pixmap, window),
        }
        Some(())
    }
}

fn rounded(bounds: Bounds, inset: f32, radius: f32) -> Option<Path> {
    let (left, top) = (bounds.x as f32 + inset, bounds.y as f32 + inset);
    let right = (bounds.x + bounds.width) as f32 - inset;
    let bottom = (bounds.y + bounds.height) as f32 - inset;
    let radius = (radius - inset).max(0.0);
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.close();
    path.finish()
}

fn arrow(tail: (i32, i32), tip: (i32, i32), width: f32) -> Option<Path> {
    let [tail, tip] = [tail, tip].map(|(x, y)| Point::from_xy(x as f32, y as f32));
    let (length, mut way) = (tail.distance(tip), tip - tail);
    way.normalize().then_some(())?;
    let neck = (length - HEAD.0 * width).max(0.0);
    let (shaft, head) = (width / 2.0, HEAD.1 * width);
    let mut path = PathBuilder::new();
    path.move_to(0.0, shaft);
    for (x, y) in [(neck, shaft), (neck, head), (length, 0.0), (neck, -head), (neck, -shaft)] {
        path.line_to(x, y);
    }
    path.line_to(0.0, -shaft);
    path.cubic_to(-1.3 * shaft, -shaft, -1.3 * shaft, shaft, 0.0, shaft);
    path.close();
    path.finish()?.transform(Transform::from_row(way.x, way.y, -way.y, way.x, tail.x, tail.y))
}
