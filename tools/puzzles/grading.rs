//! How hard a solution is to find. It is a rule of thumb, and has not been fitted to people.

use plansza::rules::{Move, Position, Side};

use super::{Puzzle, captures, pieces, successors};

const GRADES: usize = 5;

/// About the number of yes-or-no guesses that lead to the solution.
pub(super) fn hardness(Puzzle { position, solution, .. }: &Puzzle) -> f32 {
    /// So many pieces on the board hide as much as one more guess.
    const CROWD: f32 = 8.0;
    /// A single move shows no gain, so all that it prevents must be seen ahead.
    const UNSEEN: f32 = 4.0;
    let (mut at, mut guesses) = (*position, pieces(position) as f32 / CROWD);
    for &mv in solution {
        let choices = at.legal_moves().len() as f32;
        guesses +=
            if at.turn() == position.turn() { own_move(&at, mv) } else { choices.log2() / 2.0 };
        at = at.play(mv).unwrap_or(at);
    }
    guesses + if solution.len() == 1 { UNSEEN } else { 0.0 }
}

/// A solver tries captures first, then the moves that force one, and then all the rest.
fn own_move(position: &Position, mv: Move) -> f32 {
    let offers = |next: &Position| !captures(next).is_empty();
    let like_it = match position.play(mv) {
        _ if mv.is_capture() => captures(position).len(),
        // Giving a piece away goes against habit, which doubles the search.
        Some(next) if offers(&next) => {
            2 * successors(position).filter(|(_, it)| offers(it)).count()
        }
        _ => position.legal_moves().len(),
    };
    let route = position.route(mv);
    let is_backward = |hop: &[plansza::rules::Square]| {
        (hop[1].rank() < hop[0].rank()) == (position.turn() == Side::White)
    };
    // Each further jump must be pictured, and one that goes back or from afar is easily overlooked.
    let unusual = route.squares().windows(2).filter(|hop| {
        mv.is_capture() && (is_backward(hop) || hop[0].rank().abs_diff(hop[1].rank()) > 2)
    });
    (like_it as f32).log2() + (mv.captured().len() + 2 * unusual.count()) as f32 / 4.0
}

/// For each puzzle: 0 if its theme is one of `packs`, and otherwise the fifth of its side's
/// puzzles, by hardness, that it falls in. So every grade has both sides to play.
pub(super) fn grades(puzzles: &[Puzzle], packs: &[&str]) -> Vec<usize> {
    let is_graded = |it: &&Puzzle| !packs.contains(&&*it.theme);
    let grade = |puzzle: &Puzzle| {
        let peers = puzzles.iter().filter(is_graded);
        let peers: Vec<_> =
            peers.filter(|it| it.position.turn() == puzzle.position.turn()).collect();
        let easier = peers.iter().filter(|it| hardness(it) < hardness(puzzle)).count();
        1 + GRADES * easier / peers.len()
    };
    puzzles.iter().map(|it| if is_graded(&it) { grade(it) } else { 0 }).collect()
}
