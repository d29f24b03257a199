//! The puzzles found so far: as many for either side, and no two alike.

use std::collections::HashSet;
use std::fmt;

use plansza::record::{write_fen, write_move};
use plansza::rules::{BySide, Position, Side, Square};

use super::Candidate;

pub(super) const GRADES: usize = 5;

/// Groups of squares, as the least of their images under turning and mirroring the board.
type Shape = Vec<Vec<(u8, u8)>>;

pub(super) struct Collection {
    each: [usize; GRADES],
    by_grade: [BySide<Vec<Candidate>>; GRADES],
    seen: HashSet<Shape>,
}

impl Collection {
    pub(super) fn new(each: [usize; GRADES]) -> Self {
        Self { each, by_grade: Default::default(), seen: HashSet::new() }
    }

    pub(super) fn wants(&self, candidate: &Candidate) -> bool {
        let index = candidate.grade - 1;
        self.by_grade[index][candidate.position.turn()].len() < self.each[index]
            && shapes(candidate).iter().all(|shape| !self.seen.contains(shape))
    }

    pub(super) fn add(&mut self, puzzle: Candidate) {
        self.seen.extend(shapes(&puzzle));
        self.by_grade[puzzle.grade - 1][puzzle.position.turn()].push(puzzle);
    }

    pub(super) fn is_full(&self) -> bool {
        self.by_grade
            .iter()
            .zip(self.each)
            .all(|(it, each)| it.white.len().min(it.black.len()) >= each)
    }

    /// White's and Black's, for each grade.
    pub(super) fn counts(&self) -> String {
        self.by_grade
            .each_ref()
            .map(|it| format!("{}+{}", it.white.len(), it.black.len()))
            .join(" ")
    }
}

/// Within a grade the sides take turns. Boards without kings come first, and the emptier first.
impl fmt::Display for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut number = 0;
        for (grade, each) in self.by_grade.iter().zip(self.each) {
            let sorted = Side::BOTH.map(|side| {
                let mut puzzles: Vec<_> = grade[side].iter().collect();
                puzzles.sort_by_key(|it| (!it.position.kings().is_empty(), pieces(&it.position)));
                puzzles
            });
            for puzzle in (0..each).flat_map(|i| sorted.iter().filter_map(move |it| it.get(i))) {
                number += 1;
                let Candidate { position, grade, .. } = puzzle;
                let (rules, fen) = (position.variant(), write_fen(position));
                writeln!(f, "{number}\t{grade}\t{rules}\t{fen}\t{}", written(puzzle))?;
            }
        }
        Ok(())
    }
}

pub(super) fn pieces(position: &Position) -> usize {
    (position.pieces(Side::White) | position.pieces(Side::Black)).len()
}

fn written(puzzle: &Candidate) -> String {
    let moves = puzzle.solution.iter().scan(puzzle.position, |position, &mv| {
        let text = write_move(mv, position);
        *position = position.play(mv)?;
        Some(text)
    });
    moves.collect::<Vec<_>>().join(" ")
}

/// Of the position and of the solution: the same moves among other bystanders are no new puzzle.
fn shapes(Candidate { position, solution, .. }: &Candidate) -> [Shape; 2] {
    let (own, enemy) = (position.turn(), position.turn().opponent());
    let sets = [position.pieces(own), position.pieces(enemy), position.kings()];
    let pieces = sets.map(|set| set.into_iter().collect());
    let moves: Vec<_> = solution.iter().flat_map(|mv| [vec![mv.from()], vec![mv.to()]]).collect();
    let last = position.variant().size() - 1;
    [shape(&pieces, last), shape(&moves, last)]
}

fn shape(groups: &[Vec<Square>], last: u8) -> Shape {
    let image = |symmetry: u8| {
        let moved = |square: &Square| {
            let file = if symmetry & 1 == 0 { square.file() } else { last - square.file() };
            let rank = if symmetry & 2 == 0 { square.rank() } else { last - square.rank() };
            if symmetry & 4 == 0 { (file, rank) } else { (rank, file) }
        };
        let sorted = |group: &Vec<Square>| {
            let mut squares: Vec<_> = group.iter().map(moved).collect();
            squares.sort_unstable();
            squares
        };
        groups.iter().map(sorted).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}
