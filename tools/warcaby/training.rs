//! Fitting the weights to samples, by Adam with weight decay.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use plansza::rules::Variant;

use super::layout::{STAGES, WEIGHTS};
use super::model::Model;
use super::sample::Sample;

const BATCH: usize = 1024;
/// The last samples of each stage are kept out of training, to measure the error on.
const HELD_OUT: usize = 20_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of samples
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The rules that the samples were played by
    #[arg(long, default_value_t = Variant::CLASSIC)]
    rules: Variant,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    /// Go on from these weights, and not from random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// The learning rate at the start. It falls evenly to zero
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How strongly the weights are drawn towards zero
    #[arg(long, default_value_t = 0.03)]
    decay: f32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut stages = [const { Vec::new() }; STAGES];
    for file in &args.files {
        for sample in fs::read(file)?.as_chunks().0.iter().map(Sample::from_bytes) {
            stages[sample.inputs.stage()].push(sample);
        }
    }
    let mut rng = Rng::with_seed(1);
    let mut stored = match &args.from {
        Some(file) => fs::read(file)?,
        None => (0..STAGES).flat_map(|_| Model::random(args.rules, &mut rng).to_bytes()).collect(),
    };
    ensure!(stored.len() == 2 * STAGES * WEIGHTS, "weights of another shape");
    for ((mut samples, stored), stage) in
        stages.into_iter().zip(stored.chunks_mut(2 * WEIGHTS)).zip(1..)
    {
        if samples.len() < 2 * HELD_OUT {
            ensure!(args.from.is_some(), "{} samples are too few for stage {stage}", samples.len());
            println!("stage {stage} has too few samples, and is left as it was");
            continue;
        }
        let mut model = Model::from_bytes(args.rules, stored);
        fit(&mut model, &mut samples, args, &mut rng);
        stored.copy_from_slice(&model.to_bytes());
    }
    Ok(fs::write(&args.out, stored)?)
}

fn fit(model: &mut Model, samples: &mut [Sample], args: &Args, rng: &mut Rng) {
    let (samples, held_out) = samples.split_at_mut(samples.len() - HELD_OUT);
    let mut adam = Adam::new();
    let steps = args.epochs * samples.len().div_ceil(BATCH);
    for _ in 0..args.epochs {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            let rate = args.rate * (1.0 - adam.steps as f32 / steps as f32);
            adam.step(model, batch, rate, args.decay);
        }
    }
    let [seen, unseen] = [&samples[..HELD_OUT], held_out].map(|samples| {
        samples.iter().map(|sample| model.squared_error(sample)).sum::<f32>() / HELD_OUT as f32
    });
    println!("{} samples: error {seen:.5} in training, {unseen:.5} held out", samples.len());
}

struct Adam {
    /// For each weight, running means of its slope and of the slope's square.
    moments: Vec<(f32, f32)>,
    steps: usize,
}

impl Adam {
    fn new() -> Self {
        Self { moments: vec![(0.0, 0.0); WEIGHTS], steps: 0 }
    }

    fn step(&mut self, model: &mut Model, batch: &[Sample], rate: f32, decay: f32) {
        const WARM_UP_STEPS: f32 = 300.0;
        // Keeps the means of idle weights out of the subnormal range, where arithmetic is slow.
        const TINY: f32 = 1e-12;

        let mut gradient = vec![TINY; WEIGHTS];
        for sample in batch {
            model.add_gradient(sample, &mut gradient);
        }
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        for ((weight, (mean, square)), slope) in
            model.weights.iter_mut().zip(&mut self.moments).zip(gradient)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + decay * *weight);
        }
    }
}
