//! Writes the geese's book: for each position a quickest move, which adds little to the book.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use plansza::engine::Block;
use plansza::internal::fox_book;
use plansza::rules::Position;

use super::perfect::Perfect;

/// Each further move to the block multiplies the lines by about so much.
const GROWTH: f64 = 1.35;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write the book
    output: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let perfect = Perfect::solve();
    let bytes = fox_book(|position, is_in_book| {
        let new_lines = |next: &Position| -> f64 {
            let lines = |reply: Position| match perfect.value(&reply) {
                Block::In(moves) if !is_in_book(&reply) => GROWTH.powi(moves.into()),
                _ => 0.0,
            };
            successors(next).map(lines).sum()
        };
        let cost = |(next, _): &(Position, u8)| (perfect.value(next), new_lines(next) as u64);
        successors(position).zip(0..).min_by_key(cost).map(|(_, index)| index)
    });
    println!("{} positions", bytes.len());
    Ok(fs::write(&args.output, bytes)?)
}

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().filter_map(|mv| position.play(mv))
}
