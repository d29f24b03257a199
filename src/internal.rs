//! What the programs in `tools/` need beyond the public library. It may change in any release.
//!
//! This module sees all that is `pub(crate)`, and offers it through thin `pub` wrappers.

use crate::club::{HeadToHead, Odds, PastGame, PlayerResult};
use crate::engine::{Engine, Mistake, PlainLoss, Review, Stop};
use crate::game::Game;
use crate::rules::{GameResult, Move, Position, Side, Variant};

/// The fewest arrows and Enters that play a move, if they can.
pub fn fewest_keys(game: &Game, mv: Move) -> Option<usize> {
    crate::app::fewest_keys(game, false).get(&mv).copied()
}

/// The start in which the player of `side` gives so many pieces, unless they are too many.
pub fn start_with_odds(variant: Variant, side: Side, pieces: i64) -> Option<Position> {
    Some(Odds::new(pieces, variant)?.for_side(side).start(variant))
}

/// Whether the safety net would ask before `mv`.
pub fn is_plain_loss(mv: Move, position: &Position) -> bool {
    PlainLoss::of(mv, position).is_some()
}

/// Two players who accept every proposal of odds.
#[derive(Default)]
pub struct Rematches {
    history: HeadToHead,
    odds: Odds,
}

impl Rematches {
    /// How many pieces the first player gives in the next game.
    pub fn odds(&self) -> i64 {
        self.odds.signed().into()
    }

    /// Adds a game in which the first player had `side`.
    pub fn add(&mut self, variant: Variant, side: Side, result: GameResult) {
        if let Some(result) = PlayerResult::of(result, side) {
            self.history.push(PastGame { side, result, odds: Some(self.odds), level: None });
            self.odds = self.history.proposed_odds(variant).unwrap_or(self.odds);
        }
    }
}

/// Asks for the score of every move by counting pieces, a man as 100, with nothing overlooked.
pub fn count_every_move() -> crate::engine::AnalysisRequest {
    crate::engine::AnalysisRequest::best(usize::MAX).material_only().exhaustive()
}

/// A review with so many nodes for each move, or with the usual effort.
pub fn review(engine: &mut Engine, game: &Game, nodes: Option<u64>) -> Option<Review> {
    match nodes {
        Some(nodes) => engine.review_within(nodes, game, &Stop::new(), |_, _| ()),
        None => engine.review(game, &Stop::new(), |_, _| ()),
    }
}

/// What a review says of a mistake, in English: the reason and the advice.
pub fn sentences(review: &Review, game: &Game, mistake: &Mistake) -> [String; 2] {
    let commentary = crate::text::Commentary::new(review, game, crate::text::Lang::En);
    [commentary.reason(mistake), commentary.advice(mistake)]
}

/// The bytes of the geese's book. `choose` numbers their move, and may ask what is in the book.
pub fn fox_book(choose: impl Fn(&Position, &dyn Fn(&Position) -> bool) -> Option<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    crate::engine::FoxBook::walk(|position, book| {
        choose(position, &|other| book.contains(other)).inspect(|&byte| bytes.push(byte))
    });
    bytes
}
