//! Games of the engine against itself, turned into samples.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use plansza::engine::{Choice, Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{GameResult, Move, Position, Side, Variant};

use super::sample::Sample;
use super::{opening, result};

/// The search meets many positions that good play never reaches, so some moves are random.
const RANDOM_MOVE_CHANCE: f32 = 0.02;
/// A game that has been level for so many plies, with kings on both sides, teaches no more.
const DEAD_DRAW_PLIES: usize = 8;
/// A game that has been as good as won for so many plies is usually left there.
const DECIDED_PLIES: usize = 6;
/// The others are played out, to learn how soon they end.
const PLAY_OUT_CHANCE: f32 = 0.3;
/// How much of a label comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.7;
/// The same before a step of a king, since its manoeuvres are longer than a search sees.
const LAMBDA_FOR_KINGS: f32 = 0.85;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file of samples
    file: PathBuf,
    #[arg(long, default_value_t = Variant::CLASSIC)]
    rules: Variant,
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// Positions searched for each move
    #[arg(long, default_value_t = 2048)]
    nodes: u64,
    /// Hurry through the first stage of each game, and sample only the second
    #[arg(long)]
    endings: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(&args.file)?;
    let request = Request::new(Level::Master).nodes(args.nodes);
    let (mut engine, mut rng) = (Engine::new(), Rng::new());
    for _ in 0..args.games {
        let mut game = opening::draw(args.rules, &mut rng)?;
        if args.endings {
            opening::hurry_to_ending(&mut game)?;
        }
        let samples = label(&play(game, &mut engine, &request, &mut rng)?);
        file.write_all(&samples.into_iter().flat_map(Sample::to_bytes).collect::<Vec<_>>())?;
    }
    Ok(())
}

struct Ply {
    position: Position,
    /// The result to be expected for the mover.
    expected: f32,
    /// How much of the label comes from the sequel instead.
    lambda: f32,
}

fn choose(game: &Game, engine: &mut Engine, request: &Request) -> Result<(Move, Ply)> {
    let position = *game.position();
    if let [only] = position.legal_moves()[..] {
        // A forced move needs no search: it is worth what follows.
        return Ok((only, Ply { position, expected: 0.0, lambda: 1.0 }));
    }
    let Choice { mv, score, depth, .. } =
        engine.choose(game, request, &Stop::new()).context("no move")?;
    let lambda = if position.kings().contains(mv.from()) { LAMBDA_FOR_KINGS } else { LAMBDA };
    Ok((mv, Ply { position, expected: result::of_score(score, depth), lambda }))
}

fn play(mut game: Game, engine: &mut Engine, request: &Request, rng: &mut Rng) -> Result<Vec<Ply>> {
    let is_played_out = rng.f32() < PLAY_OUT_CHANCE;
    let (mut plies, mut level_for, mut decided_for) = (Vec::new(), 0, 0);
    while game.outcome().is_none() {
        let (best, ply) = choose(&game, engine, request)?;
        let (position, lead) = (ply.position, ply.expected.abs());
        let mut mv = best;
        if position.legal_moves().len() > 1 {
            let crowned = Side::BOTH.map(|side| position.pieces(side).intersects(position.kings()));
            level_for = if lead < 0.1 && crowned == [true; 2] { level_for + 1 } else { 0 };
            decided_for = if lead > 1.0 { decided_for + 1 } else { 0 };
            if level_for >= DEAD_DRAW_PLIES || decided_for >= DECIDED_PLIES && !is_played_out {
                plies.push(Ply { lambda: 0.0, ..ply });
                return Ok(plies);
            }
            if rng.f32() < RANDOM_MOVE_CHANCE {
                mv = rng.choice(position.legal_moves()).unwrap_or(best);
            }
        }
        plies.push(Ply { lambda: if mv == best { ply.lambda } else { 0.0 }, ..ply });
        game.play(mv)?;
    }
    let position = *game.position();
    let expected = match game.result() {
        GameResult::Win(winner) if winner == position.turn() => result::WON,
        GameResult::Win(_) => -result::WON,
        GameResult::Draw | GameResult::Unfinished => 0.0,
    };
    plies.push(Ply { position, expected, lambda: 0.0 });
    Ok(plies)
}

/// Blends each search with those after it, as in TD(λ). Only calm positions are ever evaluated,
/// so only those become samples.
fn label(plies: &[Ply]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut label = 0.0;
    for Ply { position, expected, lambda } in plies.iter().rev() {
        label = expected + lambda * (-result::delayed(label, 1) - expected);
        if position.legal_moves().first().is_some_and(|mv| !mv.is_capture()) {
            samples.push(Sample::new(position, label));
        }
    }
    samples
}
