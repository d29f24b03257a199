//! Images in the sixel format.

use std::io::Write;

use crate::ui::{Image, quantise};

/// The most colours that an image is given, however many the terminal has.
pub(super) const MOST_COLOURS: usize = 256;
/// A sixel is a column of so many pixels.
const BAND: usize = 6;

/// Red, green and blue in percent, as the format has them.
type Percent = [u8; 3];

/// Appends the image, which the terminal shows at its cursor.
pub(super) fn encode(image: &Image, most_colours: usize, out: &mut Vec<u8>) {
    let (palette, indices) = indexed(image, most_colours.clamp(2, MOST_COLOURS));
    let (width, height) = (image.width, image.height());
    // The 1 leaves alone the pixels that are not set, such as those that fill up the last band.
    let _ = write!(out, "\x1bP0;1;0q\"1;1;{width};{height}");
    for (index, [red, green, blue]) in palette.iter().enumerate() {
        let _ = write!(out, "#{index};2;{red};{green};{blue}");
    }
    let mut planes = vec![Vec::new(); palette.len()];
    for (number, band) in indices.chunks(width * BAND).enumerate() {
        if number > 0 {
            out.push(b'-');
        }
        encode_band(band, width, &mut planes, out);
    }
    out.extend(b"\x1b\\");
}

/// `planes` has a row of sixels for each colour. It is empty before and after.
fn encode_band(band: &[u8], width: usize, planes: &mut [Vec<u8>], out: &mut Vec<u8>) {
    for (bit, row) in band.chunks(width).enumerate() {
        for (x, &index) in row.iter().enumerate() {
            let plane = &mut planes[usize::from(index)];
            if plane.len() <= x {
                plane.resize(x + 1, 0);
            }
            plane[x] |= 1 << bit;
        }
    }
    for (index, plane) in planes.iter_mut().enumerate().filter(|(_, plane)| !plane.is_empty()) {
        let _ = write!(out, "#{index}");
        for run in plane.chunk_by(|a, b| a == b) {
            let sixel = b'?' + run[0];
            if run.len() > 3 {
                let _ = write!(out, "!{}{}", run.len(), char::from(sixel));
            } else {
                out.extend(run.iter().map(|_| sixel));
            }
        }
        out.push(b'$');
        plane.clear();
    }
}

/// A palette, and each pixel's place in it.
fn indexed(image: &Image, most_colours: usize) -> (Vec<Percent>, Vec<u8>) {
    let percent = |level: u8| ((u16::from(level) * 100 + 127) / 255) as u8;
    let runs = image.pixels.chunk_by(|a, b| a == b).map(|run| (run[0].map(percent), run.len()));
    let (palette, places) = quantise(runs.clone(), most_colours);
    let indices = runs.flat_map(|(colour, length)| std::iter::repeat_n(places[&colour], length));
    (palette, indices.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(image: &Image, most_colours: usize) -> String {
        let mut out = Vec::new();
        encode(image, most_colours, &mut out);
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn an_image_is_written_in_bands_and_runs() {
        // Five by seven in red, with a blue pixel in the second row and a blue last row.
        let mut pixels = vec![[255, 0, 0]; 35];
        pixels[5] = [0, 0, 255];
        pixels[30..].fill([0, 0, 255]);
        assert_eq!(
            encoded(&Image { width: 5, pixels }, 16),
            "\x1bP0;1;0q\"1;1;5;7#0;2;100;0;0#1;2;0;0;100#0|!4~$#1A$-#1!5@$\x1b\\"
        );
    }

    #[test]
    fn the_palette_fits_the_terminal_and_keeps_the_commonest_colour() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut pixels: Vec<_> = (0..4000).map(|_| [(); 3].map(|()| random.u8(..))).collect();
        pixels.extend([[51, 102, 153]; 100]);
        let image = Image { width: 100, pixels };
        for most in [2, 16, 256] {
            let (palette, indices) = indexed(&image, most);
            assert!(palette.len() <= most && palette.len() > most / 4, "{}", palette.len());
            assert_eq!(palette[usize::from(indices[4050])], [20, 40, 60]);
        }
    }
}
