//! Endings of up to seven geese in which the exact tables leave one move that wins.
//!
//! The geese must block the fox. The fox, against seven, must take a goose and stay out of every
//! block, which lets it claim the win.

use fastrand::Rng;
use plansza::engine::{Block, Engine, FoxTables};
use plansza::game::{Game, Level};
use plansza::rules::{Move, Position, Side, Variant};

use super::{Candidate, Finder, choose, successors};

const MOST_GEESE: usize = 7;
const FEWEST_GEESE: usize = 5;
const FEWEST_CHOICES: usize = 3;
const LONGEST_HUNT: usize = 5;

pub(super) struct Endings {
    tables: FoxTables,
    player: Engine,
}

impl Endings {
    pub(super) fn solve() -> Self {
        let tables = FoxTables::new();
        tables.solve(MOST_GEESE);
        Self { tables, player: Engine::new() }
    }

    fn value(&self, position: &Position) -> Block {
        self.tables.probe(position).unwrap_or(Block::Never)
    }

    /// The moves that keep the mover's win.
    fn winning(&self, position: &Position) -> Vec<(Move, Position)> {
        let is_fox = position.turn() == Side::FOX;
        successors(position)
            .filter(|(_, next)| (self.value(next) == Block::Never) == is_fox)
            .collect()
    }

    /// The move that blocks soonest, or that resists longest.
    fn best(&self, position: &Position) -> Option<(Move, Position)> {
        match position.turn() {
            _ if position.outcome().is_some() => None,
            Side::GEESE => successors(position).min_by_key(|(_, next)| self.to_block(next)),
            Side::FOX => successors(position).max_by_key(|(_, next)| self.value(next)),
        }
    }

    fn block(&self, position: &Position) -> Vec<Move> {
        let line = std::iter::successors(self.best(position), |(_, next)| self.best(next));
        line.map(|(mv, _)| mv).collect()
    }

    fn to_block(&self, position: &Position) -> Block {
        if position.outcome().is_some() { Block::In(0) } else { self.value(position) }
    }

    /// A way for the fox to win a goose safely within so many moves, against the longest defence.
    fn hunt(&self, position: &Position, moves: usize) -> Option<Vec<Move>> {
        let safe = self.winning(position);
        let captures = safe.iter().map(|&(mv, _)| mv).filter(|mv| mv.is_capture());
        if let Some(capture) = captures.max_by_key(|mv| mv.captured().len()) {
            return Some(vec![capture]);
        }
        (1..moves).find_map(|left| {
            safe.iter().find_map(|(mv, next)| {
                let defence = |(reply, after)| Some([vec![*mv, reply], self.hunt(&after, left)?]);
                let lines: Option<Vec<_>> = successors(next).map(defence).collect();
                let taken = |line: &[Move]| line.last().map_or(0, |mv| mv.captured().len());
                lines?
                    .into_iter()
                    .map(|parts| parts.concat())
                    .max_by_key(|line| (line.len(), std::cmp::Reverse(taken(line))))
            })
        })
    }
}

impl Finder for Endings {
    /// Careless geese lose half of the flock. Then they close in by the tables, with lapses, so
    /// that the fox is often a step from getting away.
    fn play(&mut self, rng: &mut Rng) -> Vec<Position> {
        const MOST_PLIES: usize = 300;
        const SHARE_OF_LAPSES: f32 = 0.25;
        let mut game = Game::new(Variant::LIS.start());
        let mut positions = Vec::new();
        while geese(game.position()) >= FEWEST_GEESE && game.turns().len() < MOST_PLIES {
            let position = *game.position();
            let is_perfect = position.turn() == Side::GEESE
                && self.value(&position) != Block::Never
                && rng.f32() > SHARE_OF_LAPSES;
            let mv = match is_perfect {
                true => self.best(&position).map(|(mv, _)| mv),
                false => choose(&mut self.player, &game, Level::ALL[0], rng),
            };
            if mv.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
            positions.push(*game.position());
        }
        positions
    }

    fn candidate(&self, position: &Position) -> Option<Candidate> {
        let choices = position.legal_moves().len();
        if !(FEWEST_GEESE..=MOST_GEESE).contains(&geese(position)) || choices < FEWEST_CHOICES {
            return None;
        }
        let (solution, grade) = match (position.turn(), self.value(position)) {
            (Side::GEESE, Block::In(moves @ 2..=7)) if self.winning(position).len() == 1 => {
                (self.block(position), usize::from(moves - 2).max(1))
            }
            (Side::FOX, Block::Never)
                if geese(position) == MOST_GEESE && self.winning(position).len() == 1 =>
            {
                let solution = self.hunt(position, LONGEST_HUNT)?;
                let grade = match solution.len().div_ceil(2) {
                    // A goose that can simply be taken is no puzzle.
                    1 => return None,
                    2 if choices == FEWEST_CHOICES => 1,
                    moves => moves,
                };
                (solution, grade)
            }
            _ => return None,
        };
        Some(Candidate { position: *position, solution, grade })
    }

    fn proves(&mut self, candidate: &Candidate) -> bool {
        matches!(self.winning(&candidate.position)[..], [(mv, _)] if mv == candidate.solution[0])
    }
}

fn geese(position: &Position) -> usize {
    position.pieces(Side::GEESE).len()
}
