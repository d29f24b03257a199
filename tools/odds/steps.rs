//! What each step of the odds costs, and the search for an order of pieces with even steps.
//!
//! No one pair of players can measure all steps, since its score soon reaches 0. So a step is the
//! mean change in rating over several pairs, each weighted by how precisely it shows the change.

use anyhow::{Context, Result};
use fastrand::Rng;
use plansza::internal::start_with_odds;
use plansza::rules::{Position, Setup, Side, Square, Variant};

use super::by_game::Method;
use super::players::Tally;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = Variant::BOX)]
    rules: Variant,
    /// How many games each pair plays from each position
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// Try every piece at each step, and take the one that costs nearest to so many Elo points
    #[arg(long, value_name = "ELO")]
    search: Option<f64>,
}

/// The giver's score in each pair.
type Scores = Vec<f64>;

pub(super) fn run(args: &Args) -> Result<()> {
    match args.search {
        Some(target) => search(target, args),
        None => measure(args),
    }
}

fn measure(args: &Args) -> Result<()> {
    println!("odds\tElo of the step\tscore in each pair");
    let mut last: Option<Scores> = None;
    for pieces in Method::of(args.rules).odds {
        let scores = scores(|side| start_with_odds(args.rules, side, pieces), args)?;
        let step = last.map(|last| format!("{:.0}", cost(&last, &scores))).unwrap_or_default();
        let shown: Vec<_> = scores.iter().map(|score| format!("{:.0}%", 100.0 * score)).collect();
        println!("{pieces}\t{step}\t{}", shown.join(" "));
        last = Some(scores);
    }
    Ok(())
}

fn search(target: f64, args: &Args) -> Result<()> {
    let Method { sides: [giver, _], odds, .. } = Method::of(args.rules);
    let mut removed = Vec::new();
    let mut last = scores(|_| Some(args.rules.start()), args)?;
    for _ in 0..*odds.end() {
        let mut trials = Vec::new();
        for square in
            args.rules.start().pieces(giver).into_iter().filter(|it| !removed.contains(it))
        {
            let gone = [&removed[..], &[square]].concat();
            let scores = scores(|side| without(&gone, side, args.rules), args)?;
            trials.push((square, cost(&last, &scores), scores));
        }
        let shown: Vec<_> = trials.iter().map(|(at, cost, _)| format!("{at} {cost:.0}")).collect();
        let nearest = trials.into_iter().min_by_key(|(_, cost, _)| (cost - target).abs() as u32);
        let (square, _, scores) = nearest.context("no piece is left")?;
        println!("{square}\t{}", shown.join(", "));
        removed.push(square);
        last = scores;
    }
    Ok(())
}

/// The start without some pieces of `giver`. Men are named as White's.
fn without(squares: &[Square], giver: Side, variant: Variant) -> Option<Position> {
    let is_rotated = giver != Method::of(variant).sides[0];
    let mut setup = Setup::new(variant.opener());
    for side in Side::BOTH {
        for square in variant.start().pieces(side) {
            let rotated = Square::new(7 - square.file(), 7 - square.rank())?;
            if !squares.contains(if is_rotated { &rotated } else { &square }) {
                setup.put(side, square).ok()?;
            }
        }
    }
    variant.set_up(&setup).ok()
}

fn scores(start: impl Fn(Side) -> Option<Position>, args: &Args) -> Result<Scores> {
    let Method { pairs, sides, .. } = Method::of(args.rules);
    let score = |players| {
        let (mut tally, mut rng) = (Tally::default(), Rng::with_seed(1));
        for side in sides.into_iter().cycle().take(args.games) {
            tally.play(start(side).context("no such position")?, players, side, &mut rng)?;
        }
        Ok(tally.score())
    };
    pairs.iter().copied().map(score).collect()
}

/// How many Elo points the giver loses from one position to the next.
fn cost(before: &Scores, after: &Scores) -> f64 {
    let (mut sum, mut weights) = (0.0, 0.0);
    for (before, after) in before.iter().zip(after) {
        let [before, after] = [before, after].map(|score| score.clamp(0.001, 0.999));
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        let variance = |score: f64| 1.0 / (score * (1.0 - score));
        let weight = 1.0 / (variance(before) + variance(after));
        sum += weight * (elo(before) - elo(after));
        weights += weight;
    }
    sum / weights
}
