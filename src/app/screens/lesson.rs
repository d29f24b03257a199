//! A course of lessons, one small board after another.

use super::practice::{self, PracticeBoard, PracticeResponse};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::input::{Input, Keymap, keys};
use crate::app::screen::{Commands, Needs, Screen, Visibility};
use crate::app::tasks::DiskTask;
use crate::app::view::{Highlight, Message, Page, PanelContent, Tone, View};
use crate::app::widgets::menu::{Groups, Row};
use crate::app::widgets::text_input::TextInput;
use crate::club::{Course, Lesson, ProgressChange, Step};
use crate::rules::{GameKind, Move};
use crate::text::{Party, learning as words};

pub(super) struct LessonScreen {
    game: GameKind,
    course: Course,
    /// Which lesson of the course, and which of its steps.
    index: usize,
    step: usize,
    board: PracticeBoard,
    phase: Phase,
    /// Whether the progress has been read, which tells at which lesson to begin.
    has_begun: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LessonCommand {
    /// Goes to the lesson with this index.
    Open(usize),
    Read,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Trying,
    /// The move made after so many plies was wrong, and let the opponent take so many pieces.
    Wrong {
        plies: usize,
        lost: usize,
    },
    Done,
}

impl LessonScreen {
    pub(super) fn new(game: GameKind, course: Course) -> Self {
        Self { has_begun: false, ..Self::at(game, course, 0) }
    }

    fn at(game: GameKind, course: Course, index: usize) -> Self {
        let lesson = &Lesson::course(game, course)[index];
        let mut board = PracticeBoard::new(lesson.start);
        // Where no move is wrong, the cursor leads to the mark by itself.
        let first = &lesson.steps[0];
        let is_led_to = |mv: &Move| first.right.is_empty() && first.mark == Some(mv.to());
        if let Some(mv) = lesson.start.legal_moves().into_iter().find(is_led_to) {
            board.suggest(mv);
        }
        Self { game, course, index, step: 0, board, phase: Phase::Trying, has_begun: true }
    }

    fn lessons(&self) -> &'static [Lesson] {
        Lesson::course(self.game, self.course)
    }

    fn lesson(&self) -> &'static Lesson {
        &self.lessons()[self.index]
    }

    fn step(&self) -> &'static Step {
        &self.lesson().steps[self.step]
    }

    fn on_move(&mut self, mv: Move, context: &Context) -> Action {
        let step = self.step();
        if !step.accepts(mv) {
            let plies = self.board.game.turns().len() - 1;
            self.phase = Phase::Wrong { plies, lost: self.board.punish(context) };
        } else if self.step + 1 < self.lesson().steps.len() {
            self.step += 1;
            self.board.reply(step.reply, context);
        } else {
            self.phase = Phase::Done;
            return context.note(ProgressChange::LessonDone(self.game, self.lesson().id.clone()));
        }
        Action::Stay
    }

    fn go_on(&mut self, context: &Context) -> Action {
        match self.phase {
            Phase::Wrong { plies, .. } => {
                self.board.take_back(plies);
                self.phase = Phase::Trying;
            }
            _ if self.is_last() => {
                let farewell = Action::tell(words::course_over(self.course));
                return practice::leave(context).then(farewell);
            }
            _ => *self = Self::at(self.game, self.course, self.index + 1),
        }
        Action::Stay
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lessons().len()
    }

    fn is_done(&self, lesson: &Lesson, context: &Context) -> bool {
        context.learner().is_some_and(|learner| learner.has_done(self.game, &lesson.id))
    }

    fn message(&self, context: &Context) -> Message {
        let (lang, house) = (context.lang(), context.settings.game.rules(self.game));
        match self.phase {
            Phase::Trying => Tone::News.says(words::house_note(self.lesson(), house, lang)),
            Phase::Wrong { lost, .. } => {
                let start = &self.lesson().start;
                let opponent = Party::of(start.variant(), start.turn().opponent());
                let why = self.step().wrong.as_ref().map_or("", |text| text.of(lang));
                Tone::Refusal.says(words::wrong_in_lesson(opponent, lost, why, lang))
            }
            Phase::Done => Tone::Banner.says(self.lesson().praise.of(lang)),
        }
    }
}

impl Commands for LessonScreen {
    type Command = LessonCommand;

    fn keys(&self, _context: &Context) -> Keymap<LessonCommand> {
        let go_on = match self.phase {
            Phase::Trying | Phase::Wrong { .. } => words::TRY_AGAIN,
            Phase::Done if self.is_last() => words::FINISH,
            Phase::Done => words::NEXT_LESSON,
        };
        // A beginner's key bar has only the keys that the lessons speak of.
        let mut keymap = self.board.keys(go_on, &[], LessonCommand::Leave);
        for binding in &mut keymap.bindings {
            if [keys::NEXT.key(), keys::TYPE.key()].contains(&binding.key()) {
                binding.rank = None;
            }
        }
        keymap
    }

    fn menu(&self, context: &Context) -> Groups<LessonCommand> {
        let lang = context.lang();
        let lessons = self.lessons().iter().enumerate().map(|(index, lesson)| {
            let label = format!("{:2}. {}", index + 1, lesson.title.of(lang));
            let row = Row::new(LessonCommand::Open(index), label);
            if self.is_done(lesson, context) { row.value(words::DONE) } else { row }
        });
        vec![
            vec![
                Row::back(words::BACK_TO_BOARD),
                Row::new(LessonCommand::Read, words::READ_LESSON),
                Row::new(LessonCommand::Leave, words::LEAVE_LESSONS),
            ],
            lessons.collect(),
        ]
    }

    fn run(&mut self, command: LessonCommand, context: &Context) -> Action {
        match command {
            LessonCommand::Open(index) => {
                *self = Self::at(self.game, self.course, index);
                Action::Stay
            }
            LessonCommand::Read => {
                let text = self.lesson().text.of(context.lang()).to_owned();
                Action::Show(Page::Prose(words::LESSON, text))
            }
            LessonCommand::Leave => practice::leave(context),
        }
    }
}

impl Screen for LessonScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        self.has_begun = true;
        match self.board.handle(input, context) {
            PracticeResponse::Moved(mv) => self.on_move(mv, context),
            PracticeResponse::GoOn => self.go_on(context),
            PracticeResponse::Done(action) => action,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let (lesson, course, lang) = (self.lesson(), self.lessons(), context.lang());
        let mut scene = self.board.scene(context);
        if self.board.awaits_move() {
            scene.mark(self.step().mark, Highlight::Hint);
        }
        let task = match self.phase {
            _ if self.board.is_playing() => "",
            Phase::Trying => self.step().task.of(lang),
            Phase::Wrong { .. } => words::ENTER_TRIES_AGAIN.of(lang),
            Phase::Done if self.is_last() => words::ENTER_FINISHES.of(lang),
            Phase::Done => words::ENTER_GOES_ON.of(lang),
        };
        let panel = PanelContent::Task {
            text: lesson.text.of(lang).to_owned(),
            task: task.to_owned(),
            progress: words::lesson_of(self.index + 1, course.len(), lang),
            marks: course.iter().map(|it| self.is_done(it, context)).collect(),
        };
        let heading = lesson.title.of(lang).into();
        self.board.view(scene, (heading, panel), self.message(context), context)
    }

    fn needs(&self, _visibility: Visibility, context: &Context) -> Needs<'_> {
        Needs { progress: true, wake_at: self.board.next_change(context), ..Needs::default() }
    }

    fn sync(&mut self, visibility: Visibility, context: &Context) -> Option<DiskTask> {
        if !self.has_begun && context.learner().is_some() {
            let next = self.lessons().iter().position(|it| !self.is_done(it, context));
            *self = Self::at(self.game, self.course, next.unwrap_or(0));
        }
        self.board.sync(visibility, context);
        None
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.board.input.text_input()
    }
}
