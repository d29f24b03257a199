//! Neighbouring levels that play rematches, and accept every proposal of odds.

use anyhow::{Context, Result};
use fastrand::Rng;
use plansza::game::Level;
use plansza::internal::{Rematches, start_with_odds};
use plansza::rules::{Side, Variant};

use super::players::{Player, Tally};

const GAMES: usize = 40;
/// The games in which the odds find their level. They are not counted.
const WARM_UP: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The higher level of each pair, with commas between
    #[arg(long, value_delimiter = ',', default_value = "2,3,4,5")]
    levels: Vec<Level>,
    #[arg(long, default_value_t = Variant::BOX)]
    rules: Variant,
    /// How many series of 40 games each pair plays
    #[arg(long, default_value_t = 10)]
    series: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    println!("levels\tlowest score\tmean\thighest\tseries from 35% to 65%\tmean odds");
    for pair in Level::ALL.windows(2).filter(|pair| args.levels.contains(&pair[1])) {
        let players = [pair[1], pair[0]].map(Player::Computer);
        let play = |seed| series(players, args.rules, &mut Rng::with_seed(seed));
        let (scores, odds): (Vec<_>, Vec<_>) = (0..args.series).map(play).collect::<Result<_>>()?;
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        println!(
            "{} against {}\t{:.0}%\t{:.0}%\t{:.0}%\t{} of {}\t{:.1}",
            pair[1],
            pair[0],
            100.0 * scores.iter().copied().fold(1.0, f64::min),
            100.0 * mean(&scores),
            100.0 * scores.iter().copied().fold(0.0, f64::max),
            scores.iter().filter(|score| (0.35..=0.65).contains(*score)).count(),
            scores.len(),
            mean(&odds),
        );
    }
    Ok(())
}

/// The first player's score after the warm-up, and the mean of the odds that they gave.
fn series(players: [Player; 2], variant: Variant, rng: &mut Rng) -> Result<(f64, f64)> {
    let (mut rematches, mut tally, mut given) = (Rematches::default(), Tally::default(), 0);
    for (number, side) in (0..GAMES).zip(Side::BOTH.into_iter().cycle()) {
        if number == WARM_UP {
            (tally, given) = (Tally::default(), 0);
        }
        given += rematches.odds();
        let start =
            start_with_odds(variant, side, rematches.odds()).context("odds out of range")?;
        rematches.add(variant, side, tally.play(start, players, side, rng)?);
    }
    Ok((tally.score(), given as f64 / (GAMES - WARM_UP) as f64))
}
