//! The shape of the evaluation network. The trainer in `tools/warcaby` compiles this file too.
//!
//! Each piece adds a row of weights to [`SUMS`] sums. Those are clipped and multiplied in pairs,
//! so that a product can mean "this and that at once", and a layer of [`NEURONS`] weighs them.
//!
//! A file holds such a network for each stage of the game. The weights are little-endian `i16`, in
//! the order of the ranges below.

use std::ops::Range;

pub(super) const STAGES: usize = 2;
/// With up to so many pieces, the game is in its second stage.
pub(super) const ENDING_PIECES: usize = 9;

pub(super) const INPUTS: usize = 128;
pub(super) const SUMS: usize = 256;
pub(super) const PRODUCTS: usize = SUMS / 2;
pub(super) const NEURONS: usize = 16;

pub(super) const SUM_WEIGHTS: Range<usize> = 0..INPUTS * SUMS;
pub(super) const SUM_BIASES: Range<usize> = following(SUM_WEIGHTS, SUMS);
pub(super) const NEURON_WEIGHTS: Range<usize> = following(SUM_BIASES, NEURONS * PRODUCTS);
pub(super) const NEURON_BIASES: Range<usize> = following(NEURON_WEIGHTS, NEURONS);
pub(super) const OUTPUT_WEIGHTS: Range<usize> = following(NEURON_BIASES, NEURONS);
pub(super) const WEIGHTS: usize = OUTPUT_WEIGHTS.end;

/// What stands for 1 in a sum.
pub(super) const SUM_UNIT: i16 = 255;
/// What stands for 1 in a neuron's weight.
pub(super) const WEIGHT_UNIT: i16 = 4096;
/// What stands for 1 in a neuron. Each product is halved, and then only the high half of its term
/// is kept.
pub(super) const SIGNAL_UNIT: i16 =
    (((SUM_UNIT as i32).pow(2) / 2 * WEIGHT_UNIT as i32) >> 16) as i16;

const fn following(previous: Range<usize>, length: usize) -> Range<usize> {
    previous.end..previous.end + length
}

/// One bit for each piece: the mover's in the low half, the opponent's in the high one. A man
/// has its own square's bit, and a king that of the light square beside it.
#[derive(Clone, Copy, Default)]
pub(super) struct Inputs(pub(super) u128);

impl Inputs {
    const MEN: u64 = 0xaa55_aa55_aa55_aa55;

    /// From bitboards in which the mover plays up the board.
    #[inline]
    pub(super) fn new(own: u64, enemy: u64, kings: u64) -> Self {
        const EVEN_FILES: u64 = 0x5555_5555_5555_5555;
        let half = |pieces: u64| {
            let crowned = pieces & kings;
            u128::from(pieces & !kings | (crowned & EVEN_FILES) << 1 | (crowned & !EVEN_FILES) >> 1)
        };
        Self(half(own) | half(enemy) << 64)
    }

    /// The same pieces with the board turned round, for a mover who plays down it.
    #[inline]
    pub(super) fn turned(self) -> Self {
        Self(self.0.reverse_bits().rotate_left(64))
    }

    #[inline]
    pub(super) fn stage(self) -> usize {
        usize::from(self.0.count_ones() as usize <= ENDING_PIECES)
    }

    /// A part of the material that is added to the network's output, so that it has a sound guess
    /// where it has seen nothing alike. In giveaway a piece is as often a help as a burden.
    #[inline]
    pub(super) fn material_bonus(self, is_giveaway: bool) -> i32 {
        if is_giveaway {
            return 0;
        }
        let worth = |half: u64| 30 * half.count_ones() + 20 * (half & !Self::MEN).count_ones();
        worth(self.0 as u64) as i32 - worth((self.0 >> 64) as u64) as i32
    }
}

impl Iterator for Inputs {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % INPUTS)?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
