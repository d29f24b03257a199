//! Every theme can be read, under the common kinds of colour blindness too.

use ratatui_core::style::Color;

use crate::app::Theme;
use crate::ui::skin::{Colours, Palette};

type Matrix = [[f32; 3]; 3];

/// What each kind of eye makes of linear RGB, after Machado, Oliveira and Fernandes (2009).
const EYES: [(&str, Matrix); 4] = [
    ("typical", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protan", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deutan", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritan", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];
/// From linear RGB to XYZ, with white at 1, 1, 1.
const TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

fn times(matrix: &Matrix, colour: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(colour).map(|(a, b)| a * b).sum::<f32>().clamp(0.0, 1.0))
}

fn xyz(colour: Color, eye: &Matrix) -> [f32; 3] {
    let levels = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(cube @ 16..) => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / step % 6)])
        }
        _ => panic!("{colour} is whatever the terminal makes of it"),
    };
    let linear = levels.map(|level| match f32::from(level) / 255.0 {
        dim @ ..0.04045 => dim / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    times(&TO_XYZ, times(eye, linear))
}

/// WCAG's ratio of brightness, from 1 to 21.
fn ratio(a: [f32; 3], b: [f32; 3]) -> f32 {
    (a[1].max(b[1]) + 0.05) / (a[1].min(b[1]) + 0.05)
}

/// The distance in CIELAB, where about 2 can just be seen.
fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    let lab = |xyz: [f32; 3]| {
        let [x, y, z] = xyz.map(|it| if it > 0.0089 { it.cbrt() } else { 7.787 * it + 0.138 });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(a).iter().zip(lab(b)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

/// `measure` must give at least `least` for each colour on each ground, in every theme and eye.
macro_rules! require {
    ($measure:ident >= $least:literal: $($colour:ident),+ on $grounds:tt) => {{
        let mut faults = Vec::new();
        for (theme, depth) in Theme::ALL.into_iter().flat_map(|it| [(it, Colours::True), (it, Colours::Indexed)]) {
            let palette = Palette::new(theme, depth);
            $(for (name, ground) in require!(palette, $grounds) {
                for (eye, matrix) in &EYES {
                    let found = $measure(xyz(palette.$colour, matrix), xyz(ground, matrix));
                    if found < $least {
                        let colour = stringify!($colour);
                        faults.push(format!("{theme:?} {depth:?} {eye}: {colour} on {name} {found:.1}"));
                    }
                }
            })+
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }};
    ($palette:ident, [$($ground:ident),+]) => { [$((stringify!($ground), $palette.$ground)),+] };
}

#[test]
fn pieces_stand_out_on_every_square_that_they_can_stand_on() {
    require!(ratio >= 2.5: white, black on [dark, movable, obliged, held, victim, last, hint]);
}

#[test]
fn white_men_differ_from_the_light_squares() {
    require!(distance >= 12.0: white on [light]);
    require!(distance >= 5.0: white_shade on [light]);
}

#[test]
fn highlights_differ_from_a_plain_square() {
    require!(distance >= 12.0: light, movable, obliged, held, victim, last, hint on [dark]);
}

#[test]
fn the_cursor_stands_out_from_the_board() {
    require!(distance >= 35.0: cursor on [light, dark, frame]);
    require!(ratio >= 2.5: black on [cursor]);
    require!(ratio >= 4.0: cursor_text on [cursor]);
}

#[test]
fn marks_and_lines_stand_out_on_their_squares() {
    require!(ratio >= 2.2: landing, line on [dark]);
    require!(ratio >= 2.2: last_arrow on [dark, last]);
    require!(ratio >= 2.2: hint_arrow on [dark, hint]);
}

#[test]
fn labels_can_be_read() {
    require!(ratio >= 4.0: label on [frame]);
}
