//! One puzzle: the solver's moves, the defence, and the result that is counted.

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::screens::practice::PracticeBoard;
use crate::club::{Attempt, Change, Grade, OwnMistake, Puzzle};
use crate::engine::{Criterion, Judgement, Score};
use crate::rules::{Move, Position};

pub(super) struct Solving {
    pub(super) source: PuzzleSource,
    pub(super) board: PracticeBoard,
    pub(super) phase: Phase,
    /// From the start. A move that wins as well as the solution's replaces the rest of it.
    pub(super) solution: Vec<Move>,
    /// How many of its plies have been found or answered.
    pub(super) found: usize,
    /// For the move that is sought now.
    pub(super) hint: Option<HintStep>,
    /// What solving it now would count as. Only the first result counts, and then this is gone.
    result: Option<Attempt>,
}

#[derive(Clone, Copy)]
pub(super) enum PuzzleSource {
    Collection {
        puzzle: &'static Puzzle,
        /// The solver's.
        grade_before: Grade,
    },
    Own(OwnMistake),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Seeking,
    Judging(Criterion),
    /// The board shows why. The score is the defender's.
    Wrong(Option<Score>),
    /// The move wins, but there is a better one.
    Weaker,
    Solved,
    /// The program has given the solution away.
    Shown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HintStep {
    Idea,
    Piece,
    Move,
}

impl Solving {
    pub(super) fn new(source: PuzzleSource) -> Self {
        let (start, solution) = match source {
            PuzzleSource::Collection { puzzle, .. } => (puzzle.start, puzzle.solution.clone()),
            PuzzleSource::Own(mistake) => (mistake.position, vec![mistake.better]),
        };
        Self {
            source,
            board: PracticeBoard::new(start),
            phase: Phase::Seeking,
            solution,
            found: 0,
            hint: None,
            result: Some(Attempt::Solved),
        }
    }

    pub(super) const fn start(&self) -> &Position {
        self.board.game().start()
    }

    pub(super) const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Shown)
    }

    pub(super) fn sought(&self) -> Option<Move> {
        self.solution.get(self.found).copied()
    }

    pub(super) fn on_move(&mut self, mv: Move, context: &Context) -> Action {
        if Some(mv) == self.sought() {
            return self.accept(context);
        }
        self.phase = Phase::Judging(match self.source {
            PuzzleSource::Own(mistake) if mv != mistake.played => Criterion::Move(mistake.better),
            _ if self.found == 0 => Criterion::OnlyMove,
            _ => Criterion::Solution {
                end: self.solution.iter().fold(*self.start(), |position, &mv| position.after(mv)),
                plies: self.solution.len() - self.found - 1,
            },
        });
        Action::Stay
    }

    pub(super) fn on_judgement(&mut self, judgement: Judgement, context: &Context) -> Action {
        match judgement {
            Judgement::AsGood(rest) => {
                let played = self.board.game().turns().iter().map(|turn| turn.as_move());
                self.solution = played.chain(rest).collect();
                self.accept(context)
            }
            Judgement::Weaker => {
                self.phase = Phase::Weaker;
                Action::Stay
            }
            Judgement::Fails(refutation, score) => {
                self.phase = Phase::Wrong(score);
                self.board.show(refutation, context);
                self.count(Attempt::Failed, context)
            }
        }
    }

    /// The move on the board is the one that was sought.
    fn accept(&mut self, context: &Context) -> Action {
        self.hint = None;
        if let Some(&reply) = self.solution.get(self.found + 1) {
            self.found += 2;
            self.phase = Phase::Seeking;
            self.board.reply(Some(reply), context);
            return Action::Stay;
        }
        self.phase = Phase::Solved;
        self.result.map_or(Action::Stay, |result| self.count(result, context))
    }

    pub(super) fn try_again(&mut self) {
        if matches!(self.phase, Phase::Wrong(_) | Phase::Weaker) {
            self.phase = Phase::Seeking;
            self.board.take_back(self.found);
            self.suggest();
        }
    }

    /// Each hint gives more away than the last.
    pub(super) fn hint(&mut self) {
        self.try_again();
        if self.phase == Phase::Seeking {
            self.hint = Some(match self.hint {
                None => HintStep::Idea,
                Some(HintStep::Idea) => HintStep::Piece,
                Some(HintStep::Piece | HintStep::Move) => HintStep::Move,
            });
            self.result = self.result.and(Some(Attempt::Undecided));
            // A piece in hand would hide the hint.
            self.board.take_back(self.found);
            self.suggest();
        }
    }

    fn suggest(&mut self) {
        match self.hint.zip(self.sought()) {
            Some((HintStep::Piece, mv)) => self.board.suggest_piece(mv.from()),
            Some((HintStep::Move, mv)) => self.board.suggest(mv),
            Some((HintStep::Idea, _)) | None => {}
        }
    }

    pub(super) fn show_solution(&mut self, context: &Context) -> Action {
        self.phase = Phase::Shown;
        self.board.take_back(0);
        self.board.show(self.solution.clone(), context);
        self.count(Attempt::Failed, context)
    }

    pub(super) fn pass_over(&mut self, context: &Context) -> Action {
        self.count(Attempt::Undecided, context)
    }

    fn count(&mut self, result: Attempt, context: &Context) -> Action {
        if self.result.take().is_none() {
            return Action::Stay;
        }
        context.note(match self.source {
            PuzzleSource::Collection { puzzle, .. } => {
                Change::PuzzleTried(puzzle.start.variant().kind(), puzzle.number, result)
            }
            PuzzleSource::Own(mistake) => Change::MistakeTried(mistake.position, result),
        })
    }
}
