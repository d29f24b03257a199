//! Where a game turned, and why.

use std::time::{Duration, Instant};

use super::exchange::gifts;
use super::fault::{Fault, better_line, missed_gain};
use super::hint::Gain;
use crate::engine::evaluator::Knowledge;
use crate::engine::score::{Value, delayed, plies_to_end, value_of};
use crate::engine::search::{Limits, Pv, Root};
use crate::engine::stop::Stop;
use crate::engine::{Engine, fox};
use crate::game::Game;
use crate::record::Mark;
use crate::rules::{BySide, Move, Position, Side};

/// The positions of a game share this, however many they are.
const TIME_FOR_A_GAME: Duration = Duration::from_secs(6);
const NODES_FOR_A_POSITION: u64 = 150_000;
/// Before a move is called a mistake, its position gets so many times the usual effort.
const RECHECK_EFFORT: u32 = 3;
/// So much of the play that follows a position is carried back to the one before.
const CARRIED_PLIES: usize = 40;
/// A side that is this far behind has no sound sacrifice that the search cannot prove.
const LOST: Value = -150;
/// A fall in chances by so much without a marked move is a slide, and gets a turning point.
const SLIDE: f32 = 0.55;

/// The computer's opinion of a game, finished or not.
///
/// ```
/// use plansza::engine::{Engine, Stop};
/// use plansza::game::Game;
/// use plansza::record::{Mark, read_move};
/// use plansza::rules::Variant;
///
/// let mut game = Game::new(Variant::CLASSIC.read_fen("W:Wc3:Be5")?);
/// for text in ["c3-d4", "e5xc3"] {
///     game.play(read_move(text, game.position())?)?;
/// }
/// let review = Engine::new().review(&game, &Stop::new(), |_, _| ()).ok_or("stopped")?;
/// assert_eq!(review.balance().last(), Some(&-1.0));
/// let mistake = review.mistakes()[0];
/// assert_eq!((mistake.ply, mistake.mark), (0, Mark::Blunder));
/// assert_eq!(review.refutation(&mistake), [game.turns()[1].as_move()]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    balance: Vec<f32>,
    mistakes: Vec<Mistake>,
    /// Beside each mistake.
    reasons: Vec<Reason>,
}

/// A move that gave away a piece, or a good part of its player's chances.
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

#[derive(Clone, Debug, PartialEq)]
struct Reason {
    fault: Fault,
    refutation: Vec<Move>,
    better_line: Vec<Move>,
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

    /// The play that shows what is wrong with one of these mistakes, starting with the opponent's
    /// reply. It is empty if the mistake ended the game.
    pub fn refutation(&self, mistake: &Mistake) -> &[Move] {
        self.reason(mistake).map_or(&[], |reason| &reason.refutation)
    }

    /// The play that one of these mistakes passed up, starting with [`Mistake::better`].
    pub fn better_line(&self, mistake: &Mistake) -> &[Move] {
        self.reason(mistake).map_or(&[], |reason| &reason.better_line)
    }

    pub(crate) fn fault(&self, mistake: &Mistake) -> Fault {
        self.reason(mistake).map_or(Fault::Weakens, |reason| reason.fault)
    }

    fn reason(&self, mistake: &Mistake) -> Option<&Reason> {
        self.reasons.get(self.mistakes.iter().position(|known| known == mistake)?)
    }
}

/// A move of the game beside the best of the others.
struct Comparison {
    /// With the value and the line that hindsight gives it.
    played: Pv,
    /// `None` if there was no other move.
    other: Option<Pv>,
    mark: Option<Mark>,
}

impl Comparison {
    fn best(&self) -> &Pv {
        self.other.as_ref().filter(|other| other.value > self.played.value).unwrap_or(&self.played)
    }

    fn lost_chances(&self) -> f32 {
        chances(self.best().value) - chances(self.played.value)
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
        for position in game.turns().iter().map(|turn| turn.position()).chain([game.start()]) {
            self.await_tables(position, stop)?;
        }
        let started = Instant::now();
        let share = |positions_left: usize| {
            let time_left = TIME_FOR_A_GAME.saturating_sub(started.elapsed());
            Limits::NONE.nodes(NODES_FOR_A_POSITION).time(time_left.div_f64(positions_left as f64))
        };

        // Going backwards lets each search profit from what happened later.
        let (mut value, mut continuation) = self.value_at_end(game, share(positions), stop)?;
        let mut balance = vec![for_white(value, game.position())];
        let mut comparisons = Vec::new();
        let mut replay = game.clone();
        for (ply, turn) in game.turns().iter().enumerate().rev() {
            progress(balance.len(), positions);
            replay.seek(ply);
            let played =
                Pv { mv: turn.as_move(), continuation, value: delayed(-value, 1), depth: 0 };
            let comparison = self.compare(&Root::of(&replay), played, share(ply + 1), stop)?;
            value = comparison.best().value;
            continuation = comparison.best().line().take(CARRIED_PLIES).collect();
            balance.push(for_white(value, replay.position()));
            comparisons.push(comparison);
        }
        progress(positions, positions);
        balance.reverse();
        comparisons.reverse();
        let (mistakes, reasons) = explain(game, &comparisons);
        (!stop.is_requested()).then_some(Review { balance, mistakes, reasons })
    }

    fn value_at_end(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
    ) -> Option<(Value, Vec<Move>)> {
        if let Some(outcome) = game.outcome_on_board() {
            return Some((value_of(outcome, game.position().turn()), Vec::new()));
        }
        let best = self.search(&Root::of(game), Knowledge::Tables, limits, stop)?;
        Some((best.value, best.line().collect()))
    }

    fn compare(
        &mut self,
        root: &Root,
        played: Pv,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Comparison> {
        let position = &root.position;
        let others = root.without(&[played.mv]);
        if others.candidates.is_empty() {
            return (!stop.is_requested()).then_some(Comparison {
                played,
                other: None,
                mark: None,
            });
        }
        let mut other = self.search(&others, Knowledge::Tables, limits, stop)?;
        if mark(position, other.value, played.value).is_some() {
            let (nodes, time) =
                (limits.nodes * u64::from(RECHECK_EFFORT), limits.time * RECHECK_EFFORT);
            other =
                self.search(&others, Knowledge::Tables, Limits { nodes, time, ..limits }, stop)?;
        }
        let mut mark = mark(position, other.value, played.value);

        let gifts = gifts(root, stop)?;
        if gifts.contains(&played.mv) && mark.is_none_or(|mark| mark == Mark::Dubious) {
            let safe = if gifts.contains(&other.mv) {
                self.search(&root.without(&gifts), Knowledge::Tables, limits, stop)?
            } else {
                other.clone()
            };
            if !is_sound_sacrifice(position, played.value, safe.value) {
                other = if mark.is_some() { other } else { safe };
                mark = Some(Mark::Mistake);
            }
        }
        Some(Comparison { played, other: Some(other), mark })
    }
}

/// Whether giving a piece away, worth `played`, is justified where keeping it is worth `safe`.
fn is_sound_sacrifice(position: &Position, played: Value, safe: Value) -> bool {
    /// Searches of like effort differ by about this much.
    const DOUBT: Value = 10;
    let is_exact = Engine::is_in_tables(position) || plies_to_end(played).is_some();
    match played {
        ..=LOST => false,
        0 if is_exact => safe < 0,
        _ if is_exact => played >= safe,
        _ => played > safe - DOUBT,
    }
}

/// The mark for a move that is worth `played`, where another is worth `other`.
fn mark(position: &Position, other: Value, played: Value) -> Option<Mark> {
    match chances(other) - chances(played) {
        _ if position.variant().is_lis() => fox::mark(other, played, position.board()),
        0.6.. => Some(Mark::Blunder),
        0.35.. => Some(Mark::Mistake),
        0.2.. => Some(Mark::Dubious),
        _ => None,
    }
}

fn explain(game: &Game, comparisons: &[Comparison]) -> (Vec<Mistake>, Vec<Reason>) {
    let turning_points = turning_points(game, comparisons);
    let explained = comparisons.iter().enumerate().filter_map(|(ply, comparison)| {
        let is_turning_point = turning_points.contains(&ply);
        let mark = comparison.mark.or(is_turning_point.then_some(Mark::Dubious))?;
        let (position, better) = (game.position_at(ply), comparison.other.as_ref()?);
        let (fault, refutation) = Fault::of(position, &comparison.played, better);
        let fault = if is_turning_point { Fault::TurningPoint } else { fault };
        let gain = missed_gain(position, &comparison.played, better);
        let mistake = Mistake { ply, mark, better: better.mv, gain };
        Some((mistake, Reason { fault, refutation, better_line: better_line(position, better) }))
    });
    explained.unzip()
}

/// The costliest move of each slide. In Fox and Geese the whole game is one, so it has none.
fn turning_points(game: &Game, comparisons: &[Comparison]) -> Vec<usize> {
    let mut points = Vec::new();
    if game.variant().is_lis() {
        return points;
    }
    // For each side, its best chances since its last marked move, and the ply at which it had them.
    let mut peaks = BySide::from_fn(|_| None::<(f32, usize)>);
    for (ply, comparison) in comparisons.iter().enumerate() {
        let peak = &mut peaks[game.position_at(ply).turn()];
        let before = chances(comparison.best().value);
        let (highest, since) = peak.filter(|&(most, _)| most > before).unwrap_or((before, ply));
        *peak = Some((highest, since));
        if comparison.mark.is_some() {
            *peak = None;
        } else if highest - chances(comparison.played.value) >= SLIDE {
            let cost = |ply: &usize| comparisons[*ply].lost_chances();
            points.extend((since..=ply).step_by(2).max_by(|a, b| cost(a).total_cmp(&cost(b))));
            *peak = None;
        }
    }
    points
}

/// The expected result, from -1 to 1. A further man matters little to a side that is far ahead.
fn chances(value: Value) -> f32 {
    (value as f32 / 150.0).tanh()
}

fn for_white(value: Value, position: &Position) -> f32 {
    match position.turn() {
        _ if position.variant().is_lis() => fox::balance(value, position.board()),
        Side::White => chances(value),
        Side::Black => chances(-value),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    /// The turning points of a game in which White's moves lose so much each, and Black's nothing.
    fn turning_points_of(losses: &[Value]) -> Vec<usize> {
        let (mut game, mut value, mut comparisons) =
            (Game::new(Variant::BOX.start()), 0, Vec::new());
        for &loss in losses {
            for (before, after) in [(value, value - loss), (loss - value, loss - value)] {
                let mv = game.position().legal_moves()[0];
                let pv = |value| Pv { mv, continuation: Vec::new(), value, depth: 1 };
                let mark = mark(game.position(), before, after);
                comparisons.push(Comparison { played: pv(after), other: Some(pv(before)), mark });
                game.play(mv).unwrap();
            }
            value -= loss;
        }
        turning_points(&game, &comparisons)
    }

    #[test]
    fn a_slide_without_a_marked_move_gets_its_costliest_one_marked() {
        assert_eq!(turning_points_of(&[10, 20, 28, 20, 20, 20, 20]), [4]);
        assert_eq!(turning_points_of(&[10, 20, 28]), [0; 0], "the game is still open");
        assert_eq!(turning_points_of(&[10, 20, 80, 20, 20]), [0; 0], "one move explains it");
    }
}
