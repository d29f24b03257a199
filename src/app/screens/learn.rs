//! The menu for learning: lessons, puzzles, the rules, and the ways to study a position.

use super::menu_screen::MenuScreen;
use super::practice;
use crate::app::action::Action;
use crate::app::command::SharedCommand::HowToPlay;
use crate::app::context::Context;
use crate::app::destination::{Destination, PlayerPick};
use crate::app::screen::{Answer, Needs};
use crate::app::settings::{Seat, Setting};
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{Course, Lesson, Puzzle};
use crate::game::Player;
use crate::rules::GameKind;
use crate::text::{by_game, editor, learning as words, menus, people, study};

pub(super) struct LearnScreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LearnCommand {
    Lessons(GameKind),
    HowToWin(GameKind),
    Puzzles(GameKind),
    OwnMistakes,
    Editor,
    Study,
    Studies,
    Learner,
}

fn game_rows(game: GameKind, context: &Context) -> Vec<Row<LearnCommand>> {
    let (lang, names, learner) = (context.lang(), by_game::of(game), context.learner());
    let is_done = |lesson: &&Lesson| learner.is_some_and(|it| it.has_done(game, &lesson.id));
    let done = |course| {
        let lessons = Lesson::course(game, course);
        menus::so_many_of(lessons.iter().filter(is_done).count(), lessons.len(), lang)
    };
    let solved = learner.map(|learner| match learner.next_in_packs(game).and_then(Puzzle::pack) {
        Some((index, _)) => words::pack_of(index + 1, Puzzle::packs(game).count(), lang),
        None => menus::so_many_of(learner.solved(game), Puzzle::all(game).len(), lang),
    });
    let row = |command, label, value, about| Row::new(command, label).value(value).about(about);
    let (solved, winning) = (solved.unwrap_or_default(), done(Course::Winning));
    vec![
        row(LearnCommand::Lessons(game), names.lessons, done(Course::Rules), words::ABOUT_LESSONS),
        row(LearnCommand::Puzzles(game), names.puzzles, solved, words::ABOUT_PUZZLES),
        row(LearnCommand::HowToWin(game), names.how_to_win, winning, words::ABOUT_WINNING),
        Row::shared(HowToPlay(context.settings.game.rules(game)), names.how_to_play),
    ]
}

impl MenuScreen for LearnScreen {
    type Command = LearnCommand;

    fn rows(&self, context: &Context) -> Groups<LearnCommand> {
        use LearnCommand::{Editor, Learner, OwnMistakes, Studies, Study};
        let more = vec![
            Row::new(Editor, editor::TITLE).about(editor::ABOUT),
            Row::new(Study, words::STUDY_BOARD).about(words::ABOUT_STUDY),
            Row::new(Studies, study::STUDIES),
            Row::back(menus::BACK),
        ];
        let others = vec![
            Row::new(OwnMistakes, words::OWN_MISTAKES)
                .value(context.mistakes_left().to_string())
                .about(words::ABOUT_OWN_MISTAKES),
            Row::new(Learner, words::LEARNER)
                .value(people::name(&context.learner_name(), context.lang()))
                .about(words::ABOUT_LEARNER),
            Row::submenu(menus::MORE_ROWS, vec![more]).about(words::ABOUT_MORE),
            Row::back(menus::BACK),
        ];
        vec![game_rows(GameKind::Warcaby, context), game_rows(GameKind::Lis, context), others]
    }

    fn run(&mut self, command: LearnCommand, context: &Context) -> Action {
        let rules = context.settings.game.rules(GameKind::Warcaby);
        Action::Push(match command {
            LearnCommand::Lessons(game) => Destination::Lessons(game),
            LearnCommand::HowToWin(game) => Destination::HowToWin(game),
            LearnCommand::Puzzles(game) => Destination::Puzzles(game),
            LearnCommand::OwnMistakes if context.mistakes_left() > 0 => Destination::OwnMistakes,
            LearnCommand::OwnMistakes => return Action::tell(words::NO_MISTAKES),
            LearnCommand::Editor => Destination::NewPosition(rules),
            LearnCommand::Learner => Destination::PickPlayer(PlayerPick {
                title: words::LEARNER,
                current: Player { name: context.learner_name(), computer: None },
                offers_computer: false,
                ..PlayerPick::for_seat(Seat::First, &context.settings)
            }),
            LearnCommand::Study => return practice::study(rules.start()),
            LearnCommand::Studies => Destination::Studies,
        })
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        Content::menu(words::LEARN.of(context.lang()), Vec::new(), menu)
    }

    fn needs(&self, _context: &Context) -> Needs<'_> {
        Needs { progress: true, ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, _context: &Context) -> Action {
        match answer {
            Answer::Picked(player) => Action::Remember(Setting::Learner(player.name)),
            _ => Action::Stay,
        }
    }
}
