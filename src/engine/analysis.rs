//! Several best lines of a position, for study and for proving puzzles.

use std::time::Duration;

use super::evaluator::Knowledge;
use super::score::Score;
use super::search::{Limits, Pv, Root};
use super::stop::Stop;
use super::{Engine, by_game};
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
    /// The best line of each of the best `lines` moves, and at least of one. `usize::MAX` gives
    /// a line for every legal move.
    pub fn best(lines: usize) -> Self {
        let limits = Limits { lines: lines.max(1), ..Limits::NONE };
        Self { limits, knowledge: Knowledge::Tables }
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
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn exhaustive(self) -> Self {
        Self { limits: Limits { is_selective: false, ..self.limits }, ..self }
    }

    /// Scores by counting pieces, without the networks and the tables. In warcaby a man is then
    /// worth 100.
    #[cfg(any(test, feature = "tools"))]
    pub(crate) fn material_only(self) -> Self {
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
    /// use plansza::rules::Variant;
    ///
    /// let game = Game::new(Variant::CLASSIC.read_fen("W:Wc3:Be5")?);
    /// let request = AnalysisRequest::best(2).depth(2);
    /// let lines = Engine::new().analyse(&game, &request, &Stop::new(), |_| ()).ok_or("over")?;
    /// let scores: Vec<_> = lines.iter().map(|line| line.score()).collect();
    /// assert!(matches!(scores[..], [_, Score::Loss(1)]));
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
        Knowledge::Tables => by_game::score(position, &position.after(pv.mv), pv.value),
        Knowledge::Material | Knowledge::Evaluation => Score::of(pv.value),
    };
    found.iter().map(|pv| Line::new(pv, score(pv))).collect()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::Variant;

    /// Plain minimax on material, in which forced moves and final captures cost no depth.
    fn minimax(position: &Position, depth: u8) -> i32 {
        let moves = position.legal_moves();
        if depth == 0 && !moves.iter().any(|mv| mv.is_capture()) {
            let worth = |side| {
                let pieces = position.pieces(side);
                100 * pieces.len() as i32 + 150 * (pieces & position.kings()).len() as i32
            };
            return worth(position.turn()) - worth(position.turn().opponent());
        }
        let depth = depth.saturating_sub(u8::from(moves.len() > 1));
        moves.iter().map(|&mv| -minimax(&position.play(mv).unwrap(), depth)).max().unwrap()
    }

    #[test]
    fn an_exhaustive_analysis_gives_every_move_its_minimax_score() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..20 {
            let mut game = Game::new(Variant::BOX.start());
            for _ in 0..8 {
                game.play(rng.choice(game.position().legal_moves()).unwrap()).unwrap();
            }
            let request = AnalysisRequest::best(usize::MAX).depth(4).exhaustive().material_only();
            let lines = Engine::new().analyse(&game, &request, &Stop::new(), |_| ()).unwrap();
            assert_eq!(lines.len(), game.position().legal_moves().len());
            for line in lines {
                let next = game.position().play(line.moves()[0]).unwrap();
                assert_eq!(line.score(), Score::Estimate(-minimax(&next, 3)), "{next:?}");
            }
        }
    }
}
