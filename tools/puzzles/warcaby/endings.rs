//! Endings of up to four pieces in which the exact tables leave one move that wins, or that draws.

use std::ops::RangeInclusive;

use fastrand::Rng;
use plansza::engine::{AnalysisRequest, Line, Score};
use plansza::rules::{Position, Side};

use super::super::{Puzzle, captures, end};
use super::{Finder, WON, best_lines, scattered};

const FEWEST_CHOICES: usize = 3;

pub(super) fn positions(_: &mut Finder, rng: &mut Rng) -> Vec<Position> {
    let (counts, kings) =
        ([[2, 2], [2, 1], [1, 2], [3, 1], [1, 3]][rng.usize(..5)], rng.f32() * 0.6);
    let position = scattered(counts, kings, Side::BOTH[rng.usize(..2)], rng);
    let is_quiet =
        |it: &Position| it.legal_moves().len() >= FEWEST_CHOICES && captures(it).is_empty();
    position.filter(is_quiet).into_iter().collect()
}

/// The best move's line and the next best move's, if they have these values.
fn two_best(finder: &mut Finder, position: &Position, values: [i32; 2]) -> Option<[Line; 2]> {
    let lines = best_lines(&mut finder.for_box, position, AnalysisRequest::best(2).depth(1));
    let [(best, first), (next, second)] = lines.try_into().ok()?;
    (first == values[0] && second <= values[1]).then_some([best, next])
}

/// A win by a quiet move, played out to the end of the game.
fn win(
    finder: &mut Finder,
    position: &Position,
    moves: RangeInclusive<u32>,
    theme: &str,
) -> Option<Puzzle> {
    let [best, _] = two_best(finder, position, [WON, 0])?;
    let Score::Win(distance) = best.score() else { return None };
    let is_whole = end(position, best.moves())?.outcome().is_some() && best.moves().len() % 2 == 1;
    // The first hint names the defender that is hardest to hold: the one that moves first.
    let focus = best.moves().get(1).filter(|reply| !reply.is_capture())?.from();
    (is_whole && moves.contains(&distance))
        .then(|| Puzzle::new(position, best.moves(), theme, focus))
}

/// No king is made: the defender runs out of safe moves.
pub(super) fn win_with_men(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let puzzle =
        win(finder, position, 2..=4, "men-ending").filter(|_| position.kings().is_empty())?;
    end(position, &puzzle.solution)?.kings().is_empty().then_some(puzzle)
}

pub(super) fn win_with_kings(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    position.kings().intersects(position.pieces(position.turn())).then_some(())?;
    win(finder, position, 2..=4, "king-ending")
}

/// Every other move loses soon enough to be shown, and some of them not at once.
pub(super) fn draw(finder: &mut Finder, position: &Position) -> Option<Puzzle> {
    let [best, next] = two_best(finder, position, [0, -WON])?;
    let focus = next.moves().get(1).filter(|reply| !reply.is_capture())?.from();
    matches!(next.score(), Score::Loss(2..=4))
        .then(|| Puzzle::new(position, &best.moves()[..1], "draw", focus))
}
