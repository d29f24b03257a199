//! Games of the engine against itself, turned into samples.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use plansza::engine::{Engine, Request, Score, Stop};
use plansza::game::Level;
use plansza::rules::{GameResult, Position, Side, Variant};

use super::opening;
use super::sample::{SCALE, Sample};

/// The search meets many positions that good play never reaches, so some moves are random.
const RANDOM_MOVE_CHANCE: f32 = 0.03;
/// A game that has been level for so many plies, with kings on both sides, teaches no more.
const DEAD_DRAW_PLIES: usize = 8;
/// A game that has been as good as won for so many plies is usually left there.
const DECIDED_PLIES: usize = 4;
/// The others are played out, since levels without the tables must learn to finish too.
const PLAY_OUT_CHANCE: f32 = 0.15;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file of samples
    file: PathBuf,
    #[arg(long, default_value_t = Variant::CLASSIC)]
    rules: Variant,
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// Positions searched for each move
    #[arg(long, default_value_t = 1024)]
    nodes: u64,
    /// How much of a label comes from the rest of the game, and not from its own search
    #[arg(long, default_value_t = 0.7)]
    lambda: f32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(&args.file)?;
    let request = Request::new(Level::Master).nodes(args.nodes);
    let (mut engine, mut rng) = (Engine::new(), Rng::new());
    for _ in 0..args.games {
        let samples = label(&play(args.rules, &mut engine, &request, &mut rng)?, args.lambda);
        file.write_all(&samples.into_iter().flat_map(Sample::to_bytes).collect::<Vec<_>>())?;
    }
    Ok(())
}

struct Ply {
    position: Position,
    /// The result that the search expects for the mover, or `None` after a forced move.
    expected: Option<f32>,
    /// Whether the game went on as the search advised, so that the sequel says something of it.
    was_followed: bool,
}

fn play(
    variant: Variant,
    engine: &mut Engine,
    request: &Request,
    rng: &mut Rng,
) -> Result<Vec<Ply>> {
    let mut game = opening::draw(variant, rng)?;
    let is_played_out = rng.f32() < PLAY_OUT_CHANCE;
    let (mut plies, mut level_for, mut decided_for) = (Vec::new(), 0, 0);
    while game.outcome().is_none() {
        let position = *game.position();
        let moves = position.legal_moves();
        let random = moves[rng.usize(..moves.len())];
        if moves.len() == 1 {
            plies.push(Ply { position, expected: None, was_followed: true });
            game.play(random)?;
            continue;
        }

        let choice = engine.choose(&game, request, &Stop::new()).context("no move")?;
        let expected = match choice.score {
            Score::Estimate(advantage) => (advantage as f32 / SCALE).tanh(),
            Score::Win(_) => 1.0,
            _ => -1.0,
        };
        let mv = if rng.f32() < RANDOM_MOVE_CHANCE { random } else { choice.mv };
        let crowned = Side::BOTH.map(|side| position.pieces(side).intersects(position.kings()));
        level_for = if expected.abs() < 0.1 && crowned == [true; 2] { level_for + 1 } else { 0 };
        decided_for = if expected.abs() > 0.99 { decided_for + 1 } else { 0 };
        let is_last = level_for >= DEAD_DRAW_PLIES
            || decided_for >= DECIDED_PLIES && !is_played_out
            || matches!(choice.score, Score::Loss(..=2));
        plies.push(Ply {
            position,
            expected: Some(expected),
            was_followed: mv == choice.mv && !is_last,
        });
        if is_last {
            return Ok(plies);
        }
        game.play(mv)?;
    }
    let position = *game.position();
    let expected = match game.result() {
        GameResult::Win(winner) if winner == position.turn() => 1.0,
        GameResult::Win(_) => -1.0,
        GameResult::Draw | GameResult::Unfinished => 0.0,
    };
    plies.push(Ply { position, expected: Some(expected), was_followed: false });
    Ok(plies)
}

/// Blends each search with those after it, as in TD(λ). Only calm positions are ever evaluated,
/// so only those become samples.
fn label(plies: &[Ply], lambda: f32) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next: Option<f32> = None;
    for ply in plies.iter().rev() {
        let sequel = next.filter(|_| ply.was_followed).map(|result| -result);
        next = match (ply.expected, sequel) {
            (Some(expected), Some(sequel)) => Some(expected + lambda * (sequel - expected)),
            (expected, sequel) => expected.or(sequel),
        };
        let is_calm = ply.position.legal_moves().first().is_some_and(|mv| !mv.is_capture());
        samples.extend(next.filter(|_| is_calm).map(|result| Sample::new(&ply.position, result)));
    }
    samples
}
