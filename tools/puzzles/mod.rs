//! Finds puzzles, and prints a file of `assets/puzzles` with those that it lacks added at its end.
//! No clock is read, so one engine and one seed always give the same puzzles.

mod collection;
mod grading;
mod lis;
mod warcaby;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::record::write_fen;
use plansza::rules::{Move, Position, Side, Square};

use collection::Collection;

#[derive(clap::Args)]
pub(crate) struct Args {
    game: GameName,
    /// The puzzles so far, which keep their numbers
    file: PathBuf,
    /// Give a series up after so many games
    #[arg(long, default_value_t = 500_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GameName {
    Warcaby,
    Lis,
}

#[derive(Clone)]
struct Puzzle {
    position: Position,
    /// The moves of both sides in turn. The solver makes the first and the last.
    solution: Vec<Move>,
    /// Its id in the game's file of themes.
    theme: String,
    /// The square that the first hint speaks of.
    focus: Square,
}

/// Puzzles that are found in one way.
struct Series<F> {
    themes: &'static [&'static str],
    /// How many there are to be for White or the fox, and for Black or the geese.
    wanted: [usize; 2],
    /// Whether they are the one-move puzzles that come before the first grade.
    is_pack: bool,
    /// The positions of a new game that are worth a look.
    positions: fn(&mut F, &mut Rng) -> Vec<Position>,
    /// The puzzle that a position makes, once it is proved.
    puzzle: fn(&mut F, &Position) -> Option<Puzzle>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut collection = Collection::read(&std::fs::read_to_string(&args.file)?)?;
    match args.game {
        GameName::Warcaby => {
            fill(&mut collection, warcaby::Finder::default(), warcaby::SERIES, args)
        }
        GameName::Lis => fill(&mut collection, lis::Finder::new(), lis::SERIES, args),
    }
}

fn fill<F>(
    collection: &mut Collection,
    mut finder: F,
    all: &[Series<F>],
    args: &Args,
) -> Result<()> {
    for series in all {
        let mut missing = Side::BOTH.map(|it| {
            series.wanted[it as usize].saturating_sub(collection.count(series.themes, it))
        });
        let (mut rng, mut games, first) = (Rng::with_seed(args.seed), 0, collection.len());
        while missing != [0, 0] {
            games += 1;
            ensure!(games <= args.games, "{:?} still lacks {missing:?}", series.themes);
            // The puzzles of one game are much alike, so it gives only one.
            let positions = (series.positions)(&mut finder, &mut rng);
            let open = positions.iter().filter(|it| missing[it.turn() as usize] > 0);
            let mut found = open.filter_map(|it| (series.puzzle)(&mut finder, it));
            if let Some(puzzle) = found.find(|it| collection.is_new(it)) {
                missing[puzzle.position.turn() as usize] -= 1;
                collection.add(puzzle);
            }
        }
        collection.sort_from(first);
        eprintln!("{:?}: {games} games", series.themes);
    }
    let packs = all.iter().filter(|series| series.is_pack).flat_map(|series| series.themes);
    print!("{}", collection.written(&packs.copied().collect::<Vec<_>>()));
    Ok(())
}

fn choose(engine: &mut Engine, game: &Game, level: Level, rng: &mut Rng) -> Option<Move> {
    let request = Request::new(level).seed(rng.u64(..));
    engine.choose(game, &request, &Stop::new()).map(|choice| choice.mv)
}

/// Each legal move, with the position that it leads to.
fn successors(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().filter_map(|mv| Some((mv, position.play(mv)?)))
}

/// The one move that passes `test`, which is given the position after it.
fn only_move(position: &Position, test: impl Fn(Move, &Position) -> bool) -> Option<Move> {
    let mut moves = successors(position).filter(|(mv, next)| test(*mv, next));
    moves.next().filter(|_| moves.next().is_none()).map(|(mv, _)| mv)
}

fn captures(position: &Position) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|mv| mv.is_capture()).collect()
}

/// The one capture that is longer than all others, where there are others.
fn longest_capture(position: &Position) -> Option<Move> {
    let all = captures(position);
    let most = all.iter().map(|mv| mv.captured().len()).max()?;
    let longest = only_move(position, |mv, _| mv.captured().len() == most)?;
    // Stopping part of the way is no other capture.
    all.iter().any(|mv| !(mv.captured() - longest.captured()).is_empty()).then_some(longest)
}

/// The same board with the other side to move.
fn passed(position: &Position) -> Option<Position> {
    let turn = if position.turn() == Side::White { "B" } else { "W" };
    position.variant().read_fen(&format!("{turn}{}", &write_fen(position)[1..])).ok()
}

/// The one move that leaves nothing to take, and the one piece that was attacked.
fn only_rescue(position: &Position) -> Option<(Move, Square)> {
    let [threat] = captures(&passed(position)?)[..] else { return None };
    let mv = only_move(position, |_, next| captures(next).is_empty())?;
    (threat.captured().len() == 1 && captures(position).is_empty()).then_some(())?;
    Some((mv, threat.captured().first()?))
}

fn end(position: &Position, line: &[Move]) -> Option<Position> {
    line.iter().try_fold(*position, |position, &mv| position.play(mv))
}

fn pieces(position: &Position) -> usize {
    (position.pieces(Side::White) | position.pieces(Side::Black)).len()
}

impl Puzzle {
    fn new(position: &Position, solution: &[Move], theme: &str, focus: Square) -> Self {
        Self { position: *position, solution: solution.to_vec(), theme: theme.into(), focus }
    }
}
