//! How well reviews tell blunders from good moves. See `docs/engine.md`.

use anyhow::{Context, Result};
use fastrand::Rng;
use plansza::engine::{AnalysisRequest, Engine, Line, Request, Score, Stop};
use plansza::game::{Game, Level};
use plansza::record::{write_fen, write_move};
use plansza::rules::{Move, Variant};

/// A side that is this far behind, in hundredths of a man, has lost.
const LOST: i32 = -150;
/// The moves that follow a planted one, so that it is not the last of its game.
const PLIES_AFTER_PLANT: usize = 2;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = Variant::CLASSIC)]
    rules: Variant,
    /// How many games level 5 plays against itself
    #[arg(long, default_value_t = 10)]
    games: usize,
    /// How many blunders of each kind are planted
    #[arg(long, default_value_t = 100)]
    blunders: usize,
    /// Positions searched for a move of level 5, and to confirm a blunder
    #[arg(long, default_value_t = 300_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Plant {
    /// In a game that was not lost, a move that a search finds a man worse than the best.
    Blunder,
    /// In a lost game, a move that has a piece taken at once and not won back within six plies,
    /// where another move loses nothing in that time.
    GiftWhenLost,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut trial = Trial { args, engine: Engine::new(), rng: Rng::with_seed(args.seed) };
    for plant in [Plant::Blunder, Plant::GiftWhenLost] {
        let mut marked = 0;
        for _ in 0..args.blunders {
            marked += usize::from(trial.is_plant_marked(plant)?);
        }
        report(&format!("{plant:?}"), marked, args.blunders);
    }
    let (mut marked, mut moves) = (0, 0);
    for _ in 0..args.games {
        let (game_marked, game_moves) = trial.own_moves()?;
        (marked, moves) = (marked + game_marked, moves + game_moves);
    }
    report("Level 5's moves, forced ones aside", marked, moves);
    Ok(())
}

fn report(name: &str, marked: usize, all: usize) {
    let percent = 100.0 * marked as f64 / all.max(1) as f64;
    println!("{name}: {marked} of {all} marked, {percent:.1}%");
}

struct Trial<'a> {
    args: &'a Args,
    engine: Engine,
    rng: Rng,
}

impl Trial<'_> {
    /// How many of level 5's moves are marked in a game against itself, and how many it chose.
    fn own_moves(&mut self) -> Result<(usize, usize)> {
        const OPENING_PLIES: usize = 4;
        let mut game = Game::new(self.args.rules.start());
        self.play(&mut game, Level::Casual, OPENING_PLIES)?;
        self.play(&mut game, Level::Master, usize::MAX)?;
        let marked = self.marked_plies(&game)?.into_iter().filter(|&ply| ply >= OPENING_PLIES);
        let before = game.turns().iter().rev().skip(1).rev().skip(OPENING_PLIES - 1);
        Ok((marked.count(), before.filter(|turn| turn.position().legal_moves().len() > 1).count()))
    }

    fn is_plant_marked(&mut self, plant: Plant) -> Result<bool> {
        loop {
            let mut game = Game::new(self.args.rules.start());
            let plies = self.rng.usize(4..60);
            self.play(&mut game, Level::Casual, plies)?;
            let Some(mv) = self.pick(plant, &game) else { continue };
            let position = *game.position();
            let mut game = Game::new(position);
            game.play(mv)?;
            self.play(&mut game, Level::Club, PLIES_AFTER_PLANT)?;
            let is_marked = self.marked_plies(&game)?.contains(&0);
            if !is_marked {
                println!("missed: {} {}", write_fen(&position), write_move(mv, &position));
            }
            return Ok(is_marked);
        }
    }

    fn pick(&mut self, plant: Plant, game: &Game) -> Option<Move> {
        let quick =
            self.scores(game, AnalysisRequest::best(usize::MAX).nodes(self.args.nodes / 30))?;
        let best = quick.first()?.1;
        match plant {
            Plant::Blunder => {
                let is_blunder =
                    |best: i32, score: i32| best > LOST && score < -LOST && score <= best - 100;
                let suspects: Vec<_> = quick.iter().filter(|it| is_blunder(best, it.1)).collect();
                let mv = self.rng.choice(suspects)?.0.moves()[0];
                let deep =
                    self.scores(game, AnalysisRequest::best(usize::MAX).nodes(self.args.nodes))?;
                let score = deep.iter().find(|(line, _)| line.moves()[0] == mv)?.1;
                is_blunder(deep[0].1, score).then_some(mv)
            }
            Plant::GiftWhenLost if best > LOST => None,
            Plant::GiftWhenLost => {
                let counting = plansza::internal::count_every_move();
                let (lines, position) = (self.scores(game, counting.depth(6))?, game.position());
                let pieces = |side| position.pieces(side).len() as i32;
                let lead = 100 * (pieces(position.turn()) - pieces(position.turn().opponent()));
                let is_gift = |(line, score): &&(Line, i32)| {
                    matches!(line.moves(), [mv, reply, ..] if !mv.is_capture() && reply.is_capture())
                        && lines[0].1 >= lead
                        && *score <= lead - 100
                };
                let gifts: Vec<_> = lines.iter().filter(is_gift).collect();
                Some(self.rng.choice(gifts)?.0.moves()[0])
            }
        }
    }

    fn scores(&mut self, game: &Game, request: AnalysisRequest) -> Option<Vec<(Line, i32)>> {
        const FORCED_END: i32 = 10_000;
        let scored = |line: Line| match line.score() {
            Score::Estimate(score) => (line, score),
            Score::Win(_) => (line, FORCED_END),
            _ => (line, -FORCED_END),
        };
        let lines = self.engine.analyse(game, &request, &Stop::new(), |_| ())?;
        Some(lines.into_iter().map(scored).collect())
    }

    /// Adds so many plies, unless the game ends first.
    fn play(&mut self, game: &mut Game, level: Level, plies: usize) -> Result<()> {
        let request = Request::new(level).nodes(self.args.nodes).seed(self.rng.u64(..));
        for _ in 0..plies {
            let Some(choice) = self.engine.choose(game, &request, &Stop::new()) else { break };
            game.play(choice.mv)?;
        }
        Ok(())
    }

    fn marked_plies(&mut self, game: &Game) -> Result<Vec<usize>> {
        let review = self.engine.review(game, &Stop::new(), |_, _| ()).context("no review")?;
        Ok(review.mistakes().iter().map(|mistake| mistake.ply).collect())
    }
}
