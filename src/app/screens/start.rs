//! The main menu: the game to resume, the two games, and the way to all else.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::{Direction, Input, Keymap, keys};
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::tasks::{Archive, DiskTask, Found, Scan};
use crate::app::view::{Content, View};
use crate::app::widgets::menu::{Groups, Row};
use crate::app::widgets::selection::Selection;
use crate::club::{Crosstable, PeopleChange, Rematch};
use crate::record::Record;
use crate::rules::GameKind;
use crate::text::{
    by_game, keys as words, learning, menus, odds, scores, sentence, storage, tournament,
};

pub(super) struct StartScreen {
    selection: Selection<StartCommand>,
    /// The side of the page on which the arrows last chose between two rows: 0 is the left.
    column: usize,
    /// The rows that come from the saved games are offered only once those have been read.
    is_read: bool,
    /// The count of keys and clicks when the page was opened.
    inputs_at_opening: Option<u64>,
    unfinished: Option<Unfinished>,
    /// Of the players who finished a game last.
    rematch: Option<Box<Rematch>>,
    tournament: Option<Arc<Crosstable>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StartCommand {
    Resume,
    Rematch,
    Play(GameKind),
    Learn,
    Tournament,
    Options,
    Scores,
}

/// The game that the menu offers to go on with.
enum Unfinished {
    Saved(PathBuf, Box<Record>),
    /// It is on the screen below.
    InProgress(Box<Record>),
}

impl StartScreen {
    pub(super) const fn new() -> Self {
        Self {
            selection: Selection::of(StartCommand::Play(GameKind::BOTH[0])),
            column: 0,
            is_read: false,
            inputs_at_opening: None,
            unfinished: None,
            rematch: None,
            tournament: None,
        }
    }

    pub(super) fn over_game(record: Box<Record>) -> Self {
        Self {
            selection: Selection::of(StartCommand::Resume),
            is_read: true,
            unfinished: Some(Unfinished::InProgress(record)),
            ..Self::new()
        }
    }

    /// The rows of one group stand side by side.
    fn rows(&self, context: &Context) -> Groups<StartCommand> {
        let lang = context.lang();
        let game = |game| {
            let words = by_game::of(game);
            Row::new(StartCommand::Play(game), words.play).about(words.about)
        };
        let row = |command, label, about| Row::new(command, label).about(about);
        let [label, about] = tournament::front_row(self.tournament.as_deref(), lang);
        vec![
            self.resume_row(context).into_iter().chain(self.rematch_row(context)).collect(),
            GameKind::BOTH.map(game).into(),
            vec![Row::new(StartCommand::Tournament, label).about(about)],
            vec![row(StartCommand::Learn, learning::LEARN, learning::ABOUT)],
            vec![row(StartCommand::Scores, scores::SCORES_AND_GAMES, scores::ABOUT_SCORES)],
            vec![row(StartCommand::Options, menus::OPTIONS, menus::ABOUT_OPTIONS), Row::quit()],
        ]
    }

    fn resume_row(&self, context: &Context) -> Option<Row<StartCommand>> {
        let (label, record) = match self.unfinished.as_ref()? {
            Unfinished::Saved(_, record) => (menus::RESUME, record),
            Unfinished::InProgress(record) => (menus::BACK_TO_GAME, record),
        };
        let about = menus::waiting_game(record, context.lang());
        Some(Row::new(StartCommand::Resume, label).about(about))
    }

    fn rematch_row(&self, context: &Context) -> Option<Row<StartCommand>> {
        let rematch = self.rematch.as_ref()?;
        let about = odds::about_rematch(&rematch.lineup, rematch.half_points, context.lang());
        Some(Row::new(StartCommand::Rematch, menus::PLAY_REMATCH).about(about))
    }

    /// Moves the selection as the rows lie on the page. Up and down go round.
    fn go(&mut self, direction: Direction, context: &Context) {
        let menu = self.selection.view(self.rows(context), context.lang());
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
            line = direction.way().round(line, lines.len());
        }
        let line = lines[line];
        self.selection.select(line[self.column.min(line.len() - 1)].index, self.rows(context));
    }

    fn on_found(&mut self, found: Found, context: &Context) -> Action {
        let lang = context.lang();
        self.is_read = true;
        let Archive { games, scoreboard, tournament, unfinished, damaged, .. } = match found {
            Found::Scores(archive) => *archive,
            Found::Failure(error) => return Action::warn(sentence(&error.say(lang))),
            Found::List(_) => return Action::Stay,
        };
        self.unfinished = unfinished.map(|(path, record)| Unfinished::Saved(path, record));
        let last_event = games.first().map(|game| game.summary.event.as_str());
        let is_in_tournament = tournament
            .as_ref()
            .is_some_and(|it| it.due().is_some() && last_event == Some(it.tournament.event()));
        let last_pair = scoreboard.pairs.first().filter(|_| !is_in_tournament);
        self.rematch = last_pair.map(|pair| Box::new(Rematch::of(pair)));
        // After any key an Enter may be on its way, so the selection must stay where it is.
        if self.inputs_at_opening == Some(context.inputs) {
            if is_in_tournament {
                self.selection = Selection::of(StartCommand::Tournament);
            } else if self.unfinished.is_some() {
                self.selection = Selection::of(StartCommand::Resume);
            }
        }
        self.tournament = tournament;
        let warning =
            damaged.first().map(|it| storage::damaged(&it.say(lang), damaged.len(), lang));
        let met = Action::People(PeopleChange::Met(scoreboard.names));
        met.then(warning.map_or(Action::Stay, Action::warn))
    }
}

impl Commands for StartScreen {
    type Command = StartCommand;

    fn keys(&self, context: &Context) -> Keymap<StartCommand> {
        use keys::{BACK, CURSOR, ENDS, HELP, NEXT, OPEN, PAGE, QUIT};
        let (arrows, back) = (CURSOR.meaning(words::SELECT), BACK.shown_if(context.can_go_back, 1));
        Keymap::new(vec![arrows.shown(1), OPEN.shown(0).opening_line(), NEXT, PAGE, ENDS]).with(&[
            back,
            HELP.shown(0),
            QUIT.shown(5),
        ])
    }

    fn run(&mut self, command: StartCommand, _context: &Context) -> Action {
        Action::Push(match (command, &self.unfinished, &self.rematch) {
            (StartCommand::Resume, Some(Unfinished::Saved(path, _)), _) => {
                return Action::Disk(DiskTask::Open(path.clone()));
            }
            (StartCommand::Resume, ..) => return Action::Pop,
            (StartCommand::Rematch, _, Some(rematch)) => Destination::Rematch(rematch.clone()),
            (StartCommand::Rematch, _, None) => return Action::Stay,
            (StartCommand::Play(game), ..) => Destination::WhoPlays(game),
            (StartCommand::Learn, ..) => Destination::Learn,
            (StartCommand::Tournament, ..) => Destination::Tournament(self.tournament.clone()),
            (StartCommand::Options, ..) => Destination::Options,
            (StartCommand::Scores, ..) => Destination::Scores,
        })
    }
}

impl Screen for StartScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        match input {
            Input::Go(direction) => {
                self.go(direction, context);
                Action::Stay
            }
            Input::Back => Action::Pop,
            _ => {
                let row = self.selection.handle(input, self.rows(context));
                self.run_row(row, context)
            }
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(self.rows(context), context.lang());
        let about = menu.about();
        View::new(Content::Start(menu), about)
    }

    fn needs(&self, _visibility: Visibility, _context: &Context) -> Needs<'_> {
        Needs { scan: (!self.is_read).then_some(Scan::Scores), ..Needs::default() }
    }

    fn sync(&mut self, _visibility: Visibility, context: &Context) -> Option<DiskTask> {
        self.inputs_at_opening.get_or_insert(context.inputs);
        None
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match answer {
            Answer::Found(found) => self.on_found(found, context),
            Answer::Opened(game) => Action::Replace(Destination::Play(game)),
            _ => Action::Stay,
        }
    }
}
