//! Puzzles, one after another, at the grade that the person's results have reached.

mod solving;
mod status;

use std::time::Duration;

use self::solving::{Phase, PuzzleSource, Solving};
use crate::app::command::{Command, LearnCommand};
use crate::app::disk::DiskTask;
use crate::app::engine::{Answer, EngineTask, Task};
use crate::app::event::Key;
use crate::app::keys::{self, Binding, letter};
use crate::app::menu::{Groups, Row};
use crate::app::page::Legend;
use crate::app::practice::{self, Response};
use crate::app::scene::Scene;
use crate::app::screen::{Action, Context, Screen, Visibility};
use crate::app::text_input::TextInput;
use crate::app::view::{Content, PanelContent, PanelView, Tone, View};
use crate::club::{Change, Grade, Learner};
use crate::rules::{GameKind, Variant};
use crate::text::{learning as words, menus};

const NEXT: Binding =
    letter(&[(Key::Char('n'), Command::Learning(LearnCommand::Next))], words::NEXT_PUZZLE);

/// Among a game's puzzles, one in so many is a mistake of the person's own, if any is left.
const MISTAKE_EVERY: usize = 4;

pub(super) struct PuzzleScreen {
    /// Without a game, there are only the person's own mistakes.
    game: Option<GameKind>,
    /// There is none until the progress has been read, which picks it.
    solving: Option<Solving>,
    offered: usize,
    last_number: u16,
}

impl PuzzleScreen {
    pub(super) const fn new(game: Option<GameKind>) -> Self {
        Self { game, solving: None, offered: 0, last_number: 0 }
    }

    fn pick(&mut self, learner: &Learner) -> Option<Solving> {
        self.offered += 1;
        let mistake = learner.unsolved_mistakes().find(|mistake| {
            self.game.is_none_or(|game| {
                self.offered.is_multiple_of(MISTAKE_EVERY)
                    && game == mistake.position.variant().kind()
            })
        });
        if let Some(&mistake) = mistake {
            return Some(Solving::new(PuzzleSource::Own(mistake)));
        }
        let game = self.game?;
        let puzzle = learner.next_puzzle(game, self.last_number)?;
        self.last_number = puzzle.number;
        Some(Solving::new(PuzzleSource::Collection { puzzle, grade_before: learner.grade(game) }))
    }

    /// The next puzzle is picked once the result of this one has been counted.
    fn next(&mut self, context: &Context) -> Action {
        let has_mistakes = context.learner().is_some_and(|it| it.unsolved_mistakes().count() > 0);
        if self.game.is_none() && !has_mistakes {
            let praise = Action::tell(words::NO_MISTAKES_LEFT.of(context.lang()));
            return Action::Several(vec![practice::leave(context), praise]);
        }
        self.solving.take().map_or(Action::Stay, |mut solving| solving.pass_over(context))
    }

    fn grade(&self, context: &Context) -> Option<(GameKind, Grade)> {
        Some((self.game?, context.learner()?.grade(self.game?)))
    }

    fn run(&mut self, command: Command, context: &Context) -> Action {
        match (command, &mut self.solving) {
            (Command::Back | Command::Learning(LearnCommand::Leave), _) => practice::leave(context),
            (Command::Learning(LearnCommand::Next), _) => self.next(context),
            (Command::Learning(LearnCommand::Grade(way)), _) => {
                let Some((game, grade)) = self.grade(context) else { return Action::Stay };
                (self.solving, self.offered) = (None, 0);
                context.note(Change::GradeChosen(game, way.neighbour(&Grade::ALL, grade)))
            }
            (Command::Learning(LearnCommand::ShowSolution), Some(solving)) => {
                solving.show_solution(context)
            }
            (Command::Study, Some(solving)) => practice::study(*solving.start()),
            (Command::Hint, Some(solving)) => {
                solving.hint();
                Action::Stay
            }
            _ => Action::Stay,
        }
    }
}

impl Screen for PuzzleScreen {
    fn bindings(&self, _context: &Context) -> Vec<Binding> {
        let Some(solving) = &self.solving else {
            return vec![keys::BACK.shown(0), keys::MENU.shown(1), keys::QUIT.shown(2)];
        };
        let go_on = match solving.phase {
            _ if solving.board.is_playing() => words::GO_ON,
            Phase::Seeking | Phase::Judging(_) => words::GO_ON,
            Phase::Wrong(_) | Phase::Weaker => words::TRY_AGAIN,
            Phase::Solved | Phase::Shown => words::NEXT_PUZZLE,
        };
        let is_free = solving.board.awaits_move() && !solving.board.is_holding();
        solving.board.bindings(go_on, &[keys::HINT.shown_if(is_free, 1), NEXT.shown_if(is_free, 6)])
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        let Some(solving) = &mut self.solving else { return self.run(command, context) };
        match solving.board.handle(command, context) {
            Response::Moved(mv) => solving.on_move(mv, context),
            Response::GoOn if solving.is_over() => self.next(context),
            Response::GoOn => {
                solving.try_again();
                Action::Stay
            }
            Response::Other(command) => self.run(command, context),
            Response::Done(action) => action,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        if let Some(solving) = &self.solving {
            return solving.view(context);
        }
        let variant = Variant::usual(self.game.unwrap_or(GameKind::Warcaby));
        let (scene, heading) = (Scene::empty(variant), String::new());
        let view = PanelView { scene, heading, panel: PanelContent::Blank };
        View::new(
            Content::Panel(Box::new(view)),
            Tone::Plain.says(menus::LOADING.of(context.lang())),
        )
    }

    fn engine_task(&self, _visibility: Visibility, _context: &Context) -> Option<EngineTask<'_>> {
        let solving = self.solving.as_ref()?;
        let Phase::Judging(criterion) = solving.phase else { return None };
        Some(EngineTask::new(solving.board.game(), Task::Judge(criterion)))
    }

    fn on_engine_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match (answer, &mut self.solving) {
            (Answer::Judgement(judgement), Some(solving)) => {
                solving.on_judgement(judgement, context)
            }
            _ => Action::Stay,
        }
    }

    fn needs_progress(&self) -> bool {
        true
    }

    fn before_input(&mut self) {
        self.solving.iter_mut().for_each(|solving| solving.board.end_animation());
    }

    fn sync(&mut self, visibility: Visibility, context: &Context) -> Option<DiskTask> {
        match &mut self.solving {
            Some(solving) => solving.board.sync(visibility, context),
            None => self.solving = self.pick(context.learner()?),
        }
        None
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        self.solving.as_ref()?.board.next_change(context.now)
    }

    fn menu(&self, context: &Context) -> Groups {
        let lang = context.lang();
        let is_open = self.solving.as_ref().is_some_and(|solving| !solving.is_over());
        let first = match is_open {
            true => context.row(Command::Hint, menus::HINT),
            false => context.row(Command::Study, words::STUDY_PUZZLE),
        };
        let steps = vec![
            first,
            context.row(LearnCommand::ShowSolution.into(), words::SHOW_SOLUTION),
            context.row(LearnCommand::Next.into(), words::ANOTHER_PUZZLE),
        ];
        let grade = self.grade(context).map(|(_, grade)| {
            Row::choice(|way| LearnCommand::Grade(way).into(), words::GRADE.of(lang))
                .value(grade.number().to_string())
        });
        let rules = self.solving.as_ref().map(|it| context.how_to_play(it.board.game().variant()));
        vec![
            vec![context.row(Command::CloseMenu, words::BACK_TO_BOARD)],
            steps,
            grade.into_iter().chain(rules).collect(),
            vec![context.row(LearnCommand::Leave.into(), words::LEAVE_PUZZLES)],
        ]
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.solving.as_mut()?.board.text_input()
    }

    fn legend(&self) -> Option<Legend> {
        Some(self.solving.as_ref()?.board.legend())
    }
}
