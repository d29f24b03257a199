//! The front page: the game to resume, the two games, and the way to all else.

use std::path::PathBuf;

use crate::app::command::{Command, Direction};
use crate::app::disk::{DiskTask, Found, SavedGame, Scan};
use crate::app::keys::{self, Binding};
use crate::app::menu::{Groups, Row, Selection};
use crate::app::screen::{Action, Context, Destination, Screen};
use crate::app::view::{Content, Tone, View};
use crate::club::Rematch;
use crate::record::Record;
use crate::rules::{Side, Variant};
use crate::text::{Words, keys as words, learning, menus, odds, scores, sentence, storage};

pub(super) struct StartScreen {
    selection: Selection,
    /// The side of the page on which the arrows last chose between two rows: 0 is the left.
    column: usize,
    unfinished: Unfinished,
    last_match: LastMatch,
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
    /// The players have chosen it before it was found.
    Awaited,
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
    fn rows(&self, context: &Context) -> Groups {
        let lang = context.lang();
        let game = |command, label, about: Words, rules: Variant| {
            let settings = &context.settings;
            let lineup = settings.game.lineup(rules.start(), Side::White, settings);
            context.row(command, label).about(odds::about_game(about, &lineup, lang))
        };
        let row = |command, label, about: Words| context.row(command, label).about(about.of(lang));
        let games = [
            game(
                Command::PlayWarcaby,
                menus::PLAY_WARCABY,
                menus::ABOUT_WARCABY,
                context.settings.game.warcaby,
            ),
            game(Command::PlayLis, menus::PLAY_LIS, menus::ABOUT_LIS, Variant::LIS),
        ];
        vec![
            self.resume_row(context).into_iter().chain(self.rematch_row(context)).collect(),
            games.into(),
            vec![row(Command::Learn, learning::LEARN, learning::ABOUT)],
            vec![row(Command::Options, menus::OPTIONS, menus::ABOUT_OPTIONS)],
            vec![row(Command::Scores, scores::SCORES_AND_GAMES, scores::ABOUT_SCORES)],
            vec![context.row(Command::Quit, menus::QUIT)],
        ]
    }

    fn resume_row(&self, context: &Context) -> Option<Row> {
        let row = |label| context.row(Command::Resume, label);
        let about = |record| menus::waiting_game(record, context.lang());
        match &self.unfinished {
            Unfinished::Searching | Unfinished::Awaited => Some(row(menus::RESUME)),
            Unfinished::Saved(_, record) => Some(row(menus::RESUME).about(about(record))),
            Unfinished::InProgress(record) => Some(row(menus::BACK_TO_GAME).about(about(record))),
            Unfinished::None => None,
        }
    }

    fn rematch_row(&self, context: &Context) -> Option<Row> {
        let LastMatch::Found(rematch) = &self.last_match else { return None };
        let about = odds::about_rematch(&rematch.lineup, rematch.half_points, context.lang());
        Some(context.row(Command::ShowRematch, menus::REMATCH).about(about))
    }

    /// Moves the selection as the rows lie on the page. Up and down go round.
    fn go(&mut self, direction: Direction, context: &Context) {
        let menu = self.selection.view(self.rows(context));
        let lines = Vec::from_iter(menu.groups.iter().filter(|line| !line.is_empty()));
        let place = lines.iter().enumerate().find_map(|(index, line)| {
            Some((index, line.iter().position(|row| Some(row.command) == menu.selected)?))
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
        self.selection.select(line[self.column.min(line.len() - 1)].command);
    }

    fn resume(&mut self, context: &Context) -> Action {
        match &self.unfinished {
            Unfinished::Searching | Unfinished::Awaited => {
                self.unfinished = Unfinished::Awaited;
                Action::Stay
            }
            Unfinished::Saved(path, _) => Action::Disk(DiskTask::Open(path.clone())),
            Unfinished::InProgress(_) => Action::Pop,
            Unfinished::None => {
                Action::tell(sentence(storage::NOTHING_TO_RESUME.of(context.lang())))
            }
        }
    }
}

impl Screen for StartScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        use keys::{BACK, CURSOR, ENDS, HELP, NEXT, OPEN, PAGE, QUIT};
        let (arrows, back) = (CURSOR.meaning(words::SELECT), BACK.shown_if(context.can_go_back, 1));
        vec![arrows.shown(1), OPEN.shown(0), NEXT, PAGE, ENDS, back, HELP.shown(0), QUIT.shown(5)]
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        let play = |rules: Variant| Action::Replace(Destination::NewGame(rules.start()));
        if let Command::Go(direction) = command {
            self.go(direction, context);
            return Action::Stay;
        }
        match self.selection.handle(command, self.rows(context)) {
            Some(Command::Resume) => self.resume(context),
            Some(Command::PlayWarcaby) => play(context.settings.game.warcaby),
            Some(Command::PlayLis) => play(Variant::LIS),
            Some(Command::Learn) => Action::Push(Destination::Learn(None)),
            Some(Command::Options) => Action::Push(Destination::Options),
            Some(Command::Scores) => Action::Push(Destination::Scores),
            Some(Command::ShowRematch) => match &self.last_match {
                LastMatch::Found(rematch) => Action::Push(Destination::Rematch(rematch.clone())),
                LastMatch::Searching | LastMatch::None => Action::Stay,
            },
            Some(Command::Quit) => Action::Run(Command::Quit),
            Some(Command::Back) => Action::Pop,
            _ => Action::Stay,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(self.rows(context));
        let about = Tone::Plain.says(menu.about());
        View::new(Content::Start(menu), about)
    }

    fn scan(&self) -> Option<Scan> {
        matches!(self.unfinished, Unfinished::Searching | Unfinished::Awaited)
            .then_some(Scan::Unfinished)
            .or(matches!(self.last_match, LastMatch::Searching).then_some(Scan::Scores))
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
        let was_awaited = matches!(self.unfinished, Unfinished::Awaited);
        self.unfinished = game.map_or(Unfinished::None, |(path, it)| Unfinished::Saved(path, it));
        // The rematch comes later and stands first, and must not change what Enter does.
        if let Some(row) = self.selection.view(self.rows(context)).selected {
            self.selection.select(row);
        }

        let lang = context.lang();
        let resume = was_awaited.then(|| self.resume(context));
        let warning =
            damaged.first().map(|it| storage::damaged(&it.say(lang), damaged.len(), lang));
        Action::Several(resume.into_iter().chain(warning.map(Action::warn)).collect())
    }

    fn on_opened(&mut self, game: SavedGame, _context: &Context) -> Action {
        Action::Replace(Destination::Play(game))
    }

    fn before_input(&mut self) {
        if matches!(self.unfinished, Unfinished::Awaited) {
            self.unfinished = Unfinished::Searching;
        }
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}
