//! Several best lines of a position, for study and for proving puzzles.

use std::time::Duration;

use super::evaluator::Knowledge;
use super::score::Score;
use super::search::{Limits, Pv, Root};
use super::stop::Stop;
use super::{Engine, fox};
use crate::game::Game;
use crate::rules::{Move, Position};

/// How many lines [`Engine::analyse`] is to find, and how hard it looks.
///
/// Without a limit it goes on until it is stopped or has nothing left to find. Without a limit of
/// time its lines are the same on every machine, for which it may first wait for the exact tables.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct AnalysisRequest {
    limits: Limits,
    knowledge: Knowledge,
}

impl AnalysisRequest {
    /// The best line of each of the best `lines` moves, and at least of one.
    pub fn best(lines: usize) -> Self {
        let limits = Limits { lines: lines.max(1), ..Limits::NONE };
        Self { limits, knowledge: Knowledge::Tables }
    }

    /// A line for every legal move.
    pub fn every_move() -> Self {
        Self::best(usize::MAX)
    }

    /// Looks so many plies ahead, and at least one. Forced moves and the captures that follow the
    /// last ply are not counted.
    pub fn depth(self, plies: u8) -> Self {
        let depth = i32::from(plies).clamp(1, Limits::NONE.depth);
        Self { limits: Limits { depth, ..self.limits }, ..self }
    }

    /// Looks at about so many positions at most.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { limits: Limits { nodes, ..self.limits }, ..self }
    }

    /// Answers within `time`, unless the position is in an exact table that is not yet solved.
    pub fn time(self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    /// Follows every move to the full depth. It is slower, but overlooks nothing within it.
    pub fn exhaustive(self) -> Self {
        Self { limits: Limits { is_selective: false, ..self.limits }, ..self }
    }

    /// Scores by counting pieces, without the networks and the tables. In warcaby a man is then
    /// worth 100.
    pub fn material_only(self) -> Self {
        Self { knowledge: Knowledge::Material, ..self }
    }
}

/// A move, and the best play that the engine expects after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    moves: Vec<Move>,
    score: Score,
    depth: u32,
}

impl Line {
    pub(super) fn new(pv: &Pv, score: Score) -> Self {
        Self { moves: pv.line().collect(), score, depth: pv.depth }
    }

    /// The moves of both sides in turn. There is at least one.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the player of the first move can expect.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// How many plies ahead the search looked.
    pub const fn depth(&self) -> u32 {
        self.depth
    }
}

impl Engine {
    /// Finds the best lines, best first, unless the game is over or the engine is stopped.
    /// `progress` is given the lines each time that a deeper search is complete.
    ///
    /// ```
    /// use plansza::engine::{AnalysisRequest, Engine, Score, Stop};
    /// use plansza::game::Game;
    /// use plansza::record::read_fen;
    /// use plansza::rules::RuleSet;
    ///
    /// let game = Game::new(read_fen("W:Wc3:Be5", RuleSet::CLASSIC)?);
    /// let request = AnalysisRequest::every_move().depth(2).material_only();
    /// let lines = Engine::new().analyse(&game, &request, &Stop::new(), |_| ()).ok_or("over")?;
    /// let scores: Vec<_> = lines.iter().map(|line| line.score()).collect();
    /// assert_eq!(scores, [Score::Estimate(0), Score::Loss(1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyse(
        &mut self,
        game: &Game,
        request: &AnalysisRequest,
        stop: &Stop,
        mut progress: impl FnMut(&[Line]),
    ) -> Option<Vec<Line>> {
        if game.outcome().is_some() {
            return None;
        }
        let AnalysisRequest { limits, knowledge } = *request;
        let position = game.position();
        if limits.time == Duration::MAX {
            self.clear_table();
            if knowledge == Knowledge::Tables {
                self.await_tables(position, stop)?;
            }
        }
        let report = &mut |found: &[Pv]| progress(&lines(position, knowledge, found));
        let found = self.search_lines(&Root::of(game), knowledge, limits, stop, report)?;
        Some(lines(position, knowledge, &found))
    }
}

fn lines(position: &Position, knowledge: Knowledge, found: &[Pv]) -> Vec<Line> {
    let score = |pv: &Pv| match knowledge {
        Knowledge::Tables => fox::score(position, &position.after(pv.mv), pv.value),
        Knowledge::Material | Knowledge::Evaluation => Score::of(pv.value),
    };
    found.iter().map(|pv| Line::new(pv, score(pv))).collect()
}
