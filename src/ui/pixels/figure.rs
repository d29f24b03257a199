//! The vector art in `assets/art/figures.txt`, which describes its own format.

use std::hash::{Hash, Hasher};
use std::iter::Peekable;
use std::str::SplitWhitespace;
use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::painted::{PaintedPath, Rgba};

/// The side of the box in which every figure is drawn.
pub(super) const SIDE: f32 = 100.0;
const SOURCE: &str = include_str!("../../../assets/art/figures.txt");

/// The colours that a figure's file calls `A` to `D`.
pub(in crate::ui) type Inks = [Rgba; 4];

#[derive(Debug)]
pub(in crate::ui) struct Figure {
    name: &'static str,
    layers: Vec<Layer>,
}

impl Hash for Figure {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.name.hash(hasher);
    }
}

#[derive(Debug)]
struct Layer {
    /// At the top of the path, and at its bottom.
    inks: [Ink; 2],
    /// Without one, the path is filled.
    line_width: Option<f32>,
    path: Path,
}

#[derive(Clone, Copy, Debug)]
enum Ink {
    Fixed(Rgba),
    Given(usize),
}

type Words<'a> = Peekable<SplitWhitespace<'a>>;

impl Figure {
    pub(super) fn named(name: &str) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<Figure>> =
            LazyLock::new(|| SOURCE.split("\n\n").filter_map(Figure::parse).collect());
        ALL.iter().find(|figure| figure.name == name)
    }

    fn parse(block: &'static str) -> Option<Self> {
        let mut lines = block.lines().filter(|line| !line.starts_with("//"));
        let name = lines.next()?;
        Some(Self { name, layers: lines.map(Layer::parse).collect::<Option<_>>()? })
    }

    /// From the bottom up.
    pub(super) fn paths(&self, inks: &Inks, transform: Transform) -> Vec<PaintedPath> {
        let colour = |ink| match ink {
            Ink::Fixed(colour) => colour,
            Ink::Given(index) => inks[index],
        };
        let painted = |Layer { inks, line_width, path }: &Layer| PaintedPath {
            colours: inks.map(colour),
            line_width: *line_width,
            transform,
            ..PaintedPath::filled(path.clone(), Rgba::BLACK)
        };
        self.layers.iter().map(painted).collect()
    }
}

impl Layer {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace().peekable();
        let inks = words.next()?;
        let (top, bottom) = inks.split_once('>').unwrap_or((inks, inks));
        let line_width = match words.next_if_eq(&"line") {
            Some(_) => Some(words.next()?.parse().ok()?),
            None => None,
        };
        let is_mirrored = words.next_if_eq(&"twice").is_some();
        let mut path = parse_path(words)?;
        if is_mirrored {
            let mirror = Transform::from_row(-1.0, 0.0, 0.0, 1.0, SIDE, 0.0);
            path.push_path(&path.clone().finish()?.transform(mirror)?);
        }
        Some(Self {
            inks: [Ink::parse(top)?, Ink::parse(bottom)?],
            line_width,
            path: path.finish()?,
        })
    }
}

impl Ink {
    fn parse(word: &str) -> Option<Self> {
        let Some(digits) = word.strip_prefix('#') else {
            return ["A", "B", "C", "D"].iter().position(|&name| name == word).map(Self::Given);
        };
        let colour = u32::from_str_radix(&format!("{digits:f<8}"), 16).ok()?;
        Some(Self::Fixed(Rgba(colour.to_be_bytes())))
    }
}

fn parse_path(mut words: Words<'_>) -> Option<PathBuilder> {
    let mut path = PathBuilder::new();
    while let Some(command) = words.next() {
        let mut numbers = Vec::new();
        while let Some(number) = words.peek().and_then(|word| word.parse::<f32>().ok()) {
            numbers.push(number);
            words.next();
        }
        match (command, numbers.as_slice()) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[x1, y1, x, y]) => path.quad_to(x1, y1, x, y),
            ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
            ("O", &[x, y, across, down]) => {
                path.push_oval(Rect::from_ltrb(x - across, y - down, x + across, y + down)?);
            }
            ("Z", []) => path.close(),
            _ => return None,
        }
    }
    Some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A square is sent again only if a shape's box touches it, so nothing may stick out.
    #[test]
    fn every_figure_is_read_and_stays_in_its_box() {
        for block in SOURCE.split("\n\n").skip(1) {
            let Figure { name, layers } = Figure::parse(block).expect(block);
            for layer in layers {
                let reach = layer.line_width.unwrap_or_default() / 2.0;
                let bounds = layer.path.compute_tight_bounds().unwrap();
                assert!(bounds.left().min(bounds.top()) - reach >= 0.0, "{name}");
                assert!(bounds.right().max(bounds.bottom()) + reach <= SIDE, "{name}");
            }
        }
    }
}
