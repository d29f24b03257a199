//! A position with the result to be expected from it.

use plansza::rules::{Position, Side, SquareSet};

use super::layout::Inputs;

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) inputs: Inputs,
    /// For the mover, on the scale of [`super::result`].
    pub(crate) result: f32,
}

impl Sample {
    pub(crate) const BYTES: usize = 20;

    pub(crate) fn new(position: &Position, result: f32) -> Self {
        let bits = |set: SquareSet| {
            set.into_iter().map(|square| 1 << (8 * square.rank() + square.file())).sum()
        };
        let mover = position.turn();
        let [own, enemy] = [mover, mover.opponent()].map(|side| bits(position.pieces(side)));
        let inputs = Inputs::new(own, enemy, bits(position.kings()));
        Self { inputs: if mover == Side::White { inputs } else { inputs.turned() }, result }
    }

    pub(crate) fn to_bytes(self) -> impl Iterator<Item = u8> {
        self.inputs.0.to_le_bytes().into_iter().chain(self.result.to_le_bytes())
    }

    pub(crate) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let [inputs @ .., a, b, c, d] = *bytes;
        Self {
            inputs: Inputs(u128::from_le_bytes(inputs)),
            result: f32::from_le_bytes([a, b, c, d]),
        }
    }
}
