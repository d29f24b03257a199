//! The evaluation of warcaby: small networks of one shape, learnt from self-play.

use super::layout::{
    Inputs, NEURON_BIASES, NEURON_WEIGHTS, OUTPUT_WEIGHTS, PRODUCTS, SIGNAL_UNIT, SUM_BIASES,
    SUM_UNIT, SUM_WEIGHTS, SUMS, WEIGHT_UNIT, WEIGHTS,
};
use crate::engine::score::Value;
use crate::rules::{Board, BySide, Side, WarcabyRules};

/// Aligned, so that vector instructions can take the weights straight from memory.
#[repr(align(64))]
struct Weights([i16; WEIGHTS]);

static FLYING_KINGS: Weights = decode(include_bytes!("../../../assets/warcaby.weights"));
static SHORT_KINGS: Weights = decode(include_bytes!("../../../assets/short-kings.weights"));
static GIVEAWAY: Weights = decode(include_bytes!("../../../assets/giveaway.weights"));

const fn decode(bytes: &[u8; 2 * WEIGHTS]) -> Weights {
    let mut weights = [0; WEIGHTS];
    let mut index = 0;
    while index < WEIGHTS {
        weights[index] = i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        index += 1;
    }
    Weights(weights)
}

pub(super) struct Network {
    weights: &'static Weights,
    is_giveaway: bool,
    /// For the last board with each side to move, since the next differs by only a few pieces.
    first_layers: BySide<FirstLayer>,
}

impl Network {
    pub(super) fn new(rules: WarcabyRules) -> Self {
        let is_giveaway = rules.is_giveaway();
        let weights = match (is_giveaway, rules.kings_fly()) {
            (true, _) => &GIVEAWAY,
            (false, true) => &FLYING_KINGS,
            (false, false) => &SHORT_KINGS,
        };
        let first_layers = BySide::from_fn(|_| FirstLayer::of_empty_board(weights));
        Self { weights, is_giveaway, first_layers }
    }

    pub(super) fn evaluate(&mut self, board: &Board) -> Value {
        let inputs = Inputs::new(board.own.0, board.enemy.0, board.kings.0);
        let inputs = if board.turn == Side::White { inputs } else { inputs.turned() };
        let layer = &mut self.first_layers[board.turn];
        layer.update(self.weights, inputs);
        inputs.material_bonus(self.is_giveaway) + output(self.weights, &layer.products())
    }
}

#[repr(align(64))]
struct FirstLayer {
    sums: [i16; SUMS],
    inputs: Inputs,
}

impl FirstLayer {
    fn of_empty_board(weights: &Weights) -> Self {
        let sums = std::array::from_fn(|index| weights.0[SUM_BIASES][index]);
        Self { sums, inputs: Inputs::default() }
    }

    fn update(&mut self, weights: &Weights, inputs: Inputs) {
        let (rows, _) = weights.0[SUM_WEIGHTS].as_chunks::<SUMS>();
        let mut added = Inputs(inputs.0 & !self.inputs.0).map(|input| &rows[input]);
        let mut removed = Inputs(self.inputs.0 & !inputs.0).map(|input| &rows[input]);
        self.inputs = inputs;
        // Most pieces have only moved, and one pass serves both of their squares.
        loop {
            let (plus, minus) = match (added.next(), removed.next()) {
                (None, None) => return,
                (plus, minus) => (plus.unwrap_or(&[0; SUMS]), minus.unwrap_or(&[0; SUMS])),
            };
            for ((sum, plus), minus) in self.sums.iter_mut().zip(plus).zip(minus) {
                *sum = sum.wrapping_add(*plus).wrapping_sub(*minus);
            }
        }
    }

    fn products(&self) -> [i16; PRODUCTS] {
        const SHRINK: u16 = ((SUM_UNIT as i32).pow(2) / SIGNAL_UNIT) as u16;
        let clipped = |index: usize| self.sums[index].clamp(0, SUM_UNIT) as u16;
        let mut products = [0; PRODUCTS];
        for (index, product) in products.iter_mut().enumerate() {
            *product = (clipped(index).wrapping_mul(clipped(index + PRODUCTS)) / SHRINK) as i16;
        }
        products
    }
}

#[inline(never)]
fn output(weights: &Weights, products: &[i16; PRODUCTS]) -> Value {
    let (rows, _) = weights.0[NEURON_WEIGHTS].as_chunks::<PRODUCTS>();
    let mut total = 0;
    for (neuron, row) in rows.iter().enumerate() {
        let bias = i32::from(weights.0[NEURON_BIASES][neuron]);
        let signal = (dot(products, row) / WEIGHT_UNIT + bias).clamp(0, SIGNAL_UNIT);
        total += signal * i32::from(weights.0[OUTPUT_WEIGHTS][neuron]);
    }
    total / SIGNAL_UNIT
}

/// Written in lanes, and kept apart from its caller, this compiles to one multiply-and-add
/// instruction for each eight weights. A plain sum of products takes three times as long.
#[inline(never)]
fn dot(a: &[i16; PRODUCTS], b: &[i16; PRODUCTS]) -> i32 {
    const LANES: usize = 8;
    if cfg!(debug_assertions) {
        // The profile of `cargo run` vectorises only the plain sum.
        let products = a.iter().zip(b).map(|(&a, &b)| i32::from(a).wrapping_mul(i32::from(b)));
        return products.fold(0, i32::wrapping_add);
    }
    let mut lanes = [0_i32; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] = lanes[lane].wrapping_add(i32::from(a[lane]) * i32::from(b[lane]));
        }
    }
    lanes.into_iter().fold(0, i32::wrapping_add)
}
