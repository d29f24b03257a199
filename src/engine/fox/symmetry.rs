//! The eight ways to turn and mirror the cross.
//!
//! The trainer in `tools/fox` compiles this file too, so it takes bare bitboards.

/// How many symmetries the cross has.
pub(super) const SYMMETRIES: usize = 8;
/// The one that swaps left with right.
#[allow(dead_code, reason = "the trainer does not need it")]
pub(super) const MIRROR: usize = 5;

/// `points` under each symmetry, the identity first.
#[inline]
pub(super) const fn images(points: u64) -> [u64; SYMMETRIES] {
    let mut images = [points; SYMMETRIES];
    let mut next = 1;
    // Two reflections in axes 45 degrees apart, taken in turn, pass through all eight.
    while next < SYMMETRIES {
        let last = images[next - 1];
        images[next] = if next % 2 == 1 { upside_down(last) } else { transposed(last) };
        next += 1;
    }
    images
}

const fn upside_down(points: u64) -> u64 {
    // The cross has seven ranks, and the grid eight.
    points.swap_bytes() >> 8
}

/// Swaps files with ranks: first in blocks of four by four, then of two by two, then singly.
const fn transposed(points: u64) -> u64 {
    const fn swap(bits: u64, lower: u64, distance: u32) -> u64 {
        let differing = (bits ^ (bits >> distance)) & lower;
        bits ^ differing ^ (differing << distance)
    }
    let points = swap(points, 0x0000_0000_f0f0_f0f0, 28);
    let points = swap(points, 0x0000_cccc_0000_cccc, 14);
    swap(points, 0x00aa_00aa_00aa_00aa, 7)
}
