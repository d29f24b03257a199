//! The score of a match, from the first player's side.

use std::fmt;

use plansza::rules::{BySide, GameResult, Side};

#[derive(Default)]
pub(crate) struct MatchScore(BySide<Results>);

/// For each game, its points and how many moves it took.
#[derive(Default)]
struct Results(Vec<(f64, usize)>);

impl MatchScore {
    /// Adds a game of so many plies, in which the first player had `side`.
    pub(crate) fn add(&mut self, result: GameResult, plies: usize, side: Side) {
        let points = match result {
            GameResult::Win(winner) => f64::from(winner == side),
            GameResult::Draw | GameResult::Unfinished => 0.5,
        };
        self.0[side].0.push((points, plies.div_ceil(2)));
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BySide { white, black } = &self.0;
        writeln!(f, "as White or the fox:   {white}\nas Black or the geese: {black}")?;

        // The two games of an opening are not independent, so the error is taken over pairs.
        let pairs: Vec<f64> =
            white.0.iter().zip(&black.0).map(|(a, b)| 50.0 * (a.0 + b.0)).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / count;
        write!(f, "score: {mean:.1}% ± {:.1}", 1.96 * (variance / count).sqrt())
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = [1.0, 0.5, 0.0].map(|points| {
            Vec::from_iter(self.0.iter().filter(|game| game.0 == points).map(|game| game.1))
        });
        write!(f, "+{} ={} -{}", won.len(), drawn.len(), lost.len())?;
        for (kind, lengths) in [("winning", won), ("losing", lost)] {
            if let Some(longest) = lengths.iter().max() {
                let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
                write!(f, ", {kind} in {mean:.1} moves on average and {longest} at most")?;
            }
        }
        Ok(())
    }
}
