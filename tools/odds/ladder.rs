//! How the computer's levels fare against simulated people and against each other.

use anyhow::{Context, Result};
use fastrand::Rng;
use plansza::internal::start_with_odds;
use plansza::rules::Variant;

use super::by_game::Method;
use super::players::{Player, Tally};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Levels from 1 to 5, "beginner" or "geese", with commas between. In lis they are the geese
    #[arg(value_delimiter = ',', num_args = 1, required = true)]
    players: Vec<Player>,
    /// Their opponents
    #[arg(long, value_delimiter = ',', default_value = "1,2,3")]
    against: Vec<Player>,
    #[arg(long, default_value_t = Variant::BOX)]
    rules: Variant,
    /// How many pieces the players give to their opponents
    #[arg(long, default_value_t = 0, allow_negative_numbers = true)]
    odds: i64,
    #[arg(long, default_value_t = 400)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    println!("player\tagainst\tgames\tscore");
    for &player in &args.players {
        for &opponent in &args.against {
            let (mut tally, mut rng) = (Tally::default(), Rng::with_seed(args.seed));
            for side in Method::of(args.rules).sides.into_iter().cycle().take(args.games) {
                let start =
                    start_with_odds(args.rules, side, args.odds).context("odds out of range")?;
                tally.play(start, [player, opponent], side, &mut rng)?;
            }
            println!("{player}\t{opponent}\t{tally}");
        }
    }
    Ok(())
}
