//! The menu for learning: lessons, puzzles, the rules, and the ways to study a position.

use crate::app::command::{Command, LearnCommand};
use crate::app::keys::Binding;
use crate::app::menu::{Groups, Row, Selection};
use crate::app::practice;
use crate::app::screen::{Action, Context, Destination, Screen};
use crate::app::settings::Setting;
use crate::app::view::View;
use crate::club::{Lesson, Puzzle};
use crate::rules::{GameKind, Variant};
use crate::text::{editor, learning as words, menus, people, study};

pub(super) struct LearnScreen {
    selection: Selection,
}

impl LearnScreen {
    pub(super) fn new(selected: Option<LearnCommand>) -> Self {
        let mut selection = Selection::default();
        selected.into_iter().for_each(|row| selection.select(row.into()));
        Self { selection }
    }
}

fn rows(context: &Context) -> Groups {
    let lang = context.lang();
    let left = context.learner().map_or(0, |learner| learner.unsolved_mistakes().count());
    let mistakes = context
        .row(LearnCommand::OwnMistakes.into(), words::OWN_MISTAKES)
        .value(left.to_string())
        .about(words::ABOUT_OWN_MISTAKES.of(lang));
    let editor =
        context.row(LearnCommand::Editor.into(), editor::TITLE).about(editor::ABOUT.of(lang));
    let learner = Row::choice(|way| LearnCommand::Learner(way).into(), words::LEARNER.of(lang))
        .value(people::name(&context.learner_name(), lang))
        .about(words::ABOUT_LEARNER.of(lang));
    vec![
        game_rows(GameKind::Warcaby, context),
        game_rows(GameKind::Lis, context),
        vec![
            mistakes,
            editor,
            context.row(Command::Study, words::STUDY_BOARD).about(words::ABOUT_STUDY.of(lang)),
            context.row(Command::Studies, study::STUDIES),
        ],
        vec![
            learner,
            context.row(LearnCommand::NewLearner.into(), words::NEW_LEARNER),
            context.row(Command::Back, menus::BACK),
        ],
    ]
}

fn game_rows(game: GameKind, context: &Context) -> Vec<Row> {
    let (lang, course, learner) = (context.lang(), Lesson::course(game), context.learner());
    let is_done = |lesson: &&Lesson| learner.is_some_and(|it| it.has_done(game, &lesson.id));
    let (lessons, puzzles, rules) = match game {
        GameKind::Warcaby => {
            (words::WARCABY_LESSONS, words::WARCABY_PUZZLES, context.settings.game.warcaby)
        }
        GameKind::Lis => (words::LIS_LESSONS, words::LIS_PUZZLES, Variant::usual(game)),
    };
    let solved = learner.map_or(0, |learner| learner.solved(game));
    vec![
        context
            .row(LearnCommand::Lessons(game).into(), lessons)
            .value(words::so_many_of(course.iter().filter(is_done).count(), course.len(), lang))
            .about(words::ABOUT_LESSONS.of(lang)),
        context
            .row(LearnCommand::Puzzles(game).into(), puzzles)
            .value(words::so_many_of(solved, Puzzle::list(game).lines().count(), lang))
            .about(words::ABOUT_PUZZLES.of(lang)),
        context.how_to_play(rules),
    ]
}

fn run(command: LearnCommand, context: &Context) -> Action {
    let has_mistakes = context.learner().is_some_and(|it| it.unsolved_mistakes().count() > 0);
    match command {
        LearnCommand::Lessons(game) => Action::Push(Destination::Lessons(game)),
        LearnCommand::Puzzles(game) => Action::Push(Destination::Puzzles(game)),
        LearnCommand::OwnMistakes if has_mistakes => Action::Push(Destination::OwnMistakes),
        LearnCommand::OwnMistakes => Action::tell(words::NO_MISTAKES.of(context.lang())),
        LearnCommand::Editor => {
            Action::Push(Destination::NewPosition(context.settings.game.warcaby))
        }
        LearnCommand::Learner(way) => {
            let names = context.learner_names();
            let names: Vec<_> = names.iter().map(String::as_str).collect();
            Action::Remember(Setting::Learner(
                way.neighbour(&names, &context.learner_name()).to_owned(),
            ))
        }
        LearnCommand::NewLearner => Action::ask_name(command.into(), ""),
        _ => Action::Stay,
    }
}

impl Screen for LearnScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        self.selection.view(rows(context)).screen_bindings()
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        match self.selection.handle(command, rows(context)) {
            Some(Command::Learning(command)) => run(command, context),
            Some(Command::Study) => practice::study(context.settings.game.warcaby.start()),
            Some(Command::Studies) => Action::Push(Destination::Studies),
            Some(chosen @ Command::HowToPlay(_)) => Action::Run(chosen),
            Some(Command::Back) if context.can_go_back => Action::Pop,
            Some(Command::Back) => Action::Replace(Destination::Start),
            _ => Action::Stay,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(rows(context));
        View::menu(words::LEARN.of(context.lang()), Vec::new(), menu)
    }

    fn on_text(&mut self, _about: Command, name: &str, _context: &Context) -> Action {
        if name.is_empty() {
            Action::Stay
        } else {
            Action::Remember(Setting::Learner(name.to_owned()))
        }
    }

    fn needs_progress(&self) -> bool {
        true
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}
