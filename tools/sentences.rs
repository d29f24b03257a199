//! Checks the English sentences of reviews against their lines. It reads the words that a player
//! reads, and shares no counting with the coach. See `docs/engine.md`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use fastrand::Rng;
use plansza::engine::{AnalysisRequest, Engine, Request, Score, Stop};
use plansza::game::{Game, Level};
use plansza::internal;
use plansza::record::write_fen;
use plansza::rules::{BySide, Move, Outcome, Position, Side, Variant};

/// Positions searched for a result that a line does not reach.
const PROOF_NODES: u64 = 1_000_000;
/// A gain that is stated without "probably" must survive so many quiet plies of any defence.
const MOST_QUIET_PLIES: usize = 5;
const GAME: i32 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = Variant::BOX)]
    rules: Variant,
    /// How many games levels 1 to 3 play against each other
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Positions searched for each move; without it, as many as in the program
    #[arg(long)]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    True,
    /// True of its line, and said with "probably".
    Hedged,
    /// It gives the evaluation's guess as a guess, which no line can show.
    Estimate,
    /// It names nothing that is lost.
    Vague,
    False,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(args.seed));
    let mut counts = BTreeMap::new();
    for _ in 0..args.games {
        let game = play(&mut engine, args.rules, &mut rng)?;
        let review = internal::review(&mut engine, &game, args.nodes).context("no review")?;
        for mistake in review.mistakes() {
            let mut before = game.clone();
            before.seek(mistake.ply);
            let played = [&[game.turns()[mistake.ply].as_move()], review.refutation(mistake)];
            let played = Line::new(&before, &played.concat())?;
            let better = Line::new(&before, review.better_line(mistake))?;
            let [reason, advice] = internal::sentences(&review, &game, mistake);
            let verdict = match check_advice(&advice, &better, &mut engine) {
                true => check_reason(&reason, &played, &better, &mut engine),
                false => Verdict::False,
            };
            *counts.entry(verdict).or_insert(0_usize) += 1;
            let fen = write_fen(before.position());
            println!("{verdict:?}\t{fen}\t{:?}\t{reason} {advice}", mistake.mark);
        }
    }
    let all: usize = counts.values().sum();
    for (verdict, count) in counts {
        eprintln!("{verdict:?}: {count} of {all}, {:.1}%", 100.0 * count as f64 / all as f64);
    }
    Ok(())
}

fn play(engine: &mut Engine, rules: Variant, rng: &mut Rng) -> Result<Game> {
    const MOST_PLIES: usize = 120;
    let requests = BySide::from_fn(|_| Request::new(Level::ALL[rng.usize(..3)]).seed(rng.u64(..)));
    let mut game = Game::new(rules.start());
    while game.turns().len() < MOST_PLIES
        && let Some(choice) = engine.choose(&game, &requests[game.position().turn()], &Stop::new())
    {
        game.play(choice.mv)?;
    }
    Ok(game)
}

fn check_reason(sentence: &str, played: &Line, better: &Line, engine: &mut Engine) -> Verdict {
    let clause = sentence.trim_end_matches('.').split_once(' ').map_or("", |(_, rest)| rest);
    let (is_hedged, clause) =
        clause.strip_prefix("probably ").map_or((false, clause), |it| (true, it));
    let (mover, opponent) = (played.mover(), played.mover().opponent());
    let starts = |start: &str| clause.starts_with(start);
    let numbers = numbers(clause);
    let is_true = if starts("leaves a worse") || starts("is the worst") {
        return Verdict::Vague;
    } else if clause.contains("looks about") {
        return Verdict::Estimate;
    } else if starts("loses a piece for not") {
        played.moves[0].huffed().is_some()
    } else if starts("loses the game") || starts("gets the fox blocked") {
        played.is_won_by(opponent, 1, engine)
    } else if starts("loses in") || starts("lets the geese block") {
        played.is_won_by(opponent, numbers[0], engine)
    } else if starts("turns a draw") {
        better.is_drawn(engine) && played.is_won_by(opponent, numbers[0], engine)
    } else if let Some(rest) = clause.strip_prefix("loses ") {
        played.wins(opponent, rest.split(" to ").next().unwrap_or(rest), is_hedged)
    } else if let Some(what) = clause.strip_prefix("misses a chance to win ") {
        better.wins(mover, what, is_hedged)
    } else if starts("turns a win") || starts("lets a win slip") {
        better.is_won_by(mover, usize::MAX, engine) && played.is_drawn(engine)
    } else if starts("lets the lead slip") {
        played.is_drawn(engine)
    } else if starts("misses a forced win") {
        better.is_won_by(mover, usize::MAX, engine)
    } else if starts("opens the opponent's way") {
        played.crowns(opponent)
    } else if starts("passes up a way") {
        better.crowns(mover)
    } else if starts("lets the fox escape") {
        played.score_after(1, engine).is_some_and(|it| matches!(it, Score::Never | Score::Win(_)))
            || played.score_after(played.moves.len(), engine) == Some(Score::Never)
    } else if starts("puts the block off") {
        better.is_won_by(mover, numbers[1], engine) && played.is_won_by(mover, numbers[0], engine)
    } else {
        false
    };
    match (is_true && played.has_moves_in(sentence), is_hedged) {
        (false, _) => Verdict::False,
        (true, true) => Verdict::Hedged,
        (true, false) => Verdict::True,
    }
}

fn check_advice(sentence: &str, better: &Line, engine: &mut Engine) -> bool {
    let gain = sentence.trim_end_matches('.').split_once(": ").map_or("", |(_, gain)| gain);
    let (mover, [start, next]) = (better.mover(), [0, 1].map(|ply| better.at(ply)));
    let is_safe = !next.legal_moves().iter().any(|mv| mv.is_capture());
    let is_true = match gain.split_once(' ').unwrap_or((gain, "")) {
        ("", _) => true,
        ("wins", "the game") | ("blocks", "the fox") => better.is_won_by(mover, 1, engine),
        ("wins" | "blocks", rest) if rest.ends_with("moves") => {
            better.is_won_by(mover, numbers(rest)[0], engine)
        }
        ("wins", what) => {
            better.wins(mover, what, false)
                && !matches!(better.score_after(1, engine), Some(Score::Win(_)))
        }
        ("takes", what) => pieces(what) == [better.moves[0].captured().len(), 0],
        ("crowns", _) => next.kings().contains(better.moves[0].to()),
        ("meets", _) => is_safe && has_capture(&start, mover.opponent()),
        ("threatens", _) => is_safe && has_capture(&next, mover),
        ("holds", "the draw") => better.is_drawn(engine),
        ("holds", "out longest") => better.is_won_by(mover.opponent(), usize::MAX, engine),
        ("thins", _) => better.moves.iter().take(2).any(|mv| mv.is_capture()),
        ("gets", _) => better.lost(mover) != [0, 0],
        _ => false,
    };
    is_true && better.has_moves_in(sentence)
}

/// Moves that have been replayed from a position of the game.
struct Line {
    game: Game,
    first: usize,
    moves: Vec<Move>,
}

impl Line {
    fn new(before: &Game, moves: &[Move]) -> Result<Self> {
        let mut game = before.clone();
        for &mv in moves {
            // A line that follows the tables may run into a draw by repetition.
            if game.outcome().is_none() {
                game.play(mv)?;
            }
        }
        let first = before.turns().len();
        Ok(Self { moves: moves[..game.turns().len() - first].to_vec(), game, first })
    }

    fn game_after(&self, plies: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(self.first + plies);
        game
    }

    fn at(&self, plies: usize) -> Position {
        *self.game_after(plies).position()
    }

    fn mover(&self) -> Side {
        self.at(0).turn()
    }

    /// Whether each move that the sentence names is in the line, with its whole route.
    fn has_moves_in(&self, sentence: &str) -> bool {
        let mut routes =
            self.moves.iter().enumerate().map(|(ply, &mv)| self.at(ply).route(mv).to_string());
        let is_move =
            |word: &&str| word.as_bytes().get(1).is_some_and(u8::is_ascii_digit) && word.len() > 4;
        sentence.split([' ', ',', '.', ':']).filter(is_move).all(|word| routes.any(|it| it == word))
    }

    /// The men and the kings that `side` loses. A man that is crowned on the way is still a man.
    fn lost(&self, side: Side) -> [usize; 2] {
        let start = self.at(0);
        let mut kings: Vec<_> = (start.pieces(side) & start.kings()).into_iter().collect();
        let had = kings.len();
        for mv in &self.moves {
            kings.iter_mut().filter(|at| **at == mv.from()).for_each(|at| *at = mv.to());
            kings.retain(|&at| !mv.captured().contains(at) && mv.huffed() != Some(at));
        }
        let all = start.pieces(side).len() - self.game.position().pieces(side).len();
        [all - (had - kings.len()), had - kings.len()]
    }

    /// Whether the line gives `side` just `what`, such as "two men for one". A hedged
    /// sentence leaves even trades out. Otherwise no defence may keep `side` from gaining.
    fn wins(&self, side: Side, what: &str, is_hedged: bool) -> bool {
        let (taken, given) = what.split_once(" for ").unwrap_or((what, ""));
        let quiet = self.moves[1..].iter().filter(|mv| !mv.is_capture()).count();
        let is_forced = || {
            let gain =
                gain_by(&self.at(0), self.moves[0], quiet.min(MOST_QUIET_PLIES), -GAME, GAME);
            if side == self.mover() { gain > 0 } else { gain < 0 }
        };
        let mut lost = [self.lost(side.opponent()), self.lost(side)];
        for kind in (0..2).filter(|_| is_hedged) {
            let traded = lost[0][kind].min(lost[1][kind]);
            lost.iter_mut().for_each(|pieces| pieces[kind] -= traded);
        }
        lost == [pieces(taken), pieces(given)] && (is_hedged || is_forced())
    }

    fn crowns(&self, side: Side) -> bool {
        let kings = |at: &Position| (at.pieces(side) & at.kings()).len();
        kings(self.game.position()) > kings(&self.at(0))
    }

    /// By the line if it reaches the end, and otherwise by a new search from where it stops.
    fn is_won_by(&self, side: Side, moves: usize, engine: &mut Engine) -> bool {
        let plies = self.moves.len();
        let made = if side == self.mover() { plies.div_ceil(2) } else { plies / 2 };
        let is_to_move = self.game.position().turn() == side;
        let left = match (self.game.outcome(), self.score_after(plies, engine)) {
            (Some(Outcome::Win(winner, _)), _) if winner == side => 0,
            (None, Some(Score::Win(left))) if is_to_move => left as usize,
            (None, Some(Score::Loss(left))) if !is_to_move => left as usize,
            _ => return false,
        };
        made + left <= moves
    }

    fn is_drawn(&self, engine: &mut Engine) -> bool {
        matches!(self.game.outcome(), Some(Outcome::Draw(_)))
            || self.score_after(self.moves.len(), engine) == Some(Score::Estimate(0))
    }

    fn score_after(&self, plies: usize, engine: &mut Engine) -> Option<Score> {
        let nodes = if plies == self.moves.len() { PROOF_NODES } else { PROOF_NODES / 20 };
        let request = AnalysisRequest::best(1).nodes(nodes);
        let lines = engine.analyse(&self.game_after(plies), &request, &Stop::new(), |_| ())?;
        Some(lines.first()?.score())
    }
}

/// What `mv` wins against every defence of so many `quiet` plies, a man as 2: plain alpha-beta.
fn gain_by(position: &Position, mv: Move, quiet: usize, alpha: i32, beta: i32) -> i32 {
    let Some(next) = position.play(mv) else { return 0 };
    match next.outcome() {
        Some(Outcome::Win(side, _)) => return if side == position.turn() { GAME } else { -GAME },
        Some(Outcome::Draw(_)) | None => {}
    }
    let king = if position.variant().kings_fly() { 4 } else { 1 };
    let kings = (mv.captured() & position.kings()).len() as i32;
    let gain = 2 * mv.captured().len() as i32 + king * kings - 2 * i32::from(mv.huffed().is_some());
    let (mut floor, ceiling) = (gain - beta, gain - alpha);
    let replies = next.legal_moves();
    let may_stop = quiet == 0 && !replies.iter().all(|reply| reply.is_capture());
    let mut best = if may_stop { 0 } else { -GAME };
    for reply in replies.into_iter().filter(|reply| quiet > 0 || reply.is_capture()) {
        floor = floor.max(best);
        if floor < ceiling {
            let quiet = quiet - usize::from(!reply.is_capture());
            best = best.max(gain_by(&next, reply, quiet, floor, ceiling));
        }
    }
    gain - best
}

fn has_capture(position: &Position, side: Side) -> bool {
    let turn = if side == Side::White { "W" } else { "B" };
    let position = position.variant().read_fen(&format!("{turn}{}", &write_fen(position)[1..]));
    position.is_ok_and(|it| it.legal_moves().iter().any(|mv| mv.is_capture()))
}

/// The men and the kings in "a king and two men". Geese count as men, and so does a bare number.
fn pieces(text: &str) -> [usize; 2] {
    let mut counts = [0, 0];
    for part in text.split(" and ").filter(|part| !part.is_empty()) {
        let word = part.split(' ').next().unwrap_or(part);
        let spelled = ["one", "two", "three", "four", "five"].iter().position(|&it| it == word);
        let number = spelled.map_or_else(|| word.parse().unwrap_or(1), |index| index + 1);
        counts[usize::from(part.contains("king"))] += number;
    }
    counts
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(' ').filter_map(|word| word.parse().ok()).collect()
}
