//! Simulated people and the computer's levels, and a game between any two of them.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use fastrand::Rng;
use plansza::engine::{Engine, Request, Stop};
use plansza::game::{Game, Level};
use plansza::rules::{BySide, GameResult, Move, Outcome, Position, Side, WinReason};

/// Level 5 searches so many positions, a thirtieth of its usual second. The others need fewer.
const NODES: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Player {
    /// Takes what is offered, avoids hanging a piece, and otherwise moves at random.
    Beginner,
    /// Geese that block if one move does it, and else go forward without offering a jump, which
    /// keeps them together.
    SimpleGeese,
    Computer(Level),
}

impl Player {
    fn choose(self, game: &Game, engine: &mut Engine, rng: &mut Rng) -> Option<Move> {
        let position = game.position();
        let mut moves = position.legal_moves();
        rng.shuffle(&mut moves);
        let moves = moves.into_iter().filter_map(|mv| Some((mv, position.play(mv)?)));
        let best = match self {
            Self::Beginner => {
                moves.min_by_key(|(mv, next)| (Reverse(mv.captured().len()), most_captured(next)))
            }
            Self::SimpleGeese => moves.min_by_key(|(mv, next)| {
                let advance = mv.to().rank().cmp(&mv.from().rank());
                (next.outcome().is_none(), most_captured(next), Reverse(advance))
            }),
            Self::Computer(level) => {
                let request = Request::new(level).nodes(NODES).seed(rng.u64(..));
                return engine.choose(game, &request, &Stop::new()).map(|choice| choice.mv);
            }
        };
        best.map(|(mv, _)| mv)
    }
}

/// The most pieces that the player to move can take.
fn most_captured(position: &Position) -> usize {
    position.legal_moves().iter().map(|mv| mv.captured().len()).max().unwrap_or(0)
}

/// Plays a game to its end. The fox claims its win as soon as it may, as the computer does.
pub(super) fn play(start: Position, players: BySide<Player>, rng: &mut Rng) -> Result<Game> {
    let (mut game, mut engine) = (Game::new(start), Engine::new());
    while game.outcome().is_none() {
        if Engine::fox_may_claim(game.position(), &Stop::new()) == Some(true) {
            game.declare(Outcome::Win(Side::FOX, WinReason::Claim))?;
        } else {
            let mv = players[game.position().turn()].choose(&game, &mut engine, rng);
            game.play(mv.context("no move in a game that goes on")?)?;
        }
    }
    Ok(game)
}

/// Wins, draws and losses of one player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    fn add(&mut self, result: GameResult, side: Side) {
        match result {
            GameResult::Win(winner) if winner == side => self.wins += 1,
            GameResult::Win(_) => self.losses += 1,
            GameResult::Draw | GameResult::Unfinished => self.draws += 1,
        }
    }

    /// Plays one game in which the first of `players` has `side`.
    pub(super) fn play(
        &mut self,
        start: Position,
        [white, black]: [Player; 2],
        side: Side,
        rng: &mut Rng,
    ) -> Result<GameResult> {
        let players = BySide { white, black };
        let result =
            play(start, if side == Side::White { players } else { players.swapped() }, rng)?
                .result();
        self.add(result, side);
        Ok(result)
    }

    /// From 0 to 1, with a draw as a half.
    pub(super) fn score(self) -> f64 {
        let games = self.wins + self.draws + self.losses;
        f64::from(2 * self.wins + self.draws) / f64::from(2 * games.max(1))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} ={} -{}\t{:.0}%", self.wins, self.draws, self.losses, 100.0 * self.score())
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Beginner => f.write_str("beginner"),
            Self::SimpleGeese => f.write_str("geese"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut all =
            Level::ALL.map(Self::Computer).into_iter().chain([Self::Beginner, Self::SimpleGeese]);
        all.find(|player| player.to_string() == text)
            .ok_or_else(|| anyhow!("a player is a level from 1 to 5, beginner or geese"))
    }
}
