//! One side of a match.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use plansza::engine::{Engine, Request, Stop};
use plansza::game::Game;
use plansza::record::read_move;
use plansza::rules::Move;

pub(crate) enum Player {
    Level { engine: Box<Engine>, request: Request },
    Program { process: Child, answers: BufReader<ChildStdout> },
}

impl Player {
    /// From a level's number, or else a command line.
    pub(crate) fn new(name: &str, limited: impl Fn(Request) -> Request) -> Result<Self> {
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

    pub(crate) fn choose(&mut self, game: &Game, seed: Option<u64>) -> Result<Move> {
        match self {
            Self::Level { engine, request } => {
                let request = seed.map_or(*request, |seed| request.seed(seed));
                Ok(engine.choose(game, &request, &Stop::new()).context("no move")?.mv)
            }
            Self::Program { process, answers } => {
                let question = super::transcript(game) + "\n";
                process.stdin.as_mut().context("no input")?.write_all(question.as_bytes())?;
                let mut answer = String::new();
                answers.read_line(&mut answer)?;
                let text = answer.split_whitespace().next().context("no answer")?;
                read_move(text, game.position()).with_context(|| format!("cannot play {text}"))
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Self::Program { process, .. } = self {
            // Waiting closes its input, which is its signal to end.
            let _ = process.wait();
        }
    }
}
