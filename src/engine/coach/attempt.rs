//! Judging a move that leaves the solution of a puzzle.

use std::time::Duration;

use super::by_game::coach_of;
use super::material::lead;
use crate::engine::analysis::AnalysisRequest;
use crate::engine::score::{Score, WIN, value_of};
use crate::engine::state::Engine;
use crate::engine::stop::Stop;
use crate::game::Game;
use crate::rules::{Move, Position, Side};

const NODES: u64 = 300_000;
/// Never reached. A search that has a limit of time does not wait for tables that it may not need.
const TIME: Duration = Duration::from_secs(60);
/// The estimate from which a game counts as won.
const WINNING: i32 = 120;
/// Estimates that differ by no more than this are as good as equal.
const MARGIN: i32 = 30;
const LONGEST_REFUTATION: usize = 8;

/// What a move must do to be accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Criterion {
    /// No other move is accepted, since only one is proved to work.
    OnlyMove,
    /// To win, and within so many more plies to gain as much as the solution has at its end.
    Solution { end: Position, plies: usize },
    /// To be about as good as this move.
    Move(Move),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// With the rest of its own solution, which ends with a move of the solver or is empty.
    AsGood(Vec<Move>),
    /// It still wins, but less or later.
    Weaker,
    /// With the play that shows why, and the defender's score if the game goes on.
    Fails(Vec<Move>, Option<Score>),
}

/// What follows a move.
struct Continuation {
    moves: Vec<Move>,
    /// The opponent's.
    score: Option<Score>,
    /// For the player of the move.
    value: i32,
}

impl Engine {
    /// Judges the last move of `game`, unless the engine is stopped.
    pub(crate) fn judge(
        &mut self,
        game: &Game,
        criterion: Criterion,
        stop: &Stop,
    ) -> Option<Judgement> {
        let position = game.position();
        let solver = position.turn().opponent();
        let mut request = AnalysisRequest::best(1).nodes(NODES).time(TIME);
        if let Criterion::Solution { plies, .. } = criterion
            && coach_of(position.variant()).postpones_captures()
        {
            request = request.depth(u8::try_from(plies.saturating_sub(1)).unwrap_or(u8::MAX));
        }
        let Continuation { mut moves, score, value } = self.continuation(game, &request, stop)?;
        match criterion {
            Criterion::Solution { end, plies } if value >= WINNING => {
                moves.truncate(plies.min(moves.len() / 2 * 2));
                let reached = moves.iter().fold(*position, |position, &mv| position.after(mv));
                let is_as_good = gain(&reached, solver) >= gain(&end, solver);
                return Some(if is_as_good { Judgement::AsGood(moves) } else { Judgement::Weaker });
            }
            Criterion::Move(better) => {
                let mut other = game.clone();
                other.undo();
                other.play(better).ok()?;
                if value >= self.continuation(&other, &request, stop)?.value - MARGIN {
                    return Some(Judgement::AsGood(Vec::new()));
                }
            }
            Criterion::OnlyMove | Criterion::Solution { .. } => {}
        }
        moves.truncate(refutation_length(&moves));
        Some(Judgement::Fails(moves, score))
    }

    fn continuation(
        &mut self,
        game: &Game,
        request: &AnalysisRequest,
        stop: &Stop,
    ) -> Option<Continuation> {
        let turn = game.position().turn();
        if let Some(outcome) = game.outcome() {
            let value = -value_of(outcome, turn);
            return Some(Continuation { moves: Vec::new(), score: None, value });
        }
        let line = self.analyse(game, request, stop, |_| ())?.into_iter().next()?;
        let value = match (line.score(), turn) {
            (Score::Estimate(value), _) => -value,
            (Score::Win(moves), _) => moves.cast_signed() - WIN,
            (Score::Loss(moves), _) => WIN - moves.cast_signed(),
            (Score::Never, Side::FOX) => -WIN,
            (Score::Never, Side::GEESE) => WIN,
        };
        Some(Continuation { moves: line.moves().to_vec(), score: Some(line.score()), value })
    }
}

/// The lead of `side` in material, or the value of the result if the game is over.
fn gain(position: &Position, side: Side) -> i32 {
    position.outcome().map_or_else(|| lead(position, side), |outcome| value_of(outcome, side))
}

/// How many plies show why a move fails: up to the last capture before three quiet plies.
fn refutation_length(moves: &[Move]) -> usize {
    let moves = &moves[..moves.len().min(LONGEST_REFUTATION)];
    let is_calm = |plies: &[Move]| plies.iter().all(|mv| !mv.is_capture());
    let settled = moves.windows(3).position(is_calm).unwrap_or(moves.len());
    moves[..settled].iter().rposition(|mv| mv.is_capture()).map_or(1, |last| last + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Block, FoxTables};
    use crate::record::read_move;
    use crate::rules::Variant;

    fn played(rules: Variant, fen: &str, moves: &str) -> Game {
        let mut game = Game::new(rules.read_fen(fen).unwrap());
        for text in moves.split(' ') {
            game.play(read_move(text, game.position()).unwrap()).unwrap();
        }
        game
    }

    fn judge(game: &Game, criterion: Criterion) -> Judgement {
        Engine::new().judge(game, criterion, &Stop::new()).unwrap()
    }

    #[test]
    fn a_king_may_end_a_shot_on_another_square() {
        let fen = "W:Wc1,e1,g1,a3,f4,Kd6:BKh2,a5,h6,a7,d8,f8";
        let end = *played(Variant::BOX, fen, "d6-b8 h2xe5 b8xf4").position();
        let game = played(Variant::BOX, fen, "d6-b8 h2xe5 b8xh2");
        assert_eq!(judge(&game, Criterion::Solution { end, plies: 0 }), Judgement::AsGood(vec![]));
    }

    #[test]
    fn a_sacrifice_that_fails_is_shown_to_its_last_capture() {
        let fen = "W:Wa1,g1,f2,h2,c3,g3:Be5,b6,h6,a7,e7,g7";
        let game = played(Variant::BOX, fen, "c3-d4");
        let better = read_move("a1-b2", game.start()).unwrap();
        let Judgement::Fails(line, _) = judge(&game, Criterion::Move(better)) else { panic!() };
        assert_eq!(line[0], read_move("e5xc3", game.position()).unwrap());
        assert!(line[line.len() - 1].is_capture());
    }

    #[test]
    fn a_later_move_of_the_geese_is_judged_as_the_tables_have_it() {
        let tables = FoxTables::new();
        tables.solve(6);
        let mut game = played(
            Variant::LIS,
            "B:Wc7:Be4,d5,e5,c6,d6,e6",
            "d5-c5 c7-d7 e5-d5 d7-e7 e4-e5 e7-d7 c6-c7 d7-e7 d6-d7",
        );
        let end = *game.position();
        let mut seen = [0; 3];
        for ply in [2, 4, 6] {
            game.seek(ply);
            let plies = 8 - ply;
            for mv in game.position().legal_moves() {
                let mut tried = game.clone();
                tried.play(mv).unwrap();
                let block = tables.probe(tried.position()).unwrap();
                let in_time = Block::In(plies as u8 / 2);
                match judge(&tried, Criterion::Solution { end, plies }) {
                    Judgement::AsGood(rest) if block == in_time && rest.len() == plies => {
                        seen[0] += 1
                    }
                    Judgement::Weaker if block > in_time && block != Block::Never => seen[1] += 1,
                    Judgement::Fails(..) if block == Block::Never => seen[2] += 1,
                    other => panic!("{mv:?} at {ply}: {other:?} for {block:?}"),
                }
            }
        }
        assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
    }
}
