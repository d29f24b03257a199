//! The puzzles, as `cargo tools puzzles` has written them to `assets/puzzles`.

use std::sync::LazyLock;

use super::theme::PuzzleTheme;
use crate::club::by_game;
use crate::record::read_move;
use crate::rules::{BySide, GameKind, Move, Position, Square, Variant};

const IN_A_PACK: usize = 5;

/// How hard a puzzle is, from 1 to 5, or 0 in the packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade(u8);

impl Grade {
    /// The one-move puzzles that come first.
    pub(crate) const PACKS: Self = Self(0);
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub(crate) const fn number(self) -> u8 {
        self.0
    }
}

pub(crate) struct Puzzle {
    /// From 1, within its game.
    pub(crate) number: u16,
    pub(crate) grade: Grade,
    pub(crate) start: Position,
    /// The moves of both sides in turn. The solver makes the first and the last.
    pub(crate) solution: Vec<Move>,
    pub(crate) theme: &'static PuzzleTheme,
    /// The square that the first hint speaks of.
    pub(crate) focus: Square,
}

impl Puzzle {
    /// A line for each puzzle: number, grade, rules, FEN and solution, with tabs between them.
    pub(crate) fn list(game: GameKind) -> String {
        let lines = by_game::of(game).puzzles.lines();
        lines.filter_map(|line| Some(line.rsplitn(3, '\t').last()?.to_owned() + "\n")).collect()
    }

    /// They are parsed when first asked for. A faulty line is left out, which the tests notice.
    pub(crate) fn all(game: GameKind) -> &'static [Self] {
        fn read_all(game: GameKind) -> Vec<Puzzle> {
            by_game::of(game).puzzles.lines().filter_map(Puzzle::read).collect()
        }
        static ALL: LazyLock<[Vec<Puzzle>; 2]> = LazyLock::new(|| GameKind::BOTH.map(read_all));
        &ALL[game as usize]
    }

    /// The packs in order. The puzzles of one have the same theme.
    pub(crate) fn packs(game: GameKind) -> impl Iterator<Item = &'static [Self]> {
        let runs = Self::all(game).chunk_by(|a, b| a.is_in_pack() == b.is_in_pack());
        runs.filter(|run| run[0].is_in_pack()).flat_map(|run| run.chunks(IN_A_PACK))
    }

    /// The pack that holds it, and that pack's index.
    pub(crate) fn pack(&self) -> Option<(usize, &'static [Self])> {
        let mut packs = Self::packs(self.game()).enumerate();
        packs.find(|(_, pack)| pack.iter().any(|it| it.number == self.number))
    }

    pub(crate) fn is_in_pack(&self) -> bool {
        self.grade == Grade::PACKS
    }

    pub(crate) const fn game(&self) -> GameKind {
        self.start.variant().kind()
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
        let cells: Vec<_> = line.split('\t').collect();
        let [number, grade, rules, fen, moves, theme, focus] = cells[..] else { return None };
        let start = rules.parse::<Variant>().ok()?.read_fen(fen).ok()?;
        let mut position = start;
        let solution = moves.split(' ').map(|text| {
            let mv = read_move(text, &position).ok()?;
            position = position.after(mv);
            Some(mv)
        });
        Some(Self {
            number: number.parse().ok()?,
            grade: Some(Grade(grade.parse().ok()?)).filter(|&it| it <= Grade::ALL[4])?,
            start,
            solution: solution.collect::<Option<_>>()?,
            theme: PuzzleTheme::all(start.variant().kind()).iter().find(|it| it.id == theme)?,
            focus: focus.parse().ok()?,
        })
    }
}
