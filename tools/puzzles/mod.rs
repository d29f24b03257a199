//! Finds puzzles in the engine's own games, and prints them as the files in `assets/puzzles` have
//! them. No clock is read, so one engine and one seed always give the same puzzles.

mod collection;
mod lis;
mod warcaby;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use fastrand::Rng;
use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{Move, Position};

use collection::{Collection, GRADES};

#[derive(clap::Args)]
pub(crate) struct Args {
    game: GameName,
    /// Give up after so many games
    #[arg(long, default_value_t = 500_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Warcaby,
    Lis,
}

/// A position with a solution, which is a puzzle once it is proved.
struct Candidate {
    position: Position,
    /// The moves of both sides in turn. The solver makes the first and the last.
    solution: Vec<Move>,
    grade: usize,
}

/// What differs between the two games.
trait Finder {
    /// The positions of a new game that are worth a look.
    fn play(&mut self, rng: &mut Rng) -> Vec<Position>;

    /// A quick look, which most positions fail.
    fn candidate(&self, position: &Position) -> Option<Candidate>;

    /// Whether the first move wins, and no other does.
    fn proves(&mut self, candidate: &Candidate) -> bool;
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let collection = match args.game {
        GameName::Warcaby => collect(warcaby::Shots::default(), [34, 44, 38, 22, 14], args),
        GameName::Lis => collect(lis::Endings::solve(), [12; GRADES], args),
    };
    print!("{collection}");
    ensure!(collection.is_full(), "too few games: found {}", collection.counts());
    Ok(())
}

/// `each` says how many puzzles either side is to have in each grade.
fn collect(mut finder: impl Finder, each: [usize; GRADES], args: &Args) -> Collection {
    const GAMES_BETWEEN_REPORTS: u64 = 1000;
    let mut collection = Collection::new(each);
    let mut rng = Rng::with_seed(args.seed);
    for game in 1..=args.games {
        let positions = finder.play(&mut rng);
        let mut candidates: Vec<_> =
            positions.iter().filter_map(|it| finder.candidate(it)).collect();
        // The puzzles of one game are much alike, so it gives only its hardest.
        candidates.sort_by_key(|it| std::cmp::Reverse(it.grade));
        if let Some(puzzle) =
            candidates.into_iter().find(|it| collection.wants(it) && finder.proves(it))
        {
            collection.add(puzzle);
        }
        if game % GAMES_BETWEEN_REPORTS == 0 || collection.is_full() {
            eprintln!("{game} games: {}", collection.counts());
        }
        if collection.is_full() {
            break;
        }
    }
    collection
}

fn choose(engine: &mut Engine, game: &Game, level: Level, rng: &mut Rng) -> Option<Move> {
    let request = Request::new(level).seed(rng.u64(..));
    engine.choose(game, &request, &Stop::new()).map(|choice| choice.mv)
}

/// Each legal move, with the position that it leads to.
fn successors(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().filter_map(|mv| Some((mv, position.play(mv)?)))
}
