//! Choosing a palette, for sixel and GIF.

use std::collections::HashMap;

type Colour = [u8; 3];

/// A palette of at most 256 colours for these runs of pixels, and each colour's place in it. The
/// commonest are kept exactly, so that a plain area shows no seam where two images meet.
pub(crate) fn quantise(
    runs: impl Iterator<Item = (Colour, usize)>,
    most: usize,
) -> (Vec<Colour>, HashMap<Colour, u8>) {
    let mut counts: HashMap<Colour, usize> = HashMap::new();
    runs.for_each(|(colour, length)| *counts.entry(colour).or_default() += length);
    let mut colours: Vec<_> = counts.into_iter().collect();
    colours.sort_unstable_by_key(|&(colour, count)| (usize::MAX - count, colour));

    let mut tolerance = 6;
    let palette = loop {
        match choose(&colours, tolerance, most) {
            Some(palette) => break palette,
            None => tolerance *= 2,
        }
    };
    let nearest = |colour| (0..=u8::MAX).zip(&palette).min_by_key(|(_, it)| distance(colour, **it));
    let places =
        colours.iter().filter_map(|&(colour, _)| Some((colour, nearest(colour)?.0))).collect();
    (palette, places)
}

/// The colours that differ enough from all commoner ones, unless they are too many.
fn choose(colours: &[(Colour, usize)], tolerance: u32, most: usize) -> Option<Vec<Colour>> {
    let mut palette = Vec::new();
    for &(colour, count) in colours {
        // The eye forgives more in the few pixels of an edge, and each colour costs bytes.
        let tolerance = tolerance * if count < 8 { 8 } else { 1 };
        if palette.iter().all(|&chosen| distance(colour, chosen) >= tolerance) {
            palette.push(colour);
        }
        if palette.len() > most {
            return None;
        }
    }
    Some(palette)
}

/// Squared.
fn distance(a: Colour, b: Colour) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
