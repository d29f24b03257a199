//! Shots, in which the solver gives pieces away, every reply is a capture, and the solver comes out
//! ahead; and positions in which one move stops such a shot.

use fastrand::Rng;
use plansza::engine::{AnalysisRequest, Engine};
use plansza::game::{Game, Level};
use plansza::record::write_fen;
use plansza::rules::{BySide, Move, Outcome, Position, Side, Square, Variant};

use super::super::{Puzzle, choose, end, only_move, passed, pieces, successors};
use super::{Finder, WON, best_lines};

const MAN: i32 = 100;
const KING: i32 = 250;

const FEWEST_CHOICES: usize = 4;
/// The most moves of the solver that capture nothing.
const MOST_STEPS: usize = 4;
/// The engine's scores for a move that wins, and for the best that does not.
const WINNING: i32 = 150;
const NOT_WINNING: i32 = 50;
/// Most candidates fail the first search, which spares them the second.
const FIRST_NODES: u64 = 40_000;
const PROOF_NODES: u64 = 400_000;

pub(super) fn positions(finder: &mut Finder, rng: &mut Rng) -> Vec<Position> {
    const FEWEST_PIECES: usize = 6;
    let mut game = Game::new(Variant::BOX.start());
    let levels = BySide::from_fn(|_| Level::ALL[rng.usize(1..=2)]);
    let mut positions = Vec::new();
    while let position = *game.position()
        && pieces(&position) > FEWEST_PIECES
        && lead(&position).abs() <= 3 * MAN
        && let Some(mv) = choose(&mut finder.player, &game, levels[position.turn()], rng)
        && game.play(mv).is_ok()
    {
        positions.push(*game.position());
    }
    positions.retain(|it| it.legal_moves().len() >= FEWEST_CHOICES && !must_capture(it));
    positions
}

pub(super) fn shot(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    (-2 * MAN..=0).contains(&lead(position)).then_some(())?;
    let (solution, in_classic) = (only_shot(position)?, classic(position)?);
    // Walking in to be crowned is no shot.
    let crowns = position.play(solution[0])?.kings().len() > position.kings().len();
    let is_proved = !crowns
        && only_shot(&in_classic)? == solution
        && ends_won(&mut finder.for_box, position, &solution)
        && ends_won(&mut finder.for_classic, &in_classic, &solution)
        && is_alone(finder, position, solution[0], [WINNING, NOT_WINNING]);
    is_proved.then(|| with_theme(position, &solution))?
}

/// The opponent threatens a shot, and one move keeps the game level.
pub(super) fn defence(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    const HOLDING: i32 = -40;
    const LOSING: i32 = -130;
    let waiting = passed(position).filter(|it| lead(it) == 0 && !must_capture(it))?;
    let threat = only_shot(&waiting)?;
    let mv = only_move(position, |_, next| attack(next, 2).lead < MAN)?;
    is_alone(finder, position, mv, [HOLDING, LOSING])
        .then(|| Puzzle::new(position, &[mv], "defence", threat[0].from()))
}

/// Gives a shot the most striking theme that fits it. Its focus is the square on which it crowns,
/// or else where a victim of its last capture stands at the start.
fn with_theme(position: &Position, solution: &[Move]) -> Option<Puzzle> {
    let (last, before) = solution.split_last()?;
    let (at_last, at_end) = (end(position, before)?, end(position, solution)?);
    let replies = || before.iter().skip(1).step_by(2);
    let origin = |victim: Square| {
        replies().rev().fold(victim, |at, mv| if mv.to() == at { mv.from() } else { at })
    };
    let kings = |at: &Position| at.pieces(position.turn()) & at.kings();
    let crowned = (0..solution.len()).step_by(2).find_map(|ply| {
        let [before, after] = [ply, ply + 1].map(|plies| end(position, &solution[..plies]));
        (kings(&after?).len() > kings(&before?).len()).then_some(solution[ply].to())
    });
    let steps = solution.iter().step_by(2).filter(|mv| !mv.is_capture()).count();
    let lured = last.captured().into_iter().find(|&it| origin(it) != it);
    let victim = lured.or(last.captured().first()).map(origin);
    let (theme, focus) = if let Some(king) = (last.captured() & at_last.kings()).first() {
        ("king-trap", origin(king))
    } else if kings(&at_end).len() > kings(position).len() {
        ("breakthrough", crowned?)
    } else if steps > 1 {
        ("chain", victim?)
    } else if last.captured().len() > 2 {
        ("sweep", victim?)
    } else {
        (if lured.is_some() { "decoy" } else { "clearance" }, victim?)
    };
    Some(Puzzle::new(position, solution, theme, focus))
}

/// The shortest shot that leaves the mover a man ahead, if all shots begin with the same move.
fn only_shot(position: &Position) -> Option<Vec<Move>> {
    let wins =
        |next: &Position, steps| Some(defend(next, steps)).filter(|sequence| sequence.lead >= MAN);
    let mut shots = successors(position)
        .filter(|(_, next)| must_capture(next) && wins(next, MOST_STEPS - 1).is_some());
    let (first, next) = shots.next().filter(|_| shots.next().is_none())?;
    let mut moves = (0..MOST_STEPS).find_map(|steps| wins(&next, steps))?.after(first).reversed;
    moves.reverse();
    (moves.len() % 2 == 1).then_some(moves)
}

/// Forcing play, and the solver's lead at its end.
struct Sequence {
    lead: i32,
    /// The last move first.
    reversed: Vec<Move>,
}

impl Sequence {
    const fn end(lead: i32) -> Self {
        Self { lead, reversed: Vec::new() }
    }

    fn after(mut self, mv: Move) -> Self {
        self.reversed.push(mv);
        self
    }

    /// The solver likes a greater lead and a shorter way, and the defender the opposite.
    fn worth(&self) -> (i32, isize) {
        (self.lead, -self.reversed.len().cast_signed())
    }
}

/// The solver's best, with so many steps left to make.
fn attack(position: &Position, steps: usize) -> Sequence {
    let stop = Sequence::end(lead(position));
    let best = if position.outcome().is_some() {
        None
    } else if must_capture(position) {
        successors(position)
            .map(|(mv, next)| defend(&next, steps).after(mv))
            .max_by_key(Sequence::worth)
    } else if steps > 0 {
        successors(position)
            .filter(|(_, next)| must_capture(next) || next.outcome().is_some())
            .map(|(mv, next)| defend(&next, steps - 1).after(mv))
            .max_by_key(Sequence::worth)
            .filter(|best| best.lead > stop.lead)
    } else {
        None
    };
    best.unwrap_or(stop)
}

/// The defender's best. The sequence ends as soon as the defender is free to move.
fn defend(position: &Position, steps: usize) -> Sequence {
    let is_forced = position.outcome().is_none() && must_capture(position);
    is_forced
        .then(|| successors(position).map(|(mv, next)| attack(&next, steps).after(mv)))
        .and_then(|replies| replies.min_by_key(Sequence::worth))
        .unwrap_or_else(|| Sequence::end(-lead(position)))
}

fn must_capture(position: &Position) -> bool {
    position.legal_moves().first().is_some_and(|mv| mv.is_capture())
}

/// The mover's, in material.
fn lead(position: &Position) -> i32 {
    let worth = |side: Side| -> i32 {
        let pieces = position.pieces(side).into_iter();
        pieces.map(|square| if position.kings().contains(square) { KING } else { MAN }).sum()
    };
    match position.outcome() {
        Some(Outcome::Win(winner, _)) if winner == position.turn() => WON,
        Some(Outcome::Win(..)) => -WON,
        Some(Outcome::Draw(_)) => 0,
        None => worth(position.turn()) - worth(position.turn().opponent()),
    }
}

fn classic(position: &Position) -> Option<Position> {
    Variant::CLASSIC.read_fen(&write_fen(position)).ok()
}

/// Whether, under `box` and `classic`, `first` scores at least `least` and no other move more than
/// `most`.
fn is_alone(
    finder: &mut Finder,
    position: &Position,
    first: Move,
    [least, most]: [i32; 2],
) -> bool {
    let is_alone = |engine: &mut Engine, position: &Position, nodes| {
        matches!(&best_lines(engine, position, AnalysisRequest::best(2).nodes(nodes))[..],
            [(best, value), (_, next)] if best.moves()[0] == first && *value >= least && *next <= most)
    };
    [FIRST_NODES, PROOF_NODES].into_iter().all(|nodes| {
        is_alone(&mut finder.for_box, position, nodes)
            && classic(position).is_some_and(|it| is_alone(&mut finder.for_classic, &it, nodes))
    })
}

/// Whether the defender is lost where the solution stops, and cannot just win the piece back.
fn ends_won(engine: &mut Engine, position: &Position, solution: &[Move]) -> bool {
    let request = AnalysisRequest::best(1).nodes(FIRST_NODES);
    end(position, solution)
        .is_some_and(|end| best_lines(engine, &end, request).iter().all(|it| it.1 <= -WINNING))
}
