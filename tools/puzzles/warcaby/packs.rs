//! One-move puzzles for a beginner, on boards with few men. The task itself leaves one answer, and
//! the engine finds no clearly better move.

use fastrand::Rng;
use plansza::engine::AnalysisRequest;
use plansza::rules::{Move, Position, Side, Square};

use super::super::{Puzzle, captures, longest_capture, only_move, only_rescue, passed};
use super::{Finder, best_lines, scattered};

pub(super) fn positions(_: &mut Finder, rng: &mut Rng) -> Vec<Position> {
    let counts = [rng.usize(2..=4), rng.usize(1..=5)];
    scattered(counts, 0.0, Side::White, rng).into_iter().collect()
}

fn sound(
    finder: &mut Finder,
    position: &Position,
    mv: Move,
    theme: &str,
    focus: Square,
) -> Option<Puzzle> {
    const NODES: u64 = 30_000;
    const NOT_LOSING: i32 = -40;
    captures(&position.play(mv)?).is_empty().then_some(())?;
    let lines = best_lines(&mut finder.for_box, position, AnalysisRequest::best(1).nodes(NODES));
    let (best, value) = lines.first()?;
    (best.moves()[0] == mv && *value >= NOT_LOSING)
        .then(|| Puzzle::new(position, &[mv], theme, focus))
}

pub(super) fn capture(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let [mv] = captures(position)[..] else { return None };
    (mv.captured().len() == 1).then_some(())?;
    sound(finder, position, mv, "capture", mv.captured().first()?)
}

pub(super) fn crowning(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let mv = only_move(position, |_, next| !next.kings().is_empty())?;
    (position.legal_moves().len() >= 3 && !mv.is_capture()).then_some(())?;
    sound(finder, position, mv, "crowning", mv.to())
}

pub(super) fn longest(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let mv = longest_capture(position)?;
    sound(finder, position, mv, "longest", mv.to())
}

pub(super) fn rescue(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let (mv, attacked) = only_rescue(position).filter(|_| position.legal_moves().len() >= 3)?;
    sound(finder, position, mv, "rescue", attacked)
}

/// Of two captures of one man each, one is answered by a capture.
pub(super) fn safe_capture(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let both: [Move; 2] = captures(position).try_into().ok()?;
    both.iter().all(|mv| mv.captured().len() == 1).then_some(())?;
    let mv = only_move(position, |_, next| captures(next).is_empty())?;
    let unsafe_capture = both.into_iter().find(|&other| other != mv)?;
    let reply = *captures(&position.play(unsafe_capture)?).first()?;
    sound(finder, position, mv, "safe-capture", reply.from())
}

pub(super) fn block(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let mv = only_move(position, |mv, next| !mv.is_capture() && next.legal_moves().is_empty())?;
    let free = passed(position)?.legal_moves().first()?.from();
    sound(finder, position, mv, "block", free)
}
