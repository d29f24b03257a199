//! One side of a match.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use plansza::engine::{Engine, Request, Stop};
use plansza::game::Game;
use plansza::record::read_move;
use plansza::rules::Move;

pub(super) struct Player {
    chooser: Chooser,
    /// How long each move took in which there was a choice.
    times: Vec<Duration>,
}

enum Chooser {
    Level { engine: Box<Engine>, request: Request },
    Program { process: Child, answers: BufReader<ChildStdout> },
}

impl Player {
    /// From a level's number, or else a command line.
    pub(super) fn new(name: &str, limited: impl Fn(Request) -> Request) -> Result<Self> {
        Ok(Self { chooser: Chooser::new(name, limited)?, times: Vec::new() })
    }

    /// A move, and the mover's score in hundredths of a man if it gives one.
    pub(super) fn choose(&mut self, game: &Game, seed: Option<u64>) -> Result<(Move, Option<i32>)> {
        const FORCED_END: i32 = 10_000;
        let started = Instant::now();
        let (mv, score) = self.chooser.choose(game, seed)?;
        if game.position().legal_moves().len() == 1 {
            return Ok((mv, None));
        }
        self.times.push(started.elapsed());
        let score = score.trim_start_matches('#').parse().ok().map(|number: i32| {
            if score.starts_with('#') { number.signum() * FORCED_END } else { number }
        });
        Ok((mv, score))
    }

    pub(super) fn mean_time(&self) -> Duration {
        self.times.iter().sum::<Duration>().div_f64(self.times.len().max(1) as f64)
    }
}

impl Chooser {
    fn new(name: &str, limited: impl Fn(Request) -> Request) -> Result<Self> {
        if let Ok(level) = name.parse() {
            return Ok(Self::Level {
                engine: Box::default(),
                request: limited(Request::new(level)),
            });
        }
        let mut words = name.split_whitespace();
        let mut process = Command::new(words.next().context("an empty command")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {name}"))?;
        let answers = BufReader::new(process.stdout.take().context("no output")?);
        Ok(Self::Program { process, answers })
    }

    /// A move, and its score as `plansza best` prints it.
    fn choose(&mut self, game: &Game, seed: Option<u64>) -> Result<(Move, String)> {
        match self {
            Self::Level { engine, request } => {
                let request = seed.map_or(*request, |seed| request.seed(seed));
                let choice = engine.choose(game, &request, &Stop::new()).context("no move")?;
                Ok((choice.mv, choice.score.to_string()))
            }
            Self::Program { process, answers } => {
                let question = super::transcript(game) + "\n";
                process.stdin.as_mut().context("no input")?.write_all(question.as_bytes())?;
                let mut answer = String::new();
                answers.read_line(&mut answer)?;
                let mut fields = answer.split_whitespace();
                let text = fields.next().context("no answer")?;
                let mv = read_move(text, game.position());
                let score = fields.next().unwrap_or_default().into();
                Ok((mv.with_context(|| format!("cannot play {text}"))?, score))
            }
        }
    }
}

impl Drop for Chooser {
    fn drop(&mut self) {
        if let Self::Program { process, .. } = self {
            // Waiting closes its input, which is its signal to end.
            let _ = process.wait();
        }
    }
}
