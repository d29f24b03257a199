//! Where a game turned, and why.

use super::by_game::coach_of;
use super::comparison::{Comparison, DOUBT, Explanation};
use super::gain::Gain;
use super::reason::Reason;
use crate::engine::evaluator::Knowledge;
use crate::engine::score::{Value, delayed, value_of};
use crate::engine::search::{Limits, Root};
use crate::engine::state::Engine;
use crate::engine::stop::Stop;
use crate::game::Game;
use crate::record::Mark;
use crate::rules::{BySide, Move, Side};

/// The positions of a game share so many nodes. No clock is read, so every run gives one review.
const NODES_FOR_A_GAME: u64 = 8_000_000;
const MOST_NODES_FOR_A_POSITION: u64 = 150_000;
/// So much of the play that follows a position is carried back to the one before.
const CARRIED_PLIES: usize = 40;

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
    /// One for each mistake.
    explanations: Vec<Explanation>,
    best_moves: Box<BySide<Option<BestMove>>>,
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

/// The ply of the move in which a player chose best, and what it achieved.
type BestMove = (usize, Option<Gain>);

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
        self.explanation(mistake).map_or(&[], |it| &it.refutation)
    }

    /// The play that one of these mistakes passed up, starting with [`Mistake::better`].
    pub fn better_line(&self, mistake: &Mistake) -> &[Move] {
        self.explanation(mistake).map_or(&[], |it| &it.better_line)
    }

    pub(crate) fn reason(&self, mistake: &Mistake) -> Reason {
        self.explanation(mistake).map_or(Reason::Weakens, |it| it.reason)
    }

    /// Whether even the better move would not have saved the game.
    pub(crate) fn was_lost_before(&self, mistake: &Mistake) -> bool {
        self.explanation(mistake).is_some_and(|it| it.was_lost)
    }

    pub(crate) fn best_move(&self, side: Side) -> Option<BestMove> {
        self.best_moves[side]
    }

    fn explanation(&self, mistake: &Mistake) -> Option<&Explanation> {
        self.explanations.get(self.mistakes.iter().position(|known| known == mistake)?)
    }
}

impl Engine {
    /// Goes through the moves in force within a few seconds, unless the engine is stopped. A game
    /// gets the same review on every run and machine. `progress` is told how many positions are
    /// done, and out of how many.
    pub fn review(
        &mut self,
        game: &Game,
        stop: &Stop,
        progress: impl FnMut(usize, usize),
    ) -> Option<Review> {
        let share = NODES_FOR_A_GAME / (game.turns().len() as u64 + 1);
        self.review_within(share.min(MOST_NODES_FOR_A_POSITION), game, stop, progress)
    }

    /// A review that searches so many `nodes` for each move that it does not suspect.
    pub(crate) fn review_within(
        &mut self,
        nodes: u64,
        game: &Game,
        stop: &Stop,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<Review> {
        let (coach, positions) = (coach_of(game.variant()), game.turns().len() + 1);
        progress(0, positions);
        self.clear_table();
        // A search that ran while they were being solved would depend on the machine's speed.
        for position in game.turns().iter().map(|turn| turn.position()).chain([game.start()]) {
            self.await_tables(position, stop)?;
        }
        let limits = Limits::NONE.nodes(nodes);

        // Going backwards lets each search profit from what happened later.
        let (mut value, mut line) = self.value_at_end(game, limits, stop)?;
        let mut balance = vec![coach.balance(game.position(), value)];
        let mut comparisons = Vec::new();
        let mut replay = game.clone();
        for (ply, turn) in game.turns().iter().enumerate().rev() {
            progress(balance.len(), positions);
            replay.seek(ply);
            let root = Root::of(&replay);
            line.insert(0, turn.as_move());
            let played = self.forecast(&root, line, delayed(-value, 1));
            let comparison = self.compare(&root, played, limits, stop)?;
            value = comparison.best().value;
            line = comparison.best().moves.iter().copied().take(CARRIED_PLIES).collect();
            balance.push(coach.balance(replay.position(), value));
            comparisons.push(comparison);
        }
        progress(positions, positions);
        balance.reverse();
        comparisons.reverse();

        for ply in coach.slide().map_or(Vec::new(), |fall| turning_points(&comparisons, fall)) {
            comparisons[ply].mark = Some(Mark::Dubious);
        }
        let explained = comparisons.iter().enumerate().filter_map(|(ply, comparison)| {
            let (mark, explanation) = (comparison.mark?, comparison.explain()?);
            let (better, gain) = (explanation.better_line[0], comparison.missed_gain());
            Some((Mistake { ply, mark, better, gain }, explanation))
        });
        let (mistakes, explanations) = explained.unzip();
        let best_moves = Box::new(BySide::from_fn(|side| best_move(&comparisons, side)));
        (!stop.is_requested()).then_some(Review { balance, mistakes, explanations, best_moves })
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
}

/// The move of `side` that beat the other moves by the most. One that wins pieces is preferred,
/// since its player will remember it.
fn best_move(comparisons: &[Comparison], side: Side) -> Option<BestMove> {
    const WIDEST_MARGIN: Value = 200;
    const FOR_PIECES: Value = 150;
    let good = comparisons.iter().enumerate().filter_map(|(ply, comparison)| {
        let Comparison { played, other, mark } = comparison;
        let margin = (played.value - other.as_ref()?.value).min(WIDEST_MARGIN);
        (played.start.turn() == side && mark.is_none() && margin > -DOUBT).then_some(())?;
        let coach = coach_of(played.start.variant());
        // In a lost game every move is bad, and only one that wins pieces deserves praise.
        let gain = coach.gain(played);
        let wins_pieces = matches!(gain, Some(Gain::Captures { .. } | Gain::TakesGeese(_)));
        (wins_pieces || !coach.is_lost(played)).then_some(())?;
        let is_recapture = ply > 0 && comparisons[ply - 1].played.mv().is_capture();
        let bonus = match gain {
            _ if is_recapture && played.mv().is_capture() => -FOR_PIECES,
            _ if wins_pieces || gain == Some(Gain::Crowns) => FOR_PIECES,
            _ => 0,
        };
        Some((margin + bonus, ply, gain))
    });
    good.max_by_key(|&(merit, ..)| merit).map(|(_, ply, gain)| (ply, gain))
}

/// The costliest move of each run of unmarked moves over which a side's balance falls by `fall`.
fn turning_points(comparisons: &[Comparison], fall: f32) -> Vec<usize> {
    let mut points = Vec::new();
    // For each side, its best balance since its last marked move, and the ply at which it had it.
    let mut peaks = BySide::from_fn(|_| None::<(f32, usize)>);
    for (ply, comparison) in comparisons.iter().enumerate() {
        let peak = &mut peaks[comparison.played.start.turn()];
        let [before, after] = comparison.own_balance();
        let (highest, since) = peak.filter(|&(most, _)| most > before).unwrap_or((before, ply));
        *peak = Some((highest, since));
        if comparison.mark.is_some() {
            *peak = None;
        } else if highest - after >= fall {
            let cost = |ply: &usize| {
                let [before, after] = comparisons[*ply].own_balance();
                before - after
            };
            let costly = (since..=ply).step_by(2).filter(|ply| cost(ply) > 0.0);
            points.extend(costly.max_by(|a, b| cost(a).total_cmp(&cost(b))));
            *peak = None;
        }
    }
    points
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
                let worth = |value| Engine::new().forecast(&Root::of(&game), vec![mv], value);
                let mark = coach_of(Variant::BOX).mark(game.position(), before, after);
                comparisons.push(Comparison {
                    played: worth(after),
                    other: Some(worth(before)),
                    mark,
                });
                game.play(mv).unwrap();
            }
            value -= loss;
        }
        turning_points(&comparisons, coach_of(Variant::BOX).slide().unwrap())
    }

    #[test]
    fn a_slide_without_a_marked_move_gets_its_costliest_one_marked() {
        assert_eq!(turning_points_of(&[10, 20, 28, 20, 20, 20, 20]), [4]);
        assert_eq!(turning_points_of(&[10, 20, 28]), [0; 0], "the game is still open");
        assert_eq!(turning_points_of(&[10, 20, 80, 20, 20]), [0; 0], "one move explains it");
    }
}
