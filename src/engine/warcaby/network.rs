//! The evaluation of warcaby: small networks of one shape, learnt from self-play.
//!
//! The loops use indices, since a build without LTO does not inline `zip`.

use multiversion::multiversion;

use super::layout::{
    Inputs, NEURON_BIASES, NEURON_WEIGHTS, OUTPUT_WEIGHTS, PRODUCTS, SIGNAL_UNIT, STAGES,
    SUM_BIASES, SUM_UNIT, SUM_WEIGHTS, SUMS, WEIGHTS,
};
use crate::engine::score::Value;
use crate::rules::{Board, BySide, Side, WarcabyRules};

/// Aligned, so that vector instructions can take the weights straight from memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weights([i16; WEIGHTS]);

type Stages = [Weights; STAGES];

static FLYING_KINGS: Stages = decode(include_bytes!("../../../assets/warcaby.weights"));
static SHORT_KINGS: Stages = decode(include_bytes!("../../../assets/short-kings.weights"));
static GIVEAWAY: Stages = decode(include_bytes!("../../../assets/giveaway.weights"));

const fn decode(bytes: &[u8; 2 * STAGES * WEIGHTS]) -> Stages {
    let mut stages = [Weights([0; WEIGHTS]); STAGES];
    let mut index = 0;
    while index < STAGES * WEIGHTS {
        let weight = i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        stages[index / WEIGHTS].0[index % WEIGHTS] = weight;
        index += 1;
    }
    stages
}

pub(super) struct Network {
    stages: &'static Stages,
    is_giveaway: bool,
    /// For the last board with each side to move, since the next differs by only a few pieces.
    first_layers: [BySide<FirstLayer>; STAGES],
}

impl Network {
    pub(super) fn new(rules: WarcabyRules) -> Self {
        let is_giveaway = rules.is_giveaway();
        let stages = match (is_giveaway, rules.kings_fly()) {
            (true, _) => &GIVEAWAY,
            (false, true) => &FLYING_KINGS,
            (false, false) => &SHORT_KINGS,
        };
        let empty = |weights| BySide::from_fn(|_| FirstLayer::of_empty_board(weights));
        Self { stages, is_giveaway, first_layers: stages.each_ref().map(empty) }
    }

    pub(super) fn evaluate(&mut self, board: &Board) -> Value {
        evaluate(self, board)
    }
}

/// Twice as fast with AVX2, which is used where the processor has it. The result is the same.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn evaluate(network: &mut Network, board: &Board) -> Value {
    let inputs = Inputs::new(board.own.0, board.enemy.0, board.kings.0);
    let inputs = if board.turn == Side::White { inputs } else { inputs.turned() };
    let weights = &network.stages[inputs.stage()];
    let layer = &mut network.first_layers[inputs.stage()][board.turn];
    layer.update(weights, inputs);
    inputs.material_bonus(network.is_giveaway) + output(weights, &layer.products())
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

    #[inline(always)]
    fn update(&mut self, weights: &Weights, inputs: Inputs) {
        let (rows, _) = weights.0[SUM_WEIGHTS].as_chunks::<SUMS>();
        // A copy can stay in registers.
        let mut sums = self.sums;
        for added in Inputs(inputs.0 & !self.inputs.0) {
            for index in 0..SUMS {
                sums[index] = sums[index].wrapping_add(rows[added][index]);
            }
        }
        for removed in Inputs(self.inputs.0 & !inputs.0) {
            for index in 0..SUMS {
                sums[index] = sums[index].wrapping_sub(rows[removed][index]);
            }
        }
        *self = Self { sums, inputs };
    }

    #[inline(always)]
    fn products(&self) -> [i16; PRODUCTS] {
        let clipped = |index: usize| self.sums[index].clamp(0, SUM_UNIT) as u16;
        let mut products = [0; PRODUCTS];
        for (index, product) in products.iter_mut().enumerate() {
            *product = (clipped(index).wrapping_mul(clipped(index + PRODUCTS)) / 2) as i16;
        }
        products
    }
}

#[inline(always)]
fn output(weights: &Weights, products: &[i16; PRODUCTS]) -> Value {
    /// About 40 products are not zero, and each term of those is rounded down.
    const ROUNDING_LOSS: i16 = 20;
    let (rows, _) = weights.0[NEURON_WEIGHTS].as_chunks::<PRODUCTS>();
    let mut total: Value = 0;
    for (neuron, row) in rows.iter().enumerate() {
        let bias = weights.0[NEURON_BIASES][neuron].wrapping_add(ROUNDING_LOSS);
        let signal = dot(products, row).wrapping_add(bias).clamp(0, SIGNAL_UNIT);
        total += Value::from(signal) * Value::from(weights.0[OUTPUT_WEIGHTS][neuron]);
    }
    total / Value::from(SIGNAL_UNIT)
}

/// Keeps the high half of each term, which is one vector instruction on every processor. The sum
/// can wrap in positions far from any game, such as eight kings against one, which only blurs a
/// large lead.
#[inline(always)]
fn dot(a: &[i16; PRODUCTS], b: &[i16; PRODUCTS]) -> i16 {
    let mut sum: i16 = 0;
    for index in 0..PRODUCTS {
        sum = sum.wrapping_add((i32::from(a[index]).wrapping_mul(b[index].into()) >> 16) as i16);
    }
    sum
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::{BaseSet, Variant};

    fn value(set: BaseSet, fen: &str) -> Value {
        let position = Variant::BOX.read_fen(fen).unwrap();
        Network::new(WarcabyRules::new(set)).evaluate(position.board())
    }

    #[test]
    fn a_value_does_not_depend_on_the_boards_before_it() {
        let (rules, mut rng) = (WarcabyRules::new(BaseSet::Box), Rng::with_seed(1));
        let mut network = Network::new(rules);
        for _ in 0..10 {
            let mut position = Variant::BOX.start();
            while let Some(mv) = rng.choice(position.legal_moves())
                && position.outcome().is_none()
            {
                let board = position.board();
                assert_eq!(network.evaluate(board), Network::new(rules).evaluate(board));
                position = position.after(mv);
            }
        }
    }

    #[test]
    fn each_further_man_of_a_lead_counts() {
        let black = ["b6", "d6", "f6", "h6", "a7", "c7", "e7", "g7", "b8", "d8", "f8", "h8"];
        for set in [BaseSet::Box, BaseSet::English] {
            let values = [0, 1, 2, 3, 4].map(|lead| {
                let white = "a1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3";
                value(set, &format!("W:W{white}:B{}", black[lead..].join(",")))
            });
            assert!(values.is_sorted_by(|less, more| less + 40 <= *more), "{set}: {values:?}");
        }
    }

    #[test]
    fn three_short_kings_against_two_are_a_win() {
        assert!(value(BaseSet::English, "W:WKa1,Kc1,Ke1:BKb8,Kh8") > 150);
    }
}
