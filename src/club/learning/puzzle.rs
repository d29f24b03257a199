//! The puzzles, as `cargo tools puzzles` has written them to `assets/puzzles`.

use std::sync::LazyLock;

use crate::club::by_game;
use crate::record::read_move;
use crate::rules::{BySide, GameKind, Move, Position, Variant};

/// How hard a puzzle is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade(u8);

impl Grade {
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub(crate) const fn number(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    /// From 1, within its game.
    pub(crate) number: u16,
    pub(crate) grade: Grade,
    pub(crate) start: Position,
    /// The moves of both sides in turn. The solver makes the first and the last.
    pub(crate) solution: Vec<Move>,
}

impl Puzzle {
    /// A line for each puzzle: number, grade, rules, FEN and solution, with tabs between them.
    pub(crate) const fn list(game: GameKind) -> &'static str {
        by_game::of(game).puzzles
    }

    /// They are parsed when first asked for. A faulty line is left out, which the tests notice.
    pub(crate) fn all(game: GameKind) -> &'static [Self] {
        fn read_all(game: GameKind) -> Vec<Puzzle> {
            Puzzle::list(game).lines().filter_map(Puzzle::read).collect()
        }
        static ALL: LazyLock<[Vec<Puzzle>; 2]> = LazyLock::new(|| GameKind::BOTH.map(read_all));
        &ALL[game as usize]
    }

    /// How many more pieces the solver takes than gives, if that is the gain and all are men.
    pub(crate) fn men_won(&self) -> Option<usize> {
        let (mut position, mut taken) = (self.start, BySide::<usize>::default());
        for &mv in &self.solution {
            if mv.captured().intersects(position.kings()) {
                return None;
            }
            taken[position.turn()] += mv.captured().len();
            position = position.after(mv);
        }
        let solver = self.start.turn();
        taken[solver].checked_sub(taken[solver.opponent()]).filter(|&men| men > 0)
    }

    fn read(line: &str) -> Option<Self> {
        let [number, grade, rules, fen, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let start = rules.parse::<Variant>().ok()?.read_fen(fen).ok()?;
        let mut position = start;
        let solution = moves.split(' ').map(|text| {
            let mv = read_move(text, &position).ok()?;
            position = position.after(mv);
            Some(mv)
        });
        Some(Self {
            number: number.parse().ok()?,
            grade: Some(Grade(grade.parse().ok()?)).filter(|it| Grade::ALL.contains(it))?,
            start,
            solution: solution.collect::<Option<_>>()?,
        })
    }
}
