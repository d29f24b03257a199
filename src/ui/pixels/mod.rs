//! Pictures as lists of shapes, for files and for the terminals that can show pixels.
//!
//! A picture reserves its cells in the frame's buffer. Whatever is drawn there afterwards, such as
//! a menu, replaces the reservation, and so covers that part of the picture.

mod figure;
mod font;
mod painted;
mod quantise;
mod shape;
mod svg;

use std::hash::{DefaultHasher, Hash, Hasher};

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::{Position, Rect, Size};
use ratatui_core::style::{Color, Style};

use self::figure::Figure;
pub(super) use self::figure::Inks;
pub(super) use self::painted::Rgba;
pub(crate) use self::quantise::quantise;
pub(super) use self::shape::{Bounds, Shape};
pub(super) use self::svg::{SvgColours, escaped};

/// A no-break space: it looks blank, but differs from any blank that is drawn over it.
const RESERVED: &str = "\u{a0}";

#[derive(Debug)]
pub(crate) struct Picture {
    pub(super) area: Rect,
    /// One of the equal tiles by which the picture is sent: a square, in the case of a board.
    pub(super) tile: Rect,
    pub(super) cell_size: Size,
    /// The rows that have scrolled out of sight above `area`.
    scroll: u16,
    /// What its cells hold in the buffer.
    reservation: Cell,
    /// From the bottom up. The first covers the whole area.
    shapes: Vec<Shape>,
}

/// A rectangle of a picture that is in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub(crate) area: Rect,
    /// It changes whenever the pixels do.
    pub(crate) fingerprint: u64,
}

/// Rows of opaque pixels, from the top.
pub(crate) struct Image {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub(super) fn new(area: Rect, cell_size: Size, ground: Color) -> Self {
        let mut picture = Self {
            area,
            tile: area,
            cell_size,
            scroll: 0,
            reservation: Cell::EMPTY,
            shapes: Vec::new(),
        };
        picture.fill(picture.bounds(area), 0, ground.into());
        picture
    }

    /// Shows only so many rows, from the one with this index on.
    pub(super) fn scrolled(self, scroll: u16, height: u16) -> Self {
        Self { area: Rect { height, ..self.area }, scroll, ..self }
    }

    /// The part of the drawing that these cells show.
    fn window(&self, cells: Rect) -> Bounds {
        self.bounds(Rect { y: cells.y + self.scroll, ..cells })
    }

    /// The pixels of these cells.
    pub(super) fn bounds(&self, cells: Rect) -> Bounds {
        Bounds::of(cells, self.cell_size)
    }

    pub(super) fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    pub(super) fn fill(&mut self, bounds: Bounds, radius: i32, colour: Rgba) {
        self.add(Shape::Rectangle { bounds, radius, colour });
    }

    pub(super) fn outline(&mut self, bounds: Bounds, radius: i32, width: i32, colour: Rgba) {
        self.add(Shape::Outline { bounds, radius, width, colour });
    }

    pub(super) fn figure(&mut self, name: &str, bounds: Bounds, inks: Inks) {
        self.faded_figure(name, bounds, inks, u8::MAX);
    }

    pub(super) fn faded_figure(&mut self, name: &str, bounds: Bounds, inks: Inks, opacity: u8) {
        let figure = Figure::named(name);
        debug_assert!(figure.is_some(), "there is no figure called {name}");
        self.shapes.extend(figure.map(|figure| Shape::Figure { bounds, figure, inks, opacity }));
    }

    /// Claims its cells. `number` tells it from the frame's other pictures, and `ground` shows
    /// until the pixels have arrived.
    pub(super) fn reserve(&mut self, buffer: &mut Buffer, number: u8, ground: Color) {
        let style = Style::new().fg(Color::Indexed(number)).bg(ground);
        self.reservation.set_symbol(RESERVED).set_style(style);
        for position in self.area.intersection(buffer.area).positions() {
            buffer[position].clone_from(&self.reservation);
        }
    }

    /// What is in sight in the finished frame, tile by tile.
    pub(crate) fn patches(&self, buffer: &Buffer) -> Vec<Patch> {
        let is_in_sight = |cell: &Position| buffer.cell(*cell) == Some(&self.reservation);
        let visible = self.tiles().flat_map(|tile| {
            if tile.positions().all(|cell| is_in_sight(&cell)) {
                return vec![tile];
            }
            merged(tile.positions().filter(is_in_sight).map(|at| (at, Size::new(1, 1)).into()))
        });
        visible.map(|area| Patch { area, fingerprint: self.fingerprint(area) }).collect()
    }

    /// Row by row.
    fn tiles(&self) -> impl Iterator<Item = Rect> {
        let spans = |start: u16, end: u16, origin: u16, step: u16| {
            let is_edge = |at: &u16| at.abs_diff(origin).checked_rem(step) == Some(0);
            let inner = (start + 1..end).filter(is_edge);
            let edges: Vec<_> = [start].into_iter().chain(inner).chain([end]).collect();
            edges.windows(2).map(|pair| (pair[0], pair[1] - pair[0])).collect::<Vec<_>>()
        };
        let Self { area, tile, .. } = self;
        let columns = spans(area.left(), area.right(), tile.x, tile.width);
        let rows = spans(area.top(), area.bottom(), tile.y, tile.height);
        let row = move |(y, height)| {
            columns.clone().into_iter().map(move |(x, width)| Rect { x, y, width, height })
        };
        rows.into_iter().flat_map(row).filter(|tile| !tile.is_empty())
    }

    fn shapes_in(&self, window: Bounds) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(move |shape| shape.touches(window))
    }

    fn fingerprint(&self, area: Rect) -> u64 {
        let mut hasher = DefaultHasher::new();
        // A changed reservation is written to the terminal, which erases the pixels there.
        (&self.reservation, self.scroll).hash(&mut hasher);
        self.shapes_in(self.window(area)).for_each(|shape| shape.hash(&mut hasher));
        hasher.finish()
    }

    /// The pixels of these cells, if there are any.
    pub(crate) fn render(&self, area: Rect) -> Option<Image> {
        let window = self.window(area);
        Image::of(self.shapes_in(window), window)
    }

    /// The whole picture as an `<svg>` element.
    pub(super) fn svg(&self, colours: SvgColours) -> String {
        svg::element(&self.shapes, self.window(self.area), colours)
    }

    /// The same as `render`, without trusting any shape to keep to its bounds.
    #[cfg(test)]
    pub(super) fn render_all_shapes(&self, area: Rect) -> Vec<[u8; 3]> {
        Image::of(&self.shapes, self.window(area)).unwrap().pixels
    }
}

impl Image {
    fn of<'a>(shapes: impl IntoIterator<Item = &'a Shape>, window: Bounds) -> Option<Self> {
        let mut pixmap = window.pixmap()?;
        for shape in shapes {
            shape.draw(&mut pixmap, window);
        }
        let pixels = pixmap.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]).collect();
        Some(Self { width: pixmap.width() as usize, pixels })
    }

    pub(crate) const fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

/// Joins rectangles that come row by row into fewer, which cover exactly the same cells.
pub(crate) fn merged(areas: impl IntoIterator<Item = Rect>) -> Vec<Rect> {
    let is_beside = |a: &Rect, b: &Rect| (a.right(), a.y, a.height) == (b.x, b.y, b.height);
    let is_above = |a: &Rect, b: &Rect| (a.bottom(), a.x, a.width) == (b.y, b.x, b.width);
    joined(joined(areas, is_beside), is_above)
}

fn joined(areas: impl IntoIterator<Item = Rect>, fit: impl Fn(&Rect, &Rect) -> bool) -> Vec<Rect> {
    let mut joined: Vec<Rect> = Vec::new();
    for area in areas {
        match joined.iter_mut().rfind(|earlier| fit(earlier, &area)) {
            Some(earlier) => *earlier = earlier.union(area),
            None => joined.push(area),
        }
    }
    joined
}
