//! What is said beside and under the board of a puzzle.

use super::solving::{HintStep, Phase, PuzzleSource, Solving};
use crate::app::context::Context;
use crate::app::view::{Highlight, Message, PanelContent, Tone, View};
use crate::club::{Grade, Puzzle};
use crate::rules::{Move, Outcome, Position};
use crate::text::learning::{self as words, Trade};
use crate::text::{Lang, Party, coach};

impl Solving {
    pub(super) fn view(&self, context: &Context) -> View<'_> {
        let (lang, puzzle) = (context.lang(), self.puzzle());
        let mut scene = self.board.scene(context);
        if self.hint == Some(HintStep::Idea)
            && self.board.awaits_move()
            && !self.board.input.is_holding()
        {
            scene.mark(puzzle.map(|it| it.focus), Highlight::Hint);
        }
        let aim = match (&self.source, puzzle.filter(|it| it.is_in_pack())) {
            (_, Some(_)) => words::you_play(self.start(), lang).to_owned(),
            (PuzzleSource::Collection { puzzle, .. }, _) => words::aim(puzzle, lang),
            (PuzzleSource::Own(mistake), _) => words::own_aim(mistake, lang),
            (PuzzleSource::Teacher(task, _), _) => words::teacher_task(task, lang),
        };
        let star = match self.phase {
            _ if self.has_star() => words::STAR_EARNED.of(lang),
            _ if self.can_lose_star(context) => words::COST_OF_HINT.of(lang),
            _ if self.is_unaided => "",
            _ => words::STAR_LOST.of(lang),
        };
        let task = match (self.phase, puzzle.filter(|it| it.is_in_pack())) {
            (Phase::Seeking, Some(puzzle)) => &words::task(puzzle, lang),
            (Phase::Seeking, None) => words::to_find(self.found == 0, lang),
            _ if self.board.is_playing() => "",
            (Phase::Judging(_), _) => "",
            (Phase::Wrong(_) | Phase::Weaker, _) => words::ENTER_TRIES_AGAIN.of(lang),
            (Phase::Solved | Phase::Shown, _) => words::ENTER_GOES_ON.of(lang),
        };
        let (heading, progress, marks) = self.progress(context);
        let text = format!("{aim}\n\n{star}").trim_end().to_owned();
        let panel = PanelContent::Task { text, task: task.to_owned(), progress, marks };
        self.board.view(scene, (heading, panel), self.message(context), context)
    }

    pub(super) fn can_lose_star(&self, context: &Context) -> bool {
        let is_safe = self.puzzle().zip(context.learner()).is_some_and(|(it, by)| by.has_star(it));
        self.is_unaided && !is_safe
    }

    /// The heading, and how far the person has come, in words and in stars.
    fn progress(&self, context: &Context) -> (String, String, Vec<bool>) {
        let (lang, learner) = (context.lang(), context.learner());
        match self.source {
            PuzzleSource::Collection { puzzle, grade_before } => match puzzle.pack() {
                Some((index, pack)) => (
                    words::pack_title(index + 1, pack, lang),
                    words::puzzle_of((puzzle.number - pack[0].number + 1).into(), pack.len(), lang),
                    pack.iter().map(|it| learner.is_some_and(|by| by.has_star(it))).collect(),
                ),
                None => {
                    let mut stars =
                        learner.map_or(Vec::new(), |it| it.points_in_grade(puzzle.game()));
                    if self.new_grade(grade_before, context).is_some() {
                        stars.fill(true);
                    }
                    let grade = words::grade(puzzle.grade, lang);
                    (words::puzzle_number(puzzle.number, lang), grade, stars)
                }
            },
            PuzzleSource::Own(_) => {
                let left = context.mistakes_left();
                (words::OWN_MISTAKE.of(lang).into(), words::mistakes_left(left, lang), Vec::new())
            }
            PuzzleSource::Teacher(ref task, [number, all]) => {
                (task.title.clone(), words::puzzle_of(number, all, lang), Vec::new())
            }
        }
    }

    fn new_grade(&self, before: Grade, context: &Context) -> Option<Grade> {
        let puzzle = self.puzzle().filter(|it| !it.is_in_pack())?;
        Some(context.learner()?.grade(puzzle.game())).filter(|&grade| grade > before)
    }

    fn message(&self, context: &Context) -> Message {
        let (lang, solver) =
            (context.lang(), Party::of(self.start().variant(), self.start().turn()));
        match self.phase {
            Phase::Seeking => match self.hint.zip(self.sought()) {
                Some((hint, mv)) => Tone::News.says(self.hint_text(hint, mv, lang)),
                None if self.found > 0 => Tone::News.says(words::RIGHT_SO_FAR.of(lang)),
                None => Message::default(),
            },
            Phase::Judging(_) => Tone::Plain.says(words::CHECKING.of(lang)),
            Phase::Wrong(_) if self.board.is_playing() => Tone::Refusal.says(words::WATCH.of(lang)),
            Phase::Wrong(score) => {
                Tone::Refusal.says(match (self.puzzle(), self.board.game.outcome()) {
                    (Some(puzzle), end) if puzzle.is_in_pack() || end.is_none() => {
                        words::fails(puzzle, self.trade(), score, lang)
                    }
                    (_, Some(Outcome::Draw(_))) => words::ONLY_A_DRAW.of(lang).to_owned(),
                    (_, Some(Outcome::Win(..))) => words::LOSES_THE_GAME.of(lang).to_owned(),
                    (_, None) => words::no_better(solver, self.trade(), lang),
                })
            }
            Phase::Weaker => Tone::News.says(match self.source {
                PuzzleSource::Teacher(..) => words::NOT_THE_SOLUTION.of(lang),
                _ => words::WEAKER.of(lang),
            }),
            Phase::Solved => Tone::Banner.says(self.praise(context)),
            Phase::Shown => {
                let routes = self.start().along(&self.solution).map(|(it, mv)| it.route(mv));
                Tone::Plain.says(words::solution(routes, lang))
            }
        }
    }

    fn hint_text(&self, hint: HintStep, mv: Move, lang: Lang) -> String {
        let position = self.board.game.position();
        match (hint, self.puzzle()) {
            (HintStep::Idea, Some(puzzle)) => words::idea(puzzle, lang),
            (HintStep::Idea, None) => words::OWN_IDEA.of(lang).to_owned(),
            (HintStep::Piece, _) => coach::hinted_piece(mv.from(), lang),
            (HintStep::Move, _) => words::move_to_make(&position.route(mv), lang),
        }
    }

    fn praise(&self, context: &Context) -> String {
        let lang = context.lang();
        match self.source {
            PuzzleSource::Collection { puzzle, grade_before } => {
                let is_last =
                    |pack: &&[Puzzle]| pack.last().map(|it| it.number) == Some(puzzle.number);
                let pack = puzzle.pack().map(|(_, pack)| pack).filter(is_last);
                let news = match pack {
                    Some(pack) => Some(words::pack_over(pack, context.learner(), lang)),
                    None => {
                        self.new_grade(grade_before, context).map(|it| words::promoted(it, lang))
                    }
                };
                words::solved(puzzle, self.trade(), news, lang)
            }
            PuzzleSource::Own(_) => words::BETTER.of(lang).to_owned(),
            PuzzleSource::Teacher(..) => words::SOLVED.of(lang).to_owned(),
        }
    }

    /// The pieces that the solver has taken and lost on the board.
    fn trade(&self) -> Trade {
        let (start, now) = (self.start(), self.board.game.position());
        let lost = |side| start.pieces(side).len() - now.pieces(side).len();
        let kings = |it: &Position| (it.pieces(start.turn()) & it.kings()).len();
        Trade {
            taken: lost(start.turn().opponent()),
            given: lost(start.turn()),
            has_crowned: kings(now) > kings(start),
        }
    }
}
