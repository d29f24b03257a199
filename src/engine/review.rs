//! Where a game turned.

use std::time::{Duration, Instant};

use super::evaluator::Knowledge;
use super::fox;
use super::hint::Gain;
use super::score::{DRAW, Value, WIN, delayed};
use super::search::{Limits, Pv, Root};
use super::state::Engine;
use super::stop::Stop;
use crate::game::Game;
use crate::record::Mark;
use crate::rules::{Move, Outcome, Position, RuleSet, Side};

/// The positions of a game share this, however many they are.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(6);
const NODES_FOR_A_POSITION: u64 = 150_000;
/// Before a move is called a mistake, its position gets so many times the usual effort.
const RECHECK_EFFORT: u32 = 3;

/// The computer's opinion of a whole game.
///
/// ```
/// use plansza::engine::{Engine, Stop};
/// use plansza::game::Game;
/// use plansza::record::{Mark, read_fen, read_move};
/// use plansza::rules::RuleSet;
///
/// let mut game = Game::new(read_fen("W:Wc3:Be5", RuleSet::CLASSIC)?);
/// for text in ["c3-d4", "e5xc3"] {
///     game.play(read_move(text, game.position())?)?;
/// }
/// let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).ok_or("stopped")?;
/// assert_eq!(review.balance().last(), Some(&-1.0));
/// assert_eq!((review.mistakes()[0].ply, review.mistakes()[0].mark), (0, Mark::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        let positions = game.turns().len() + 1;
        progress(0, positions);
        self.clear_table();
        // Many positions share the time, so none of them could wait for the tables.
        self.await_tables(game.position(), stop)?;
        let started = Instant::now();
        let share = |positions_left: usize| {
            let time_left = TIME_FOR_A_GAME.saturating_sub(started.elapsed());
            Limits::NONE.nodes(NODES_FOR_A_POSITION).time(time_left.div_f64(positions_left as f64))
        };

        // Going backwards lets each search profit from what happened later.
        let mut value = self.value_at_end(game, share(positions), stop)?;
        let mut balance = vec![for_white(value, game.position())];
        let mut mistakes = Vec::new();
        let mut replay = game.clone();
        for (ply, turn) in game.turns().iter().enumerate().rev() {
            progress(balance.len(), positions);
            replay.seek(ply);
            let played = Played { mv: turn.as_move(), value: delayed(-value, 1) };
            let mistake;
            (value, mistake) =
                self.review_move(&Root::of(&replay), played, share(ply + 1), stop)?;
            balance.push(for_white(value, replay.position()));
            mistakes.extend(mistake);
        }
        progress(positions, positions);
        balance.reverse();
        mistakes.reverse();
        (!stop.is_requested()).then_some(Review { balance, mistakes })
    }

    fn value_at_end(&mut self, game: &Game, limits: Limits, stop: &Stop) -> Option<Value> {
        Some(match game.outcome_on_board() {
            Some(Outcome::Win(winner, _)) if winner == game.position().turn() => WIN,
            Some(Outcome::Win(..)) => -WIN,
            Some(Outcome::Draw(_)) => DRAW,
            None => self.search(&Root::of(game), Knowledge::Tables, limits, stop)?.value,
        })
    }

    /// The value of the root, and the fault in the move played from it.
    fn review_move(
        &mut self,
        root: &Root,
        played: Played,
        limits: Limits,
        stop: &Stop,
    ) -> Option<(Value, Option<Mistake>)> {
        if root.candidates.len() == 1 {
            return Some((played.value, None));
        }
        let mut best = self.search(root, Knowledge::Tables, limits, stop)?;
        if played.mark(&root.position, &best).is_some() {
            let (nodes, time) =
                (limits.nodes * u64::from(RECHECK_EFFORT), limits.time * RECHECK_EFFORT);
            best = self.search(root, Knowledge::Tables, Limits { nodes, time, ..limits }, stop)?;
        }
        let mistake = played.mark(&root.position, &best).map(|mark| Mistake {
            ply: root.plies,
            mark,
            better: best.mv,
            gain: Gain::of(&root.position, &best),
        });
        let value = if best.mv == played.mv { played.value } else { best.value.max(played.value) };
        Some((value, mistake))
    }
}

/// A move of the game, with the value that hindsight gives it.
#[derive(Clone, Copy)]
struct Played {
    mv: Move,
    value: Value,
}

impl Played {
    fn mark(self, position: &Position, best: &Pv) -> Option<Mark> {
        match chances(best.value) - chances(self.value) {
            _ if best.mv == self.mv => None,
            _ if position.rules() == RuleSet::Lis => {
                fox::mark(best.value, self.value, position.board())
            }
            0.6.. => Some(Mark::Blunder),
            0.35.. => Some(Mark::Mistake),
            0.2.. => Some(Mark::Dubious),
            _ => None,
        }
    }
}

/// The expected result, from -1 to 1. A further man matters little to a side that is far ahead.
fn chances(value: Value) -> f32 {
    (value as f32 / 150.0).tanh()
}

fn for_white(value: Value, position: &Position) -> f32 {
    match (position.rules(), position.turn()) {
        (RuleSet::Lis, _) => fox::balance(value, position.board()),
        (_, Side::White) => chances(value),
        (_, Side::Black) => chances(-value),
    }
}
