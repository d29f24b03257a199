//! The few shapes of which pictures are made. They can be hashed, which shows what has changed.

use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Point, Transform};

use super::figure::{self, Figure, Inks, Rgba, pen};

/// A rectangle in pixels, from the top left corner of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Bounds {
    pub(in crate::ui) x: i32,
    pub(in crate::ui) y: i32,
    pub(in crate::ui) width: i32,
    pub(in crate::ui) height: i32,
}

impl Bounds {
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
}

/// The length of an arrow's head, and half of its breadth, in widths of the shaft.
const HEAD: (f32, f32) = (2.1, 1.45);
const ARROW_EDGE: Rgba = Rgba([0, 0, 0, 150]);

impl Shape {
    /// Whether it may colour a pixel in `area`.
    pub(super) fn touches(&self, area: Bounds) -> bool {
        match *self {
            Self::Rectangle { bounds, .. } | Self::Figure { bounds, .. } => bounds.overlaps(area),
            // A round corner leaves a quarter of its radius clear each way.
            Self::Outline { bounds, radius, .. } => {
                let clear = (radius / 4 - 1).max(0);
                let inner = bounds.grown(-clear);
                Bounds { x: inner.x, width: inner.width, ..bounds }.overlaps(area)
                    || Bounds { y: inner.y, height: inner.height, ..bounds }.overlaps(area)
            }
            // The box of a long diagonal arrow is most of the board, so it is tested bit by bit.
            Self::Arrow { tail, tip, width, .. } => {
                let (across, down) = (tip.0 - tail.0, tip.1 - tail.1);
                let steps = across.abs().max(down.abs()) / width.max(1) + 1;
                (0..=steps).any(|step| {
                    let at = (tail.0 + across * step / steps, tail.1 + down * step / steps);
                    Bounds::around(at, 4 * width + 4).overlaps(area)
                })
            }
        }
    }

    /// Draws on a pixmap that shows `window`.
    pub(super) fn draw(&self, pixmap: &mut Pixmap, window: Bounds) -> Option<()> {
        let shift = Transform::from_translate(-window.x as f32, -window.y as f32);
        match *self {
            Self::Rectangle { bounds, radius, colour } => {
                let paint = Paint { anti_alias: radius > 0, ..paint(colour) };
                let path = rounded(bounds, 0.0, radius as f32)?;
                pixmap.fill_path(&path, &paint, FillRule::Winding, shift, None);
            }
            Self::Outline { bounds, radius, width, colour } => {
                let path = rounded(bounds, width as f32 / 2.0, radius as f32)?;
                pixmap.stroke_path(&path, &paint(colour), &pen(width as f32), shift, None);
            }
            Self::Figure { bounds, figure, ref inks, opacity } => {
                let side = bounds.width.min(bounds.height) as f32;
                let scale = side / figure::SIDE;
                let x = (bounds.x - window.x) as f32 + (bounds.width as f32 - side) / 2.0;
                let y = (bounds.y - window.y) as f32 + (bounds.height as f32 - side) / 2.0;
                let place = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
                if opacity == u8::MAX {
                    figure.draw(pixmap, inks, place);
                } else {
                    draw_faded(
                        pixmap,
                        bounds.moved(-window.x, -window.y),
                        opacity,
                        |layer, shift| {
                            figure.draw(layer, inks, place.post_concat(shift));
                        },
                    )?;
                }
            }
            Self::Arrow { tail, tip, width, colour } => {
                let path = arrow(tail, tip, width as f32)?;
                let edge = pen((width as f32 / 3.0).max(2.0));
                pixmap.stroke_path(&path, &paint(ARROW_EDGE), &edge, shift, None);
                pixmap.fill_path(&path, &paint(colour), FillRule::Winding, shift, None);
            }
        }
        Some(())
    }
}

/// Fades a drawing as a whole, so that its layers do not show through one another.
fn draw_faded(
    pixmap: &mut Pixmap,
    bounds: Bounds,
    opacity: u8,
    draw: impl FnOnce(&mut Pixmap, Transform),
) -> Option<()> {
    let mut layer = Pixmap::new(bounds.width.unsigned_abs(), bounds.height.unsigned_abs())?;
    draw(&mut layer, Transform::from_translate(-bounds.x as f32, -bounds.y as f32));
    let paint = PixmapPaint { opacity: f32::from(opacity) / 255.0, ..PixmapPaint::default() };
    pixmap.draw_pixmap(bounds.x, bounds.y, layer.as_ref(), &paint, Transform::identity(), None);
    Some(())
}

fn paint(colour: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour.into());
    paint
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
