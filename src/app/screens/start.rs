//! The front page: the game to resume, the two games, and the way to all else.

use std::path::PathBuf;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::{Direction, Input, Keymap, keys};
use crate::app::screen::{Answer, Needs, Screen, Visibility, run_row};
use crate::app::tasks::{DiskTask, Found, Scan};
use crate::app::view::{Content, View};
use crate::app::widgets::menu::{Groups, Row, Selection};
use crate::club::Rematch;
use crate::record::Record;
use crate::rules::{GameKind, Side};
use crate::text::{
    Words, by_game, keys as words, learning, menus, odds, scores, sentence, storage,
};

pub(super) struct StartScreen {
    selection: Selection<StartCommand>,
    /// The side of the page on which the arrows last chose between two rows: 0 is the left.
    column: usize,
    unfinished: Unfinished,
    last_match: LastMatch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StartCommand {
    Resume,
    Rematch,
    Play(GameKind),
    Learn,
    Options,
    Scores,
}

/// The players who finished a game last.
enum LastMatch {
    Searching,
    Found(Box<Rematch>),
    None,
}

/// The game that the menu offers to go on with.
enum Unfinished {
    Searching,
    /// The players have chosen it before it was found, by the key or click with this count.
    Awaited(u64),
    Saved(PathBuf, Box<Record>),
    /// It is on the screen below.
    InProgress(Box<Record>),
    None,
}

impl StartScreen {
    pub(super) fn new() -> Self {
        Self {
            selection: Selection::default(),
            column: 0,
            unfinished: Unfinished::Searching,
            last_match: LastMatch::Searching,
        }
    }

    pub(super) fn over_game(record: Box<Record>) -> Self {
        Self {
            unfinished: Unfinished::InProgress(record),
            last_match: LastMatch::None,
            ..Self::new()
        }
    }

    /// The rows of one group stand side by side.
    fn rows(&self, context: &Context) -> Groups<StartCommand> {
        let lang = context.lang();
        let game = |game| {
            let (settings, words) = (&context.settings, by_game::of(game));
            let lineup =
                settings.game.lineup(settings.game.rules(game).start(), Side::White, settings);
            context.row(StartCommand::Play(game), words.play).about(odds::about_game(
                words.about,
                &lineup,
                lang,
            ))
        };
        let row = |command, label, about: Words| context.row(command, label).about(about.of(lang));
        vec![
            self.resume_row(context).into_iter().chain(self.rematch_row(context)).collect(),
            GameKind::BOTH.map(game).into(),
            vec![row(StartCommand::Learn, learning::LEARN, learning::ABOUT)],
            vec![row(StartCommand::Options, menus::OPTIONS, menus::ABOUT_OPTIONS)],
            vec![row(StartCommand::Scores, scores::SCORES_AND_GAMES, scores::ABOUT_SCORES)],
            vec![context.quit()],
        ]
    }

    fn resume_row(&self, context: &Context) -> Option<Row<StartCommand>> {
        let row = |label| context.row(StartCommand::Resume, label);
        let about = |record| menus::waiting_game(record, context.lang());
        match &self.unfinished {
            Unfinished::Searching | Unfinished::Awaited(_) => Some(row(menus::RESUME)),
            Unfinished::Saved(_, record) => Some(row(menus::RESUME).about(about(record))),
            Unfinished::InProgress(record) => Some(row(menus::BACK_TO_GAME).about(about(record))),
            Unfinished::None => None,
        }
    }

    fn rematch_row(&self, context: &Context) -> Option<Row<StartCommand>> {
        let LastMatch::Found(rematch) = &self.last_match else { return None };
        let about = odds::about_rematch(&rematch.lineup, rematch.half_points, context.lang());
        Some(context.row(StartCommand::Rematch, menus::REMATCH).about(about))
    }

    /// Moves the selection as the rows lie on the page. Up and down go round.
    fn go(&mut self, direction: Direction, context: &Context) {
        let menu = self.selection.view(self.rows(context));
        let lines = Vec::from_iter(menu.groups.iter().filter(|line| !line.is_empty()));
        let place = lines.iter().enumerate().find_map(|(index, line)| {
            Some((index, line.iter().position(|row| Some(row.index) == menu.selected)?))
        });
        let Some((mut line, column)) = place else { return };
        if lines[line].len() > 1 {
            self.column = match direction {
                Direction::Left => 0,
                Direction::Right => 1,
                Direction::Up | Direction::Down => column,
            };
        }
        if matches!(direction, Direction::Up | Direction::Down) {
            line = direction.way().neighbour(&Vec::from_iter(0..lines.len()), line);
        }
        let line = lines[line];
        self.selection.select(line[self.column.min(line.len() - 1)].index, self.rows(context));
    }

    fn resume(&mut self, context: &Context) -> Action {
        match &self.unfinished {
            Unfinished::Searching | Unfinished::Awaited(_) => {
                self.unfinished = Unfinished::Awaited(context.inputs);
                Action::Stay
            }
            Unfinished::Saved(path, _) => Action::Disk(DiskTask::Open(path.clone())),
            Unfinished::InProgress(_) => Action::Pop,
            Unfinished::None => {
                Action::tell(sentence(storage::NOTHING_TO_RESUME.of(context.lang())))
            }
        }
    }

    fn on_found(&mut self, found: Found, context: &Context) -> Action {
        let (game, damaged) = match found {
            Found::Unfinished { game, damaged } => (game, damaged),
            Found::Scores(scoreboard) => {
                let rematch = scoreboard.pairs.first().map(|pair| Box::new(Rematch::of(pair)));
                self.last_match = rematch.map_or(LastMatch::None, LastMatch::Found);
                return Action::Stay;
            }
            Found::Page { .. } | Found::Failure(_) => return Action::Stay,
        };
        let was_awaited =
            matches!(self.unfinished, Unfinished::Awaited(input) if input == context.inputs);
        self.unfinished = game.map_or(Unfinished::None, |(path, it)| Unfinished::Saved(path, it));
        // The rematch comes later and stands first, and must not change what Enter does.
        if let Some(row) = self.selection.selected(self.rows(context)) {
            self.selection = Selection::of(row);
        }

        let lang = context.lang();
        let resume = was_awaited.then(|| self.resume(context));
        let warning =
            damaged.first().map(|it| storage::damaged(&it.say(lang), damaged.len(), lang));
        Action::Several(resume.into_iter().chain(warning.map(Action::warn)).collect())
    }
}

impl Screen for StartScreen {
    type Command = StartCommand;

    fn keys(&self, context: &Context) -> Keymap<StartCommand> {
        use keys::{BACK, CURSOR, ENDS, HELP, NEXT, OPEN, PAGE, QUIT};
        let (arrows, back) = (CURSOR.meaning(words::SELECT), BACK.shown_if(context.can_go_back, 1));
        Keymap::new(vec![
            arrows.shown(1),
            OPEN.shown(0).opening_line(),
            NEXT,
            PAGE,
            ENDS,
            back,
            HELP.shown(0),
            QUIT.shown(5),
        ])
    }

    fn handle(&mut self, input: Input, context: &Context) -> Action {
        match input {
            Input::Go(direction) => {
                self.go(direction, context);
                Action::Stay
            }
            Input::Back => Action::Pop,
            _ => {
                let row = self.selection.handle(input, self.rows(context));
                run_row(self, row, context)
            }
        }
    }

    fn run(&mut self, command: StartCommand, context: &Context) -> Action {
        match command {
            StartCommand::Resume => self.resume(context),
            StartCommand::Play(game) => {
                Action::Replace(Destination::NewGame(context.settings.game.rules(game).start()))
            }
            StartCommand::Learn => Action::Push(Destination::Learn),
            StartCommand::Options => Action::Push(Destination::Options),
            StartCommand::Scores => Action::Push(Destination::Scores),
            StartCommand::Rematch => match &self.last_match {
                LastMatch::Found(rematch) => Action::Push(Destination::Rematch(rematch.clone())),
                LastMatch::Searching | LastMatch::None => Action::Stay,
            },
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(self.rows(context));
        let about = menu.about();
        View::new(Content::Start(menu), about)
    }

    fn needs(&self, _visibility: Visibility, _context: &Context) -> Needs<'_> {
        let scan = matches!(self.unfinished, Unfinished::Searching | Unfinished::Awaited(_))
            .then_some(Scan::Unfinished)
            .or(matches!(self.last_match, LastMatch::Searching).then_some(Scan::Scores));
        Needs { scan, ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match answer {
            Answer::Found(found) => self.on_found(found, context),
            Answer::Opened(game) => Action::Replace(Destination::Play(game)),
            _ => Action::Stay,
        }
    }
}
