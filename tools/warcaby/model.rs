//! The network in floating point, with its gradient.

use std::array::from_fn;

use fastrand::Rng;
use plansza::rules::Variant;

use super::layout::{
    Inputs, NEURON_BIASES, NEURON_WEIGHTS, NEURONS, OUTPUT_WEIGHTS, PRODUCTS, SIGNAL_UNIT,
    SUM_BIASES, SUM_UNIT, SUM_WEIGHTS, SUMS, WEIGHT_UNIT, WEIGHTS,
};
use super::result::{self, SCALE};
use super::sample::Sample;

/// The engine's sum for a neuron overflows at 16, so one beyond this is drawn back.
const LARGEST_NEURON: f32 = 8.0;
const PULL_ON_LARGE_NEURON: f32 = 0.01;

pub(crate) struct Model {
    pub(crate) weights: Vec<f32>,
    is_giveaway: bool,
}

/// What each layer made of one position.
struct Pass {
    sums: [f32; SUMS],
    products: [f32; PRODUCTS],
    /// Before they are clipped.
    neurons: [f32; NEURONS],
    output: f32,
}

impl Model {
    pub(crate) fn random(variant: Variant, rng: &mut Rng) -> Self {
        let mut weights: Vec<f32> = (0..WEIGHTS).map(|_| 0.3 * (rng.f32() - 0.5)).collect();
        weights[SUM_BIASES].fill(0.3);
        weights[NEURON_BIASES].fill(0.4);
        Self { weights, is_giveaway: variant.is_giveaway() }
    }

    pub(crate) fn from_bytes(variant: Variant, bytes: &[u8]) -> Self {
        let stored = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)));
        let weights = stored.enumerate().map(|(index, weight)| weight / unit(index)).collect();
        Self { weights, is_giveaway: variant.is_giveaway() }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let stored = self.weights.iter().enumerate().map(|(index, weight)| weight * unit(index));
        stored.flat_map(|weight| (weight.round() as i16).to_le_bytes()).collect()
    }

    pub(crate) fn squared_error(&self, sample: &Sample) -> f32 {
        (result::of_output(self.forward(sample.inputs).output).0 - sample.result).powi(2)
    }

    fn forward(&self, inputs: Inputs) -> Pass {
        let weights = &self.weights;
        let mut sums = [0.0; SUMS];
        add(&mut sums, &weights[SUM_BIASES], 1.0);
        for input in inputs {
            add(&mut sums, &weights[SUM_WEIGHTS][input * SUMS..][..SUMS], 1.0);
        }
        let sums = sums.map(clip);
        let products = from_fn(|index| sums[index] * sums[index + PRODUCTS]);
        let neurons = from_fn(|neuron| {
            let row = &weights[NEURON_WEIGHTS][neuron * PRODUCTS..][..PRODUCTS];
            dot(&products, row) + weights[NEURON_BIASES][neuron]
        });
        let output = dot(&neurons.map(clip), &weights[OUTPUT_WEIGHTS])
            + inputs.material_bonus(self.is_giveaway) as f32 / SCALE;
        Pass { sums, products, neurons, output }
    }

    /// Adds the slope of the sample's squared error to `gradient`.
    pub(crate) fn add_gradient(&self, sample: &Sample, gradient: &mut [f32]) {
        let Pass { sums, products, neurons, output } = self.forward(sample.inputs);
        let (result, slope) = result::of_output(output);
        let output_slope = (result - sample.result) * slope;
        add(&mut gradient[OUTPUT_WEIGHTS], &neurons.map(clip), output_slope);

        let mut product_slopes = [0.0; PRODUCTS];
        for (neuron, signal) in neurons.into_iter().enumerate() {
            let slope = match signal {
                _ if is_unclipped(signal) => output_slope * self.weights[OUTPUT_WEIGHTS][neuron],
                _ if signal.abs() > LARGEST_NEURON => PULL_ON_LARGE_NEURON * signal,
                _ => continue,
            };
            let row = neuron * PRODUCTS..(neuron + 1) * PRODUCTS;
            gradient[NEURON_BIASES][neuron] += slope;
            add(&mut gradient[NEURON_WEIGHTS][row.clone()], &products, slope);
            add(&mut product_slopes, &self.weights[NEURON_WEIGHTS][row], slope);
        }

        let mut sum_slopes = [0.0; SUMS];
        for (own, partner) in [(0, PRODUCTS), (PRODUCTS, 0)] {
            for index in 0..PRODUCTS {
                let slope = product_slopes[index] * sums[partner + index];
                sum_slopes[own + index] = if is_unclipped(sums[own + index]) { slope } else { 0.0 };
            }
        }
        add(&mut gradient[SUM_BIASES], &sum_slopes, 1.0);
        for input in sample.inputs {
            add(&mut gradient[SUM_WEIGHTS][input * SUMS..][..SUMS], &sum_slopes, 1.0);
        }
    }
}

/// What stands for 1 in the stored weight at `index`.
fn unit(index: usize) -> f32 {
    match index {
        _ if index < SUM_BIASES.end => f32::from(SUM_UNIT),
        _ if index < NEURON_WEIGHTS.end => f32::from(WEIGHT_UNIT),
        _ if index < NEURON_BIASES.end => f32::from(SIGNAL_UNIT),
        _ => SCALE,
    }
}

fn clip(signal: f32) -> f32 {
    signal.clamp(0.0, 1.0)
}

fn is_unclipped(signal: f32) -> bool {
    (signal > 0.0) & (signal < 1.0)
}

fn add(totals: &mut [f32], terms: &[f32], factor: f32) {
    for (total, term) in totals.iter_mut().zip(terms) {
        *total += factor * term;
    }
}

/// Sums in lanes, since the compiler may not reorder a floating-point sum to vectorise it.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    const LANES: usize = 16;
    let mut lanes = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
