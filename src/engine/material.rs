//! What pieces are worth by the players' rule of thumb, wherever a move is explained by counting.

use crate::rules::Variant;

pub(super) const MAN: i32 = 100;

pub(super) fn king_worth(variant: Variant) -> i32 {
    if variant.kings_fly() { 3 * MAN } else { 3 * MAN / 2 }
}
