//! The puzzles of warcaby.

mod endings;
mod packs;
mod shots;

use fastrand::Rng;
use plansza::engine::{AnalysisRequest, Engine, Line, Score, Stop};
use plansza::game::Game;
use plansza::rules::{Position, Setup, Side, Variant};

use super::Series;

const WON: i32 = 10_000;

/// Each set of rules has its engine, which keeps that set's tables.
#[derive(Default)]
pub(super) struct Finder {
    player: Engine,
    for_box: Engine,
    for_classic: Engine,
}

const fn pack(
    themes: &'static [&'static str],
    wanted: usize,
    puzzle: fn(&mut Finder, &Position) -> Option<super::Puzzle>,
) -> Series<Finder> {
    Series { themes, wanted: [wanted, 0], is_pack: true, positions: packs::positions, puzzle }
}

pub(super) const SERIES: &[Series<Finder>] = &[
    Series {
        themes: &["decoy", "clearance", "sweep", "chain", "king-trap", "breakthrough"],
        wanted: [152, 152],
        is_pack: false,
        positions: shots::positions,
        puzzle: shots::shot,
    },
    pack(&["capture"], 5, packs::capture),
    pack(&["crowning"], 5, packs::crowning),
    pack(&["longest"], 5, packs::longest),
    pack(&["rescue"], 5, packs::rescue),
    pack(&["block"], 5, packs::block),
    pack(&["safe-capture"], 5, packs::safe_capture),
    pack(&["longest"], 10, packs::longest),
    pack(&["rescue"], 10, packs::rescue),
    Series {
        themes: &["defence"],
        wanted: [15, 15],
        is_pack: false,
        positions: shots::positions,
        puzzle: shots::defence,
    },
    Series {
        themes: &["men-ending"],
        wanted: [6, 6],
        is_pack: false,
        positions: endings::positions,
        puzzle: endings::win_with_men,
    },
    Series {
        themes: &["king-ending"],
        wanted: [6, 6],
        is_pack: false,
        positions: endings::positions,
        puzzle: endings::win_with_kings,
    },
    Series {
        themes: &["draw"],
        wanted: [6, 6],
        is_pack: false,
        positions: endings::positions,
        puzzle: endings::draw,
    },
];

/// So many pieces for White and for Black on random squares, each a king with this chance.
fn scattered(counts: [usize; 2], kings: f32, turn: Side, rng: &mut Rng) -> Option<Position> {
    let mut squares: Vec<_> = Variant::BOX.squares().into_iter().collect();
    rng.shuffle(&mut squares);
    let mut setup = Setup::new(turn);
    for side in Side::BOTH.into_iter().flat_map(|side| vec![side; counts[side as usize]]) {
        let put = if rng.f32() < kings { Setup::put_king } else { Setup::put };
        put(&mut setup, side, squares.pop()?).ok()?;
    }
    Variant::BOX.set_up(&setup).ok().filter(|position| position.outcome().is_none())
}

/// The best lines, best first, with their values. There are none if the game is over.
fn best_lines(
    engine: &mut Engine,
    position: &Position,
    request: AnalysisRequest,
) -> Vec<(Line, i32)> {
    let valued = |line: Line| match line.score() {
        Score::Estimate(value) => (line, value),
        Score::Win(_) => (line, WON),
        _ => (line, -WON),
    };
    let lines = engine.analyse(&Game::new(*position), &request, &Stop::new(), |_| ());
    lines.into_iter().flatten().map(valued).collect()
}
