//! What pieces are worth by the players' rule of thumb, wherever a move is explained by counting.

use crate::rules::{Position, Side, SquareSet, Variant};

pub(super) const MAN: i32 = 100;

/// A number of warcaby pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Material {
    /// How many are men.
    pub men: usize,
    /// How many are kings.
    pub kings: usize,
}

impl Material {
    pub(super) fn add(&mut self, pieces: SquareSet, kings: SquareSet) {
        self.men += (pieces - kings).len();
        self.kings += (pieces & kings).len();
    }

    pub(crate) const fn pieces(self) -> usize {
        self.men + self.kings
    }

    /// What is left once each piece of `other` has cancelled one of its kind.
    pub(super) const fn beyond(self, other: Self) -> Self {
        Self {
            men: self.men.saturating_sub(other.men),
            kings: self.kings.saturating_sub(other.kings),
        }
    }

    pub(super) fn worth(self, variant: Variant) -> i32 {
        MAN * self.men as i32 + king_worth(variant) * self.kings as i32
    }
}

pub(super) fn king_worth(variant: Variant) -> i32 {
    if variant.kings_fly() { 3 * MAN } else { 3 * MAN / 2 }
}

/// The worth of the pieces of `side`, less that of the opponent's.
pub(super) fn lead(position: &Position, side: Side) -> i32 {
    let worth = |side| {
        let mut material = Material::default();
        material.add(position.pieces(side), position.kings());
        material.worth(position.variant())
    };
    worth(side) - worth(side.opponent())
}
