//! Where a game turned.

use std::time::Duration;

use super::analysis::Engine;
use super::hint::Gain;
use super::judge::Insight;
use super::score::{DRAW, Value, WIN};
use super::search::{Limits, Root};
use super::stop::Stop;
use crate::game::Game;
use crate::record::Mark;
use crate::rules::{Move, Outcome, Side};

/// The positions of a game share this, however many they are. Second looks come on top.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(5);
const NODES_FOR_A_POSITION: u64 = 250_000;

/// The computer's opinion of a whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    balance: Vec<f32>,
    mistakes: Vec<Mistake>,
}

/// A move that gave away a good part of its player's chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move's index in [`Game::turns`].
    pub ply: usize,
    /// How bad it was: dubious, a mistake or a blunder.
    pub mark: Mark,
    /// What should have been played.
    pub better: Move,
    /// What that would have achieved, where it can be said.
    pub gain: Option<Gain>,
}

impl Review {
    /// Who stood better at the start and after each ply: from -1, won for Black or the geese, to
    /// 1, won for White or the fox.
    pub fn balance(&self) -> &[f32] {
        &self.balance
    }

    /// The mistakes of both sides, in the order in which they were made.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }
}

impl Engine {
    /// Goes through the moves in force within a few seconds, unless the engine is stopped.
    /// `progress` is told how many positions are done, and out of how many.
    pub fn review(
        &mut self,
        game: &Game,
        stop: &Stop,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Review> {
        let plies = game.turns().len();
        let time = TIME_FOR_A_GAME.div_f64((plies + 1) as f64);
        let limits = Limits::NONE.nodes(NODES_FOR_A_POSITION).time(time);
        let mut review = Review { balance: vec![0.0; plies + 1], mistakes: Vec::new() };
        self.forget();

        // Going backwards lets each search profit from what happened later.
        let mut replay = game.clone();
        let mut after = self.value_at_end(game, limits, stop)?;
        review.balance[plies] = for_white(after, game.position().turn());
        progress(1, plies + 1);
        for (ply, turn) in game.turns().iter().enumerate().rev() {
            replay.seek(ply);
            let root = Root::of(&replay);
            let (value, mistake) = self.weigh(root, turn.as_move(), -after, limits, stop)?;
            review.balance[ply] = for_white(value, replay.position().turn());
            review.mistakes.extend(mistake);
            after = value;
            progress(plies + 1 - ply, plies + 1);
        }
        review.mistakes.reverse();
        (!stop.is_requested()).then_some(review)
    }

    fn value_at_end(&mut self, game: &Game, limits: Limits, stop: &Stop) -> Option<Value> {
        Some(match game.outcome_on_board() {
            Some(Outcome::Win(winner, _)) if winner == game.position().turn() => WIN,
            Some(Outcome::Win(..)) => -WIN,
            Some(Outcome::Draw(_)) => DRAW,
            None => self.analyse(&Root::of(game), Insight::Exact, limits, stop)?.value,
        })
    }

    /// The value of the root, and the fault in `played`, which is known to be worth `achieved`.
    fn weigh(
        &mut self,
        root: Root,
        played: Move,
        achieved: Value,
        limits: Limits,
        stop: &Stop,
    ) -> Option<(Value, Option<Mistake>)> {
        let best = self.analyse(&root, Insight::Exact, limits, stop)?;
        if best.mv == played {
            return Some((best.value, None));
        }
        let mistake = mark(chances(best.value) - chances(achieved)).map(|mark| Mistake {
            ply: root.plies,
            mark,
            better: best.mv,
            gain: Gain::of(&root.position, &best),
        });
        Some((best.value.max(achieved), mistake))
    }
}

/// The expected result, from -1 to 1. A further man matters little to a side that is far ahead.
fn chances(value: Value) -> f32 {
    (value as f32 / 150.0).tanh()
}

fn for_white(value: Value, mover: Side) -> f32 {
    chances(if mover == Side::White { value } else { -value })
}

fn mark(chances_lost: f32) -> Option<Mark> {
    match chances_lost {
        0.6.. => Some(Mark::Blunder),
        0.35.. => Some(Mark::Mistake),
        0.2.. => Some(Mark::Dubious),
        _ => None,
    }
}
