//! What is said beside and under the board of a puzzle.

use super::solving::{HintStep, Phase, PuzzleSource, Solving};
use crate::app::context::Context;
use crate::app::view::{Message, PanelContent, Tone, View};
use crate::club::{Grade, Puzzle};
use crate::rules::{Move, Outcome, Position, Side};
use crate::text::learning::{self as words, Trade};
use crate::text::{Lang, Party, coach};

impl Solving {
    pub(super) fn view(&self, context: &Context) -> View<'_> {
        let lang = context.lang();
        let scene = self.board.scene(context);
        let task = match self.phase {
            Phase::Seeking => words::to_find(self.found == 0, lang),
            _ if self.board.is_playing() => "",
            Phase::Judging(_) => "",
            Phase::Wrong(_) | Phase::Weaker => words::ENTER_TRIES_AGAIN.of(lang),
            Phase::Solved | Phase::Shown => words::ENTER_GOES_ON.of(lang),
        };
        let (name, party) = (context.learner_name(), self.party(self.start().turn()));
        let (heading, text, progress, marks) = match self.source {
            PuzzleSource::Collection { puzzle, .. } => {
                let game = puzzle.start.variant().kind();
                let solved = context.learner().map_or(0, |learner| learner.solved(game));
                (
                    words::puzzle_number(puzzle.number, lang),
                    words::aim(party, puzzle.solution.len().div_ceil(2), puzzle.men_won(), lang)
                        + "\n\n"
                        + &words::solved_by(&name, solved, Puzzle::all(game).len(), lang),
                    words::grade(puzzle.grade.number(), lang),
                    Grade::ALL.map(|grade| grade <= puzzle.grade).to_vec(),
                )
            }
            PuzzleSource::Own(mistake) => {
                let played = mistake.position.route(mistake.played);
                let left = context.learner().map_or(0, |it| it.unsolved_mistakes().count());
                (
                    words::OWN_MISTAKE.of(lang).to_owned(),
                    words::own_aim(party, &played, lang),
                    words::mistakes_left(left, lang),
                    Vec::new(),
                )
            }
        };
        let panel = PanelContent::Task { text, task: task.to_owned(), progress, marks };
        self.board.view(scene, (heading, panel), self.message(context), context)
    }

    fn party(&self, side: Side) -> Party {
        Party::of(self.start().variant(), side)
    }

    fn message(&self, context: &Context) -> Message {
        let (lang, solver) = (context.lang(), self.party(self.start().turn()));
        match self.phase {
            Phase::Seeking => match self.hint.zip(self.sought()) {
                Some((hint, mv)) => Tone::News.says(self.hint_text(hint, mv, lang)),
                None if self.found > 0 => Tone::News.says(words::RIGHT_SO_FAR.of(lang)),
                None => Message::default(),
            },
            Phase::Judging(_) => Tone::Plain.says(words::CHECKING.of(lang)),
            Phase::Wrong(_) if self.board.is_playing() => Tone::Refusal.says(words::WATCH.of(lang)),
            Phase::Wrong(score) => Tone::Refusal.says(match self.board.game().outcome() {
                Some(Outcome::Draw(_)) => words::ONLY_A_DRAW.of(lang).to_owned(),
                Some(Outcome::Win(..)) => words::LOSES_THE_GAME.of(lang).to_owned(),
                None => match self.source {
                    PuzzleSource::Collection { .. } => {
                        words::fails(solver, self.trade(), score, lang)
                    }
                    PuzzleSource::Own(_) => words::no_better(solver, self.trade(), lang),
                },
            }),
            Phase::Weaker => Tone::News.says(words::WEAKER.of(lang)),
            Phase::Solved => Tone::Banner.says(self.praise(context)),
            Phase::Shown => {
                let routes = self.start().along(&self.solution).map(|(it, mv)| it.route(mv));
                Tone::Plain.says(words::solution(routes, lang))
            }
        }
    }

    fn hint_text(&self, hint: HintStep, mv: Move, lang: Lang) -> String {
        let position = self.board.game().position();
        match (hint, self.source) {
            (HintStep::Idea, PuzzleSource::Own(_)) => words::OWN_IDEA.of(lang).to_owned(),
            (HintStep::Idea, _) => words::idea(self.party(position.turn()), mv, lang).to_owned(),
            (HintStep::Piece, _) => coach::hinted_piece(mv.from(), lang),
            (HintStep::Move, _) => words::move_to_make(&position.route(mv), lang),
        }
    }

    fn praise(&self, context: &Context) -> String {
        let (lang, solver) = (context.lang(), self.party(self.start().turn()));
        let PuzzleSource::Collection { puzzle, grade_before } = self.source else {
            return words::BETTER.of(lang).to_owned();
        };
        let grade = context.learner().map(|it| it.grade(puzzle.start.variant().kind()));
        let new_grade = grade.filter(|&grade| grade > grade_before).map(Grade::number);
        words::solved(solver, self.trade(), new_grade, lang)
    }

    /// The pieces that the solver has taken and lost on the board.
    fn trade(&self) -> Trade {
        let (start, now) = (self.start(), self.board.game().position());
        let lost = |side| start.pieces(side).len() - now.pieces(side).len();
        let kings = |it: &Position| (it.pieces(start.turn()) & it.kings()).len();
        Trade {
            taken: lost(start.turn().opponent()),
            given: lost(start.turn()),
            has_crowned: kings(now) > kings(start),
        }
    }
}
