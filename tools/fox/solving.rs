//! The time and memory that the tables take.

use std::fs;
use std::time::Instant;

use anyhow::{Context, Result};
use plansza::engine::{Block, FoxTables};
use plansza::rules::Variant;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Solve up to so many geese
    #[arg(long, default_value_t = 7)]
    geese: usize,
    /// Such as "lis diagonals"
    #[arg(long, default_value_t = Variant::LIS)]
    rules: Variant,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let tables = FoxTables::for_variant(args.rules).context("the rules are not those of lis")?;
    let started = Instant::now();
    println!("geese\tseconds so far\tpeak memory");
    for geese in 4..=args.geese {
        tables.solve(geese);
        let memory = peak_memory().unwrap_or_else(|| "unknown".into());
        println!("{geese}\t{:.3}\t{memory}", started.elapsed().as_secs_f64());
    }
    match tables.probe(&args.rules.start()) {
        Some(Block::In(moves)) => println!("from the start the geese block in {moves}"),
        Some(Block::Never) => println!("from the start the geese cannot force a block"),
        None => {}
    }
    Ok(())
}

/// As Linux reports it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().into()))
}
