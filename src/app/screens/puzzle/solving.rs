//! One puzzle: the solver's moves, the defence, and the result that is counted.

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::screens::practice::PracticeBoard;
use crate::club::{Attempt, Grade, OwnMistake, ProgressChange, Puzzle, TeacherPuzzle};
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
    /// Whether there has been no hint and no wrong move.
    pub(super) is_unaided: bool,
    /// Only the first result counts.
    is_counted: bool,
}

pub(super) enum PuzzleSource {
    Collection {
        puzzle: &'static Puzzle,
        /// The solver's.
        grade_before: Grade,
    },
    Own(OwnMistake),
    /// A teacher's, with its number and the number of the last one.
    Teacher(TeacherPuzzle, [usize; 2]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Seeking,
    Judging(Criterion),
    /// The board shows why. The score is the defender's.
    Wrong(Option<Score>),
    /// The move is good, but it is not the one that is sought.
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
        let (start, solution) = match &source {
            PuzzleSource::Collection { puzzle, .. } => (puzzle.start, puzzle.solution.clone()),
            PuzzleSource::Own(mistake) => (mistake.position, vec![mistake.better]),
            PuzzleSource::Teacher(task, _) => (task.start, task.solution.clone()),
        };
        let mut board = PracticeBoard::new(start);
        board.input.offer_no_captures();
        Self {
            source,
            board,
            phase: Phase::Seeking,
            solution,
            found: 0,
            hint: None,
            is_unaided: true,
            is_counted: false,
        }
    }

    pub(super) const fn start(&self) -> &Position {
        self.board.game.start()
    }

    pub(super) const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Shown)
    }

    /// The puzzle, if it is one of the collection.
    pub(super) const fn puzzle(&self) -> Option<&'static Puzzle> {
        if let PuzzleSource::Collection { puzzle, .. } = self.source { Some(puzzle) } else { None }
    }

    pub(super) fn has_star(&self) -> bool {
        self.phase == Phase::Solved && self.is_unaided
    }

    pub(super) fn sought(&self) -> Option<Move> {
        self.solution.get(self.found).copied()
    }

    pub(super) fn on_move(&mut self, mv: Move, context: &Context) -> Action {
        let Some(sought) = self.sought().filter(|&it| it != mv) else {
            return self.accept(context);
        };
        // The task of a pack leaves one answer, so it needs no engine.
        if self.puzzle().is_some_and(Puzzle::is_in_pack) {
            self.phase = Phase::Wrong(None);
            self.board.punish(context);
            return self.count(Attempt::Failed, context);
        }
        self.phase = Phase::Judging(match self.source {
            PuzzleSource::Own(mistake) if mv != mistake.played => Criterion::Move(mistake.better),
            PuzzleSource::Teacher(..) => Criterion::Move(sought),
            _ if self.found == 0 => Criterion::OnlyMove,
            _ => Criterion::Solution {
                end: self.solution.iter().fold(*self.start(), |position, &mv| position.after(mv)),
                plies: self.solution.len() - self.found - 1,
            },
        });
        Action::Stay
    }

    pub(super) fn on_judgement(&mut self, judgement: Judgement, context: &Context) -> Action {
        // A teacher's moves must be played exactly. Only the last of several may be replaced.
        let must_follow = matches!(self.source, PuzzleSource::Teacher(..))
            && (self.found == 0 || self.found + 1 < self.solution.len());
        match judgement {
            Judgement::AsGood(rest) if !must_follow => {
                let played = self.board.game.turns().iter().map(|turn| turn.as_move());
                self.solution = played.chain(rest).collect();
                self.accept(context)
            }
            Judgement::AsGood(_) | Judgement::Weaker => {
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
        self.count(if self.is_unaided { Attempt::Solved } else { Attempt::Undecided }, context)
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
            let has_idea = self.found == 0 && !matches!(self.source, PuzzleSource::Teacher(..));
            self.hint = Some(match self.hint {
                None if has_idea => HintStep::Idea,
                None | Some(HintStep::Idea) => HintStep::Piece,
                Some(HintStep::Piece | HintStep::Move) => HintStep::Move,
            });
            self.is_unaided = false;
            // A piece in hand would hide the hint.
            self.board.take_back(self.found);
            self.suggest();
        }
    }

    fn suggest(&mut self) {
        match self.hint.zip(self.sought()) {
            Some((HintStep::Piece, mv)) => self.board.input.suggest_piece(mv.from()),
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

    pub(super) fn count(&mut self, result: Attempt, context: &Context) -> Action {
        self.is_unaided &= result == Attempt::Solved;
        if std::mem::replace(&mut self.is_counted, true) {
            return Action::Stay;
        }
        context.note(match self.source {
            PuzzleSource::Collection { puzzle, .. } => {
                ProgressChange::PuzzleTried(puzzle.game(), puzzle.number, result)
            }
            PuzzleSource::Own(mistake) => ProgressChange::MistakeTried(mistake.position, result),
            PuzzleSource::Teacher(..) => return Action::Stay,
        })
    }
}
