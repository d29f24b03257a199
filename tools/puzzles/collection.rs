//! The puzzles of one file, of which no two are alike.

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use plansza::record::{read_move, write_fen, write_move};
use plansza::rules::{Side, Square, Variant};

use super::grading::{grades, hardness};
use super::{Puzzle, end};

/// Groups of squares, as the least of their images under turning and mirroring the board.
type Shape = Vec<Vec<(u8, u8)>>;

#[derive(Default)]
pub(super) struct Collection {
    puzzles: Vec<Puzzle>,
    seen: HashSet<Shape>,
}

impl Collection {
    pub(super) fn read(text: &str) -> Result<Self> {
        let mut collection = Self::default();
        for line in text.lines() {
            let [_, _, rules, fen, moves, theme, focus] = line.split('\t').collect::<Vec<_>>()[..]
            else {
                bail!("not a puzzle: {line}");
            };
            let position = rules.parse::<Variant>()?.read_fen(fen)?;
            let mut solution = Vec::new();
            for text in moves.split(' ') {
                solution.push(read_move(text, &end(&position, &solution).context("illegal")?)?);
            }
            collection.add(Puzzle::new(&position, &solution, theme, focus.parse()?));
        }
        Ok(collection)
    }

    pub(super) const fn len(&self) -> usize {
        self.puzzles.len()
    }

    pub(super) fn count(&self, themes: &[&str], solver: Side) -> usize {
        let is_meant = |it: &&Puzzle| themes.contains(&&*it.theme) && it.position.turn() == solver;
        self.puzzles.iter().filter(is_meant).count()
    }

    pub(super) fn is_new(&self, puzzle: &Puzzle) -> bool {
        shapes(puzzle).iter().all(|shape| !self.seen.contains(shape))
    }

    pub(super) fn add(&mut self, puzzle: Puzzle) {
        self.seen.extend(shapes(&puzzle));
        self.puzzles.push(puzzle);
    }

    /// Puts the easiest of the new puzzles first.
    pub(super) fn sort_from(&mut self, first: usize) {
        self.puzzles[first..].sort_by(|a, b| hardness(a).total_cmp(&hardness(b)));
    }

    /// The text of the file. The themes of `packs` have grade 0.
    pub(super) fn written(&self, packs: &[&str]) -> String {
        let graded = self.puzzles.iter().zip(grades(&self.puzzles, packs)).zip(1..);
        let lines = graded.map(|((puzzle, grade), number)| {
            let Puzzle { position, theme, focus, .. } = puzzle;
            let (rules, fen, moves) = (position.variant(), write_fen(position), written(puzzle));
            format!("{number}\t{grade}\t{rules}\t{fen}\t{moves}\t{theme}\t{focus}\n")
        });
        lines.collect()
    }
}

fn written(puzzle: &Puzzle) -> String {
    let moves = puzzle.solution.iter().scan(puzzle.position, |position, &mv| {
        let text = write_move(mv, position);
        *position = position.play(mv)?;
        Some(text)
    });
    moves.collect::<Vec<_>>().join(" ")
}

/// Of the position and of the solution: the same moves among other bystanders are no new puzzle.
fn shapes(Puzzle { position, solution, .. }: &Puzzle) -> Vec<Shape> {
    let (own, enemy) = (position.turn(), position.turn().opponent());
    let sets = [position.pieces(own), position.pieces(enemy), position.kings()];
    let pieces = sets.map(|set| set.into_iter().collect());
    let moves: Vec<_> = solution.iter().flat_map(|mv| [vec![mv.from()], vec![mv.to()]]).collect();
    let last = position.variant().size() - 1;
    // There are too few single moves for each to serve only once.
    let of_solution = (solution.len() > 1).then(|| shape(&moves, last));
    [shape(&pieces, last)].into_iter().chain(of_solution).collect()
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
