//! Endings of up to seven geese, which the exact tables judge.

use fastrand::Rng;
use plansza::engine::{Block, Engine, FoxTables};
use plansza::game::{Game, Level};
use plansza::rules::{Move, Position, Side, Square, Variant};

use super::{
    Puzzle, Series, captures, choose, end, longest_capture, only_move, only_rescue, successors,
};

const fn series(
    themes: &'static [&'static str],
    wanted: [usize; 2],
    is_pack: bool,
    puzzle: fn(&mut Finder, &Position) -> Option<Puzzle>,
) -> Series<Finder> {
    Series { themes, wanted, is_pack, positions: Finder::positions, puzzle }
}

pub(super) const SERIES: &[Series<Finder>] = &[
    series(&["fork"], [60, 0], false, Finder::hunt_puzzle),
    series(&["corner", "net"], [0, 60], false, Finder::block_puzzle),
    series(&["capture"], [5, 0], true, Finder::capture),
    series(&["block"], [0, 5], true, Finder::block_at_once),
    series(&["longest"], [5, 0], true, Finder::longest),
    series(&["rescue"], [0, 5], true, Finder::rescue),
    series(&["escape"], [5, 0], true, Finder::escape),
    series(&["block"], [0, 10], true, Finder::block_at_once),
    series(&["stay-free"], [12, 0], false, Finder::stay_free),
];

const MOST_GEESE: usize = 7;
const FEWEST_GEESE: usize = 5;
const FEWEST_CHOICES: usize = 3;
const LONGEST_HUNT: usize = 5;

pub(super) struct Finder {
    tables: FoxTables,
    player: Engine,
}

impl Finder {
    pub(super) fn new() -> Self {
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

    /// Careless geese lose half of the flock. Then they close in by the tables, with lapses, so
    /// that the fox is often a step from getting away.
    fn positions(&mut self, rng: &mut Rng) -> Vec<Position> {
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

    /// The mover's one winning move among several, where the tables hold the position.
    fn only_winning(&self, position: &Position) -> Option<Move> {
        let is_open = (FEWEST_GEESE..=MOST_GEESE).contains(&geese(position))
            && position.legal_moves().len() >= FEWEST_CHOICES;
        let [(mv, _)] = is_open.then(|| self.winning(position))?[..] else { return None };
        Some(mv)
    }

    /// The fox, against seven, takes a goose and stays out of every block, so it may claim the win.
    fn hunt_puzzle(&mut self, position: &Position) -> Option<Puzzle> {
        self.only_winning(position)
            .filter(|mv| geese(position) == MOST_GEESE && !mv.is_capture())?;
        fork_puzzle(position, &self.hunt(position, LONGEST_HUNT)?)
    }

    fn block_puzzle(&mut self, position: &Position) -> Option<Puzzle> {
        self.only_winning(position).filter(|_| matches!(self.value(position), Block::In(2..=7)))?;
        corner_or_net_puzzle(position, &self.block(position))
    }

    /// The fox has nothing to take, and each other move is blocked soon enough to be shown.
    fn stay_free(&mut self, position: &Position) -> Option<Puzzle> {
        let mv = self.only_winning(position).filter(|_| captures(position).is_empty())?;
        let others = successors(position).filter(|&(other, _)| other != mv);
        let (_, slowest) = others.max_by_key(|(_, next)| self.value(next))?;
        matches!(self.value(&slowest), Block::In(2..=5)).then_some(())?;
        let trap = fox(&end(&slowest, &self.block(&slowest))?)?;
        Some(Puzzle::new(position, &[mv], "stay-free", trap))
    }

    /// A one-move puzzle, if its move wins.
    fn pack(&self, position: &Position, mv: Move, theme: &str, focus: Square) -> Option<Puzzle> {
        let wins = || {
            position.play(mv).is_some_and(|next| next.outcome().is_some())
                || self.winning(position).iter().any(|&(winning, _)| winning == mv)
        };
        (geese(position) <= MOST_GEESE && wins())
            .then(|| Puzzle::new(position, &[mv], theme, focus))
    }

    fn capture(&mut self, position: &Position) -> Option<Puzzle> {
        let [mv] = captures(position)[..] else { return None };
        self.pack(position, mv, "capture", mv.captured().first()?)
    }

    fn longest(&mut self, position: &Position) -> Option<Puzzle> {
        let mv = longest_capture(position)?;
        self.pack(position, mv, "longest", mv.to())
    }

    fn rescue(&mut self, position: &Position) -> Option<Puzzle> {
        let (mv, attacked) = only_rescue(position)?;
        self.pack(position, mv, "rescue", attacked)
    }

    fn block_at_once(&mut self, position: &Position) -> Option<Puzzle> {
        let mv = only_move(position, |_, next| next.legal_moves().is_empty())?;
        self.pack(position, mv, "block", fox(position)?)
    }

    /// After each other move the geese block at once.
    fn escape(&mut self, position: &Position) -> Option<Puzzle> {
        (geese(position) <= MOST_GEESE && captures(position).is_empty()).then_some(())?;
        let mv = only_move(position, |_, next| self.value(next) != Block::In(1))?;
        let trap = position.legal_moves().into_iter().find(|&other| other != mv)?.to();
        self.pack(position, mv, "escape", trap)
    }
}

fn fork_puzzle(position: &Position, solution: &[Move]) -> Option<Puzzle> {
    let (last, before) = solution.split_last()?;
    // After the fox's last step, different geese would fall to different jumps.
    let threatened = captures(&super::passed(&end(position, &before[..before.len() - 1])?)?);
    let is_fork = threatened.iter().any(|mv| !mv.captured().intersects(threatened[0].captured()));
    is_fork.then(|| Puzzle::new(position, solution, "fork", last.from()))
}

fn corner_or_net_puzzle(position: &Position, solution: &[Move]) -> Option<Puzzle> {
    let trap = fox(&end(position, solution)?)?;
    let neighbours =
        [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().filter_map(|(x, y)| trap.offset(x, y));
    let is_corner = neighbours.filter(|&it| position.variant().squares().contains(it)).count() == 2;
    Some(Puzzle::new(position, solution, if is_corner { "corner" } else { "net" }, trap))
}

fn fox(position: &Position) -> Option<Square> {
    position.pieces(Side::FOX).first()
}

fn geese(position: &Position) -> usize {
    position.pieces(Side::GEESE).len()
}
