//! How often the safety net asks, and how long it takes.

use std::time::Instant;

use anyhow::Result;
use fastrand::Rng;
use plansza::game::Level;
use plansza::internal::is_plain_loss;
use plansza::rules::{BySide, Variant};

use super::players::{Player, play};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = Variant::BOX)]
    rules: Variant,
    /// How many games each level plays against itself
    #[arg(long, default_value_t = 50)]
    games: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    println!("level\tmoves\tquestions\tmedian time\t99.9% within");
    for level in [Level::Beginner, Level::Casual, Level::Expert] {
        let (mut times, mut questions) = (Vec::new(), 0);
        for seed in 0..args.games {
            let players = BySide::from_fn(|_| Player::Computer(level));
            let game = play(args.rules.start(), players, &mut Rng::with_seed(seed))?;
            let mut position = game.start();
            for turn in game.turns() {
                let started = Instant::now();
                questions += usize::from(is_plain_loss(turn.as_move(), position));
                times.push(started.elapsed());
                position = turn.position();
            }
        }
        times.sort();
        let within = |thousandths: usize| times.get(times.len() * thousandths / 1000).copied();
        let [median, slow] = [500, 999].map(|part| within(part).unwrap_or_default());
        println!("{level}\t{}\t{questions}\t{median:.1?}\t{slow:.1?}", times.len());
    }
    Ok(())
}
