//! Shapes as SVG.

use tiny_skia::{Path, PathSegment, Point, Transform};

use super::painted::{PaintedPath, Rgba};
use super::shape::{Bounds, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::ui) enum SvgColours {
    Full,
    /// For printing. It has no gradients, which some PDF readers draw translucent.
    FlatGrey,
}

pub(super) fn element(shapes: &[Shape], window: Bounds, colours: SvgColours) -> String {
    let mut svg = Svg { colours, gradients: Vec::new() };
    let body: String = shapes.iter().filter_map(|shape| svg.shape(shape)).collect();
    let define = |(index, rest)| format!("<linearGradient id=\"g{index}\" {rest}\n");
    let gradients: String = svg.gradients.iter().enumerate().map(define).collect();
    let Bounds { x, y, width, height } = window;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{x} {y} {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <defs>{gradients}</defs>\n{body}</svg>\n"
    )
}

/// Text for the inside of an XML or HTML element.
pub(in crate::ui) fn escaped(text: &str) -> String {
    let is_forbidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

struct Svg {
    colours: SvgColours,
    /// The markup of each, from after its id.
    gradients: Vec<String>,
}

impl Svg {
    fn shape(&mut self, shape: &Shape) -> Option<String> {
        let paths: String = shape.paths()?.iter().map(|path| self.path(path)).collect();
        Some(match *shape {
            Shape::Figure { opacity, .. } if opacity < u8::MAX => {
                format!("<g opacity=\"{}\">\n{paths}</g>\n", fraction(opacity))
            }
            // The outlines need no font. The invisible text can be searched and read aloud.
            Shape::Text { bounds, ref text, .. } => {
                let (x, y, text) = (bounds.x, bounds.middle().1, escaped(text));
                format!("{paths}<text x=\"{x}\" y=\"{y}\" fill-opacity=\"0\">{text}</text>\n")
            }
            _ => paths,
        })
    }

    fn path(&mut self, painted: &PaintedPath) -> String {
        let [top, bottom] = painted.colours;
        let is_flat = top == bottom || self.colours == SvgColours::FlatGrey;
        let (paint, opacity) =
            if is_flat { self.colour(top) } else { (self.gradient(painted), 1.0) };
        let mut attributes = match painted.line_width {
            Some(width) => {
                format!("fill=\"none\" stroke=\"{paint}\" stroke-width=\"{}\"", rounded(width))
            }
            None => format!("fill=\"{paint}\""),
        };
        if opacity < 1.0 {
            let part = if painted.line_width.is_some() { "stroke" } else { "fill" };
            attributes += &format!(" {part}-opacity=\"{opacity}\"");
        }
        if !painted.transform.is_identity() {
            let Transform { sx, ky, kx, sy, tx, ty } = painted.transform;
            attributes += &format!(" transform=\"matrix({sx} {ky} {kx} {sy} {tx} {ty})\"");
        }
        let edges = if painted.is_smooth { "" } else { " shape-rendering=\"crispEdges\"" };
        format!("<path {attributes}{edges} d=\"{}\"/>\n", path_data(&painted.path))
    }

    /// Defines the path's gradient if it is new, and gives a reference to it.
    fn gradient(&mut self, painted: &PaintedPath) -> String {
        let [top, bottom] = [0, 1].map(|end| {
            let (colour, opacity) = self.colour(painted.colours[end]);
            format!("<stop offset=\"{end}\" stop-color=\"{colour}\" stop-opacity=\"{opacity}\"/>")
        });
        let markup = format!("x2=\"0\" y2=\"1\">{top}{bottom}</linearGradient>");
        let index = self.gradients.iter().position(|it| *it == markup).unwrap_or_else(|| {
            self.gradients.push(markup);
            self.gradients.len() - 1
        });
        format!("url(#g{index})")
    }

    /// With its opacity, which SVG 1.1 keeps apart.
    fn colour(&self, Rgba([red, green, blue, opacity]): Rgba) -> (String, f32) {
        let luma = (3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10;
        let code = match self.colours {
            SvgColours::Full => format!("#{red:02x}{green:02x}{blue:02x}"),
            SvgColours::FlatGrey => format!("#{luma:02x}{luma:02x}{luma:02x}"),
        };
        (code, fraction(opacity))
    }
}

fn path_data(path: &Path) -> String {
    let command = |letter: &str, points: &[Point]| {
        let points = points.iter().map(|it| format!("{} {}", rounded(it.x), rounded(it.y)));
        letter.to_owned() + &points.collect::<Vec<_>>().join(" ")
    };
    let commands = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => command("M", &[to]),
        PathSegment::LineTo(to) => command("L", &[to]),
        PathSegment::QuadTo(control, to) => command("Q", &[control, to]),
        PathSegment::CubicTo(first, second, to) => command("C", &[first, second, to]),
        PathSegment::Close => command("Z", &[]),
    });
    commands.collect()
}

fn fraction(opacity: u8) -> f32 {
    rounded(f32::from(opacity) / 255.0)
}

fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
