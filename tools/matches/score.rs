//! The score of a match, from the first player's side.

use std::fmt;

use plansza::game::Game;
use plansza::rules::{BySide, GameResult, Side};

#[derive(Default)]
pub(crate) struct MatchScore(BySide<Results>);

#[derive(Default)]
struct Results {
    /// For each game, 1, ½ or 0.
    points: Vec<f64>,
    /// For each game won, how many moves it took.
    win_lengths: Vec<usize>,
}

impl MatchScore {
    /// Adds a finished game in which the first player had `side`.
    pub(crate) fn add(&mut self, game: &Game, side: Side) {
        let results = &mut self.0[side];
        results.points.push(match game.result() {
            GameResult::Win(winner) => f64::from(winner == side),
            GameResult::Draw | GameResult::Unfinished => 0.5,
        });
        if game.result() == GameResult::Win(side) {
            results.win_lengths.push(game.turns().len().div_ceil(2));
        }
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BySide { white, black } = &self.0;
        writeln!(f, "as White or the fox:   {white}\nas Black or the geese: {black}")?;

        // The two games of an opening are not independent, so the error is taken over pairs.
        let pairs: Vec<f64> =
            white.points.iter().zip(&black.points).map(|(a, b)| 50.0 * (a + b)).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let variance = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / count;
        write!(f, "score: {mean:.1}% ± {:.1}", 1.96 * (variance / count).sqrt())
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = [1.0, 0.5, 0.0]
            .map(|worth| self.points.iter().filter(|&&points| points == worth).count());
        write!(f, "+{won} ={drawn} -{lost}")?;
        if let Some(longest) = self.win_lengths.iter().max() {
            let mean = self.win_lengths.iter().sum::<usize>() as f64 / won as f64;
            write!(f, ", winning in {mean:.1} moves on average and {longest} at most")?;
        }
        Ok(())
    }
}
