//! Shots: the solver gives pieces away, every reply is a capture, and the solver comes out ahead.

use fastrand::Rng;
use plansza::engine::{AnalysisRequest, Engine, Line, Score, Stop};
use plansza::game::{Game, Level};
use plansza::record::write_fen;
use plansza::rules::{BySide, Move, Outcome, Position, Side, Variant};

use super::collection::pieces;
use super::{Candidate, Finder, choose, successors};

const MAN: i32 = 100;
const KING: i32 = 250;
const WON: i32 = 10_000;
/// The most moves of the solver that capture nothing.
const MOST_STEPS: usize = 4;
/// The engine's scores for a move that wins, and for the best that does not.
const WINNING: i32 = 150;
const NOT_WINNING: i32 = 50;
/// Most candidates fail the first search, which spares them the second.
const FIRST_NODES: u64 = 40_000;
const PROOF_NODES: u64 = 400_000;

/// Each set of rules has its engine, which keeps that set's tables.
#[derive(Default)]
pub(super) struct Shots {
    player: Engine,
    for_box: Engine,
    for_classic: Engine,
}

impl Finder for Shots {
    fn play(&mut self, rng: &mut Rng) -> Vec<Position> {
        const FEWEST_PIECES: usize = 6;
        let mut game = Game::new(Variant::BOX.start());
        let levels = BySide::from_fn(|_| Level::ALL[rng.usize(1..=2)]);
        let mut positions = Vec::new();
        while let position = *game.position()
            && pieces(&position) > FEWEST_PIECES
            && lead(&position).abs() <= 3 * MAN
            && let Some(mv) = choose(&mut self.player, &game, levels[position.turn()], rng)
            && game.play(mv).is_ok()
        {
            positions.push(*game.position());
        }
        positions
    }

    fn candidate(&self, position: &Position) -> Option<Candidate> {
        const FEWEST_CHOICES: usize = 4;
        if position.legal_moves().len() < FEWEST_CHOICES
            || must_capture(position)
            || !(-2 * MAN..=0).contains(&lead(position))
        {
            return None;
        }
        let solution = only_shot(position)?;
        // Walking in to be crowned is no shot.
        let crowns = position.play(solution[0])?.kings().len() > position.kings().len();
        (!crowns && only_shot(&classic(position)?)? == solution).then(|| Candidate {
            position: *position,
            grade: grade(position, &solution),
            solution,
        })
    }

    fn proves(&mut self, candidate: &Candidate) -> bool {
        let Candidate { position, solution, .. } = candidate;
        let Some(in_classic) = classic(position) else { return false };
        ends_won(&mut self.for_box, position, solution)
            && ends_won(&mut self.for_classic, &in_classic, solution)
            && [FIRST_NODES, PROOF_NODES].into_iter().all(|nodes| {
                wins_alone(&mut self.for_box, position, solution[0], nodes)
                    && wins_alone(&mut self.for_classic, &in_classic, solution[0], nodes)
            })
    }
}

/// By how much must be seen ahead, and for the shortest shots by how crowded the board is.
fn grade(position: &Position, solution: &[Move]) -> usize {
    const UNCROWDED: usize = 12;
    let steps = solution.iter().step_by(2).filter(|mv| !mv.is_capture()).count();
    match (steps, solution.len().div_ceil(2)) {
        (1, 2) if pieces(position) <= UNCROWDED => 1,
        (1, _) => 2,
        (_, ..=3) => 3,
        (2, 4) => 4,
        _ => 5,
    }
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

fn wins_alone(engine: &mut Engine, position: &Position, first: Move, nodes: u64) -> bool {
    let request = AnalysisRequest::best(2).nodes(nodes);
    match engine.analyse(&Game::new(*position), &request, &Stop::new(), |_| ()).as_deref() {
        Some([best, second]) => {
            best.moves()[0] == first && value(best) >= WINNING && value(second) <= NOT_WINNING
        }
        _ => false,
    }
}

/// Whether the defender is lost where the solution stops, and cannot just win the piece back.
fn ends_won(engine: &mut Engine, position: &Position, solution: &[Move]) -> bool {
    let mut game = Game::new(*position);
    let request = AnalysisRequest::best(1).nodes(FIRST_NODES);
    solution.iter().all(|&mv| game.play(mv).is_ok())
        && engine
            .analyse(&game, &request, &Stop::new(), |_| ())
            .is_none_or(|lines| lines.iter().all(|line| value(line) <= -WINNING))
}

fn value(line: &Line) -> i32 {
    match line.score() {
        Score::Estimate(value) => value,
        Score::Win(_) => WON,
        _ => -WON,
    }
}
