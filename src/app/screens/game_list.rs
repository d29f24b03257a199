//! A list to pick from: the saved games or studies, the games of a file, or the files of a folder.

use std::convert::Infallible;

use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::keys::{BACK, ENDS, HELP, LEAVE, NEXT, OPEN, PAGE, QUIT, SELECT};
use crate::app::input::{Direction, Input, Keymap};
use crate::app::records::OpenedGame;
use crate::app::screen::{Answer, Needs, Screen, Visibility};
use crate::app::tasks::{Browsed, DiskTask, Found, Listing, Origin, SavedGame, Scan};
use crate::app::view::{Content, GameListView, Tone, View};
use crate::record::RecordFile;
use crate::text::{Lang, Phrase, menus, scores, sentence, storage, study};

pub(super) struct GameListScreen {
    source: ListOf,
    listings: Vec<Listing>,
    is_read: bool,
    selected: usize,
}

enum ListOf {
    SavedGames,
    Studies,
    File { name: String, file: RecordFile },
    Folder { name: String },
}

impl GameListScreen {
    const fn unread(source: ListOf) -> Self {
        Self { source, listings: Vec::new(), is_read: false, selected: 0 }
    }

    pub(super) const fn of_saved_games() -> Self {
        Self::unread(ListOf::SavedGames)
    }

    pub(super) const fn of_studies() -> Self {
        Self::unread(ListOf::Studies)
    }

    pub(super) fn browsing(browsed: Browsed) -> Self {
        let (listings, source) = match browsed {
            Browsed::Folder(path, listings) => {
                (listings, ListOf::Folder { name: storage::file_name(&path) })
            }
            Browsed::File(path, file) => {
                let listings = file.games().map(|game| Listing {
                    origin: Origin::Numbered(game.number()),
                    summary: Some(game.summary()),
                });
                (listings.collect(), ListOf::File { name: storage::file_name(&path), file })
            }
        };
        Self { source, is_read: true, listings, selected: 0 }
    }

    fn last(&self) -> usize {
        self.listings.len().saturating_sub(1)
    }

    fn open_selected(&self, lang: Lang) -> Option<Action> {
        match (&self.listings.get(self.selected)?.origin, &self.source) {
            (Origin::Saved(path), _) => Some(Action::Disk(DiskTask::Open(path.clone()))),
            (Origin::InFolder { path, .. }, _) => {
                Some(Action::Disk(DiskTask::Browse(path.clone())))
            }
            (&Origin::Numbered(number), ListOf::File { name, file }) => {
                replay(file, name, number, lang)
            }
            (Origin::Numbered(_), _) => None,
        }
    }

    fn scan(&self) -> Option<Scan> {
        let scan = match self.source {
            ListOf::SavedGames => Scan::All,
            ListOf::Studies => Scan::Studies,
            ListOf::File { .. } | ListOf::Folder { .. } => return None,
        };
        (!self.is_read).then_some(scan)
    }

    fn on_found(&mut self, found: Found, context: &Context) -> Action {
        self.is_read = true;
        match found {
            Found::List(listings) => self.listings = listings,
            Found::Failure(error) => return Action::warn(sentence(&error.say(context.lang()))),
            Found::Scores(_) => {}
        }
        Action::Stay
    }

    fn on_opened(&self, mut game: SavedGame) -> Action {
        if matches!(self.source, ListOf::Studies) {
            game.record.game.seek(0);
            return Action::Push(Destination::Study(game));
        }
        Action::Push(Destination::ReplaySaved(game))
    }
}

fn on_browsed(browsed: Browsed, lang: Lang) -> Action {
    match browsed {
        Browsed::File(path, file) if file.games().nth(1).is_none() => {
            replay(&file, &storage::file_name(&path), 1, lang).unwrap_or(Action::Stay)
        }
        browsed => Action::Push(Destination::Browse(browsed)),
    }
}

/// Opens the game with this number, or says why it is bad.
fn replay(file: &RecordFile, name: &str, number: usize, lang: Lang) -> Option<Action> {
    let text = file.games().find(|game| game.number() == number)?;
    let game = match OpenedGame::new(&text, name.as_ref(), lang) {
        Ok(game) => game,
        Err(error) => {
            return Some(Action::warn(format!("{name}:{}: {}", error.line, error.say(lang))));
        }
    };
    let notice = match (storage::first_of(&game.warnings), game.assumption) {
        (Some(warning), Some(assumption)) => Action::warn(format!("{warning}\n{assumption}")),
        (Some(warning), None) => Action::warn(warning),
        (None, assumption) => assumption.map_or(Action::Stay, Action::tell),
    };
    Some(Action::Several(vec![Action::Push(Destination::Replay(Box::new(game.record))), notice]))
}

impl Screen for GameListScreen {
    type Command = Infallible;

    fn run(&mut self, command: Infallible, _context: &Context) -> Action {
        match command {}
    }

    fn keys(&self, context: &Context) -> Keymap<Infallible> {
        let leave = LEAVE.shown_if(context.can_go_back, 1);
        let open = OPEN.shown(0);
        Keymap::new(vec![
            SELECT.shown(2),
            NEXT,
            PAGE.shown(6),
            ENDS,
            open,
            leave,
            BACK,
            HELP.shown(0),
            QUIT.shown(5),
        ])
    }

    fn handle(&mut self, input: Input, context: &Context) -> Action {
        match input {
            Input::Back | Input::Go(Direction::Left) => return Action::Pop,
            Input::Select(index) => self.selected = index.min(self.last()),
            Input::Choose => {}
            _ => {
                self.selected = input.travel(self.selected, self.last()).unwrap_or(self.selected);
                return Action::Stay;
            }
        }
        self.open_selected(context.lang()).unwrap_or(Action::Stay)
    }

    fn view(&self, context: &Context) -> View<'_> {
        let lang = context.lang();
        let (title, when_empty) = match &self.source {
            ListOf::SavedGames => (menus::PAST_GAMES.say(lang), menus::NO_GAMES),
            ListOf::Studies => (study::STUDIES.say(lang), study::NO_STUDIES),
            ListOf::File { name, .. } | ListOf::Folder { name } => {
                (name.clone(), storage::NO_RECORDS)
            }
        };
        let list = GameListView {
            title,
            listings: &self.listings,
            total: self.is_read.then_some(self.listings.len()),
            when_empty: when_empty.of(lang),
            selected: self.selected.min(self.last()),
        };
        let summary = self.listings.get(list.selected).and_then(|it| it.summary.as_ref());
        let about = summary.map(|summary| scores::about_game(summary, lang));
        View::new(Content::GameList(list), Tone::Plain.says(about.unwrap_or_default()))
    }

    fn needs(&self, _visibility: Visibility, _context: &Context) -> Needs<'_> {
        Needs { scan: self.scan(), ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match answer {
            Answer::Found(found) => self.on_found(found, context),
            Answer::Browsed(browsed) => on_browsed(browsed, context.lang()),
            Answer::Opened(game) => self.on_opened(game),
            _ => Action::Stay,
        }
    }
}
