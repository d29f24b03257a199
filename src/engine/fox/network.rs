//! A small neural network that guesses in how many moves the geese can block the fox.
//!
//! The trainer in `tools/fox` compiles this file too, so it takes bare bitboards.

use std::iter;

use super::symmetry::images;

const POINTS: u64 = 0x001c_1c7f_7f7f_1c1c;
/// c1, d1, c2, d2, c3, d3 and d4. Some symmetry takes the fox to one of them.
const FOX_POINTS: u64 = 0x080c_0c0c;

/// An input is a piece on a point, given where the fox is and who is to move. The fox's own input
/// serves as the bias.
pub(super) const INPUTS: usize = 2 * (FOX_POINTS.count_ones() * POINTS.count_ones()) as usize;
pub(super) const WIDE: usize = 128;
pub(super) const NARROW: usize = 32;
pub(super) const WEIGHTS: usize = INPUTS * WIDE + WIDE * NARROW + NARROW;

/// The weights are stored as little-endian `i16`, in so many parts of one.
pub(super) const STORED_ONE: f32 = 4096.0;
/// The output counts in so many moves, which keeps the weights small.
pub(super) const MOVES_IN_ONE: f32 = 16.0;

/// The weights of the three layers, each by its input and then by its output.
pub(super) struct Layers<'a> {
    pub(super) first: &'a [[f32; WIDE]],
    pub(super) second: &'a [[f32; NARROW]],
    pub(super) last: &'a [f32],
}

/// What each layer made of one position.
#[allow(dead_code, reason = "only the trainer reads the inner layers")]
pub(super) struct Activity {
    pub(super) wide: [f32; WIDE],
    pub(super) narrow: [f32; NARROW],
    pub(super) moves: f32,
}

impl<'a> Layers<'a> {
    /// Divides [`WEIGHTS`] numbers among the layers.
    pub(super) fn of(weights: &'a [f32]) -> Self {
        let (first, rest) = weights.split_at(INPUTS * WIDE);
        let (second, last) = rest.split_at(WIDE * NARROW);
        Self { first: first.as_chunks().0, second: second.as_chunks().0, last }
    }

    #[inline]
    pub(super) fn run(&self, inputs: impl Iterator<Item = usize>) -> Activity {
        let mut wide = [0.0; WIDE];
        for input in inputs {
            add_scaled(&mut wide, &self.first[input], 1.0);
        }
        let mut narrow = [0.0; NARROW];
        for unit in firing(&wide) {
            add_scaled(&mut narrow, &self.second[unit], wide[unit]);
        }
        let output: f32 = narrow.iter().zip(self.last).map(|(unit, by)| unit.max(0.0) * by).sum();
        Activity { wide, narrow, moves: output * MOVES_IN_ONE }
    }
}

/// Reads stored weights.
pub(super) fn decode(bytes: &[u8]) -> Vec<f32> {
    let weight = |&pair| f32::from(i16::from_le_bytes(pair)) / STORED_ONE;
    bytes.as_chunks().0.iter().map(weight).collect()
}

/// The inputs that a position turns on, which are the same for all its mirror images.
#[inline]
pub(super) fn inputs(fox: u64, geese: u64, fox_to_move: bool) -> impl Iterator<Item = usize> {
    let (fox, geese) = iter::zip(images(fox), images(geese)).fold((fox, geese), Ord::min);
    let place = |point: u64, among: u64| (among & point.wrapping_sub(1)).count_ones() as usize;
    let situation = 2 * place(fox, FOX_POINTS) + usize::from(fox_to_move);
    let first = situation * POINTS.count_ones() as usize;
    bits(fox | geese).map(move |square| first + place(1 << square, POINTS))
}

/// The wide units above zero. Most are not, and skipping them is most of the network's speed.
#[inline]
pub(super) fn firing(wide: &[f32; WIDE]) -> impl Iterator<Item = usize> + use<> {
    let mut units = [0; WIDE];
    let mut count = 0;
    for (unit, &level) in (0..=u8::MAX).zip(wide) {
        units[count % WIDE] = unit;
        count += usize::from(level > 0.0);
    }
    units.into_iter().take(count).map(usize::from)
}

/// By index, since a build without LTO does not inline `zip`.
#[inline]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for index in 0..N {
        sums[index] += terms[index] * scale;
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        bit
    })
}
