//! Fits the network to the exact distances, by Adam on samples that are each seen once.

use std::fs;
use std::iter::zip;
use std::path::PathBuf;

use anyhow::Result;
use fastrand::Rng;

use super::network::{
    self, INPUTS, Layers, MOVES_IN_ONE, NARROW, STORED_ONE, WEIGHTS, WIDE, add_scaled, firing,
};
use super::perfect::Perfect;
use super::samples::{self, Sample};

const SAMPLES_IN_A_ROUND: usize = 1_000_000;
const SAMPLES_IN_A_STEP: usize = 1024;
const FIRST_RATE: f32 = 3e-3;
/// An error of more moves than this pulls no harder, so that a few surprises do not blur the rest.
const FAIR_ERROR: f32 = 1.5;
/// Presses the wide units towards zero: the fewer fire, the quicker the network runs.
const FIRING_COST: f32 = 0.02;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write the weights
    output: PathBuf,
    /// How many million positions to learn from
    #[arg(long, default_value_t = 200)]
    millions: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let perfect = Perfect::solve();
    let mut rng = Rng::with_seed(args.seed);
    let mut learner = Learner::new(&mut rng);
    for round in 0..args.millions {
        let rate = FIRST_RATE * (1.0 - round as f32 / args.millions as f32);
        let samples = samples::draw(SAMPLES_IN_A_ROUND, &perfect, &mut rng);
        for batch in samples.chunks(SAMPLES_IN_A_STEP) {
            learner.step(&gradient(&learner.weights, batch), rate);
        }
    }
    let stored = encode(&learner.weights);
    fs::write(&args.output, &stored)?;
    report(&network::decode(&stored), &samples::draw(SAMPLES_IN_A_ROUND, &perfect, &mut rng));
    Ok(())
}

/// The weights, with the running means of their gradients and of those squared.
struct Learner {
    weights: Vec<f32>,
    means: Vec<(f32, f32)>,
}

impl Learner {
    fn new(rng: &mut Rng) -> Self {
        let weights = (0..WEIGHTS).map(|_| 0.3 * (rng.f32() - 0.5)).collect();
        Self { weights, means: vec![(0.0, 0.0); WEIGHTS] }
    }

    fn step(&mut self, gradient: &[f32], rate: f32) {
        let limit = f32::from(i16::MAX) / STORED_ONE;
        for ((weight, (mean, square)), slope) in
            zip(zip(&mut self.weights, &mut self.means), gradient)
        {
            // The constants keep the means of an idle weight from fading into slow subnormals.
            *mean += 0.1 * (slope - *mean) + 1e-20;
            *square += 0.002 * (slope * slope - *square) + 1e-10;
            *weight = (*weight - rate * *mean / square.sqrt()).clamp(-limit, limit);
        }
    }
}

fn gradient(weights: &[f32], batch: &[Sample]) -> Vec<f32> {
    let layers = Layers::of(weights);
    let mut first = vec![[0.0; WIDE]; INPUTS];
    let mut second = vec![[0.0; NARROW]; WIDE];
    let mut last = [0.0; NARROW];
    for sample in batch {
        let activity = layers.run(sample.inputs());
        let error = (activity.moves - sample.moves).clamp(-FAIR_ERROR, FAIR_ERROR) * MOVES_IN_ONE;
        add_scaled(&mut last, &activity.narrow.map(|level| level.max(0.0)), error);

        let narrow_errors: [f32; NARROW] = std::array::from_fn(|unit| {
            if activity.narrow[unit] > 0.0 { error * layers.last[unit] } else { 0.0 }
        });
        let mut wide_errors = [0.0; WIDE];
        for unit in firing(&activity.wide) {
            add_scaled(&mut second[unit], &narrow_errors, activity.wide[unit]);
            wide_errors[unit] =
                dot(&layers.second[unit], &narrow_errors) + FIRING_COST * MOVES_IN_ONE;
        }
        for input in sample.inputs() {
            add_scaled(&mut first[input], &wide_errors, 1.0);
        }
    }
    [first.as_flattened(), second.as_flattened(), &last].concat()
}

/// Sums in lanes, since the compiler may not reorder one long sum of floats.
fn dot(left: &[f32; NARROW], right: &[f32; NARROW]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in zip(left.as_chunks::<8>().0, right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}

fn encode(weights: &[f32]) -> Vec<u8> {
    weights.iter().flat_map(|weight| ((weight * STORED_ONE).round() as i16).to_le_bytes()).collect()
}

fn report(weights: &[f32], unseen: &[Sample]) {
    let layers = Layers::of(weights);
    println!("geese\tpositions\tmean error in moves");
    for geese in 7..=13 {
        let errors: Vec<_> = unseen
            .iter()
            .filter(|sample| sample.geese() == geese)
            .map(|sample| (layers.run(sample.inputs()).moves - sample.moves).abs())
            .collect();
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        println!("{geese}\t{}\t{mean:.2}", errors.len());
    }
}
