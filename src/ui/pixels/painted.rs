//! A path with its paint. Every shape comes down to these, both as pixels and as SVG.

use ratatui_core::style::Color as CellColour;
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, Pixmap, Point,
    Shader, SpreadMode, Stroke, Transform,
};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::ui) struct Rgba(pub(in crate::ui) [u8; 4]);

impl Rgba {
    pub(in crate::ui) const BLACK: Self = Self([0, 0, 0, 255]);
    pub(in crate::ui) const WHITE: Self = Self([255; 4]);

    pub(in crate::ui) const fn with_opacity(self, opacity: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, opacity])
    }
}

/// Pictures are made from a palette in true colour.
impl From<CellColour> for Rgba {
    fn from(colour: CellColour) -> Self {
        match colour {
            CellColour::Rgb(red, green, blue) => Self([red, green, blue, u8::MAX]),
            _ => Self::BLACK,
        }
    }
}

impl From<Rgba> for Color {
    fn from(Rgba([red, green, blue, opacity]): Rgba) -> Self {
        Self::from_rgba8(red, green, blue, opacity)
    }
}

pub(super) struct PaintedPath {
    pub(super) path: Path,
    /// At the top of the path, and at its bottom.
    pub(super) colours: [Rgba; 2],
    /// Without one, the path is filled.
    pub(super) line_width: Option<f32>,
    pub(super) transform: Transform,
    /// Whether its edges are anti-aliased, which would leave seams between squares.
    pub(super) is_smooth: bool,
}

impl PaintedPath {
    pub(super) fn filled(path: Path, colour: Rgba) -> Self {
        let transform = Transform::identity();
        Self { path, colours: [colour; 2], line_width: None, transform, is_smooth: true }
    }

    pub(super) fn line(path: Path, width: f32, colour: Rgba) -> Self {
        Self { line_width: Some(width), ..Self::filled(path, colour) }
    }

    /// Draws on a pixmap whose top left corner is at this point.
    pub(super) fn draw(&self, pixmap: &mut Pixmap, (x, y): (i32, i32)) {
        let transform = self.transform.post_translate(-x as f32, -y as f32);
        let paint = Paint { shader: self.shader(), anti_alias: self.is_smooth, ..Paint::default() };
        match self.line_width {
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(&self.path, &paint, &stroke, transform, None);
            }
            None => pixmap.fill_path(&self.path, &paint, FillRule::Winding, transform, None),
        }
    }

    fn shader(&self) -> Shader<'static> {
        let ([top, bottom], bounds) = (self.colours.map(Color::from), self.path.bounds());
        let gradient = || {
            let [start, end] = [bounds.top(), bounds.bottom()].map(|y| Point::from_xy(0.0, y));
            let stops = vec![GradientStop::new(0.0, top), GradientStop::new(1.0, bottom)];
            LinearGradient::new(start, end, stops, SpreadMode::Pad, Transform::identity())
        };
        (top != bottom).then(gradient).flatten().unwrap_or(Shader::SolidColor(top))
    }
}
