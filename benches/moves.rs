//! The speed of move generation: perft from the start, on one thread.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use plansza::rules::Variant;

/// Rules, and a depth that takes about half a second.
const CASES: [(&str, u8); 6] = [
    ("classic", 11),
    ("box", 11),
    ("russian", 11),
    ("english", 12),
    ("classic huffing", 9),
    ("lis", 9),
];
const RUNS: usize = 5;

fn main() -> Result<()> {
    println!("rules\tdepth\tleaves\tmedian seconds\tmillion leaves a second");
    for (rules, depth) in CASES {
        let start = rules.parse::<Variant>()?.start();
        let mut runs = [(); RUNS].map(|()| {
            let started = Instant::now();
            let leaves = black_box(&start).perft(depth);
            (started.elapsed(), leaves)
        });
        runs.sort();
        let (time, leaves) = runs[RUNS / 2];
        let seconds = time.as_secs_f64();
        println!("{rules}\t{depth}\t{leaves}\t{seconds:.3}\t{:.0}", leaves as f64 / seconds / 1e6);
    }
    Ok(())
}
