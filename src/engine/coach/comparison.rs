//! A move of a game beside the best of the others: its mark, and the lines that explain it.

use super::by_game::coach_of;
use super::forecast::{Forecast, HORIZON};
use super::gain::Gain;
use super::reason::Reason;
use crate::engine::evaluator::Knowledge;
use crate::engine::score::{Score, Value};
use crate::engine::search::{Limits, Root};
use crate::engine::state::Engine;
use crate::engine::stop::Stop;
use crate::game::Game;
use crate::record::Mark;
use crate::rules::{Move, Side};

/// Searches of like effort differ by about this much.
pub(super) const DOUBT: Value = 10;
/// Before a move is called a mistake, its position gets so many times the usual effort.
const RECHECK_EFFORT: u64 = 3;
/// A line that shows nothing in particular is cut at about this length.
const USUAL_PLIES: usize = 8;
/// A forced end is shown whole if it is no farther off than this.
const MOST_PLIES: usize = 24;

pub(super) struct Comparison {
    /// With the value and the line that hindsight gives it.
    pub(super) played: Forecast,
    /// `None` if there was no other move.
    pub(super) other: Option<Forecast>,
    pub(super) mark: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Explanation {
    pub(super) reason: Reason,
    pub(super) refutation: Vec<Move>,
    pub(super) better_line: Vec<Move>,
    pub(super) was_lost: bool,
}

impl Engine {
    pub(super) fn compare(
        &mut self,
        root: &Root,
        played: Forecast,
        limits: Limits,
        stop: &Stop,
    ) -> Option<Comparison> {
        let others = root.without(&[played.mv()]);
        let mut comparison = Comparison { played, other: None, mark: None };
        if others.candidates.is_empty() {
            return (!stop.is_requested()).then_some(comparison);
        }
        for effort in [1, RECHECK_EFFORT] {
            let limits = Limits { nodes: limits.nodes * effort, ..limits };
            let best = self.search(&others, Knowledge::Tables, limits, stop)?;
            let other = self.forecast(root, best.line().collect(), best.value);
            comparison.mark = mark(&comparison.played, &other);
            comparison.other = Some(other);
            if comparison.mark.is_none() {
                break;
            }
        }
        if let Comparison { played, other: Some(other), mark: Some(_) } = &mut comparison
            && coach_of(played.start.variant()).reason(played, other).is_none()
        {
            self.play_out(played, limits, stop)?;
            self.play_out(other, limits, stop)?;
        }
        Some(comparison)
    }

    /// Lengthens a line by further searches, so that a slow loss shows in it.
    fn play_out(&mut self, forecast: &mut Forecast, limits: Limits, stop: &Stop) -> Option<()> {
        /// The end of a line was searched too shallowly to be kept.
        const KEPT_PLIES: usize = 6;
        for kept in (KEPT_PLIES..HORIZON).step_by(KEPT_PLIES) {
            let kept = kept.min(forecast.moves.len());
            let game = Game::new(forecast.after(kept));
            if game.outcome().is_some() {
                break;
            }
            self.await_tables(game.position(), stop)?;
            let rest = self.search(&Root::of(&game), Knowledge::Tables, limits, stop)?;
            forecast.moves.splice(kept.., rest.line());
        }
        Some(())
    }
}

fn mark(played: &Forecast, other: &Forecast) -> Option<Mark> {
    let coach = coach_of(played.start.variant());
    if played.value > other.value - DOUBT || coach.is_hopeless(other) {
        return None;
    }
    let is_gift = !matches!(played.score(), Score::Win(_))
        && played.loss_against(other).is_some_and(|loss| played.is_forced(loss));
    match coach.mark(&played.start, other.value, played.value) {
        None | Some(Mark::Dubious) if is_gift => Some(Mark::Mistake),
        // A slip that cannot be explained teaches nothing.
        Some(Mark::Dubious) => coach.reason(played, other).and(Some(Mark::Dubious)),
        mark => mark,
    }
}

impl Comparison {
    pub(super) fn best(&self) -> &Forecast {
        self.other.as_ref().filter(|other| other.value > self.played.value).unwrap_or(&self.played)
    }

    /// From -1, lost for the mover, to 1: before the move, and after it.
    pub(super) fn own_balance(&self) -> [f32; 2] {
        let position = &self.played.start;
        let sign = if position.turn() == Side::White { 1.0 } else { -1.0 };
        [self.best().value, self.played.value]
            .map(|value| sign * coach_of(position.variant()).balance(position, value))
    }

    /// What the other move achieves, unless the one played does the same.
    pub(super) fn missed_gain(&self) -> Option<Gain> {
        let (coach, other) = (coach_of(self.played.start.variant()), self.other.as_ref()?);
        coach.gain(other).filter(|&gain| match gain {
            Gain::Captures { .. } => other.gain_against(&self.played).is_some(),
            Gain::HoldsOut => true,
            _ => coach.gain(&self.played) != Some(gain),
        })
    }

    /// Why the move has its mark, unless there was no other move.
    pub(super) fn explain(&self) -> Option<Explanation> {
        let (played, better) = (&self.played, self.other.as_ref()?);
        let coach = coach_of(played.start.variant());
        // Only a turning point is marked as dubious without a reason.
        let fallback =
            if self.mark == Some(Mark::Dubious) { Reason::TurningPoint } else { Reason::Weakens };
        let reason = coach.reason(played, better).unwrap_or(fallback);
        let [refuting, mut bettering] = reason.plies();
        if let Some(Gain::Captures { .. }) = self.missed_gain() {
            bettering = better.decisive().map(|gain| gain.plies);
        }
        Some(Explanation {
            reason,
            refutation: shown(played, refuting)[1..].to_vec(),
            better_line: shown(better, bettering).to_vec(),
            was_lost: coach.is_lost(better),
        })
    }
}

/// As much of a line as is worth stepping through, if `plies` of it make its point.
fn shown(forecast: &Forecast, plies: Option<usize>) -> &[Move] {
    forecast.shortened(plies.unwrap_or(match forecast.score() {
        Score::Win(_) | Score::Loss(_) => MOST_PLIES,
        Score::Estimate(_) | Score::Never => USUAL_PLIES,
    }))
}
