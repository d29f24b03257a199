//! How many keys a move takes with arrows and Enter alone.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use plansza::internal::fewest_keys;
use plansza::record::RecordFile;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A PDN file of games
    file: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut counts = Vec::new();
    for text in RecordFile::new(fs::read(&args.file)?)?.games() {
        let played = text.replay()?.game;
        let mut game = plansza::game::Game::new(*played.start());
        for turn in played.turns() {
            let keys = fewest_keys(&game, turn.as_move()).context("a move cannot be entered")?;
            // A record may go on past a draw by rule, where the screen would not.
            if game.play(turn.as_move()).is_err() {
                break;
            }
            counts.push(keys);
        }
    }
    counts.sort_unstable();
    let most = counts.last().context("the file has no moves")?;
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let nearly_all = counts[(counts.len() * 99).div_ceil(100) - 1];
    println!(
        "{} moves: {mean:.2} keys on average, at most {nearly_all} for 99 in 100, and at most {most}",
        counts.len()
    );
    Ok(())
}
