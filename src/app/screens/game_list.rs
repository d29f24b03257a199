//! A list to pick from: the saved games or studies, the games of a file, or the files of a folder.

use super::list_search::ListSearch;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::keys::{
    BACK, ENDS, HELP, LEAVE, NEXT, OPEN, PAGE, QUIT, SELECT, WHILE_TYPING, letter,
};
use crate::app::input::{Binding, Direction, Input, Key, Keymap};
use crate::app::records::OpenedGame;
use crate::app::screen::{Answer, Commands, Needs, Screen, Visibility};
use crate::app::tasks::{Browsed, DiskTask, Found, SavedGame, Scan};
use crate::app::view::{Content, Footer, GameListView, Listing, Origin, Tone, Typing, View};
use crate::app::widgets::text_input::TextInput;
use crate::club::is_same_name;
use crate::record::{RecordFile, Summary};
use crate::rules::Side;
use crate::text::game_list::{self, Listed};
use crate::text::{Lang, Phrase, menus, sentence, storage, study};

const SEARCH: Binding = letter(&[Key::Char('/')], game_list::SEARCH_KEY).opening_line();

pub(super) struct GameListScreen {
    source: ListOf,
    listings: Vec<Listing>,
    is_read: bool,
    /// Among the entries that the search leaves.
    selected: usize,
    search: ListSearch,
}

/// The screen's one command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Search;

enum ListOf {
    /// Everybody's, or those of the person with this name.
    SavedGames(Option<String>),
    Studies,
    /// With its name.
    File(String, RecordFile),
    Folder(String),
}

impl GameListScreen {
    fn unread(source: ListOf) -> Self {
        let (listings, search) = Default::default();
        Self { source, listings, is_read: false, selected: 0, search }
    }

    pub(super) fn of_saved_games(person: Option<String>) -> Self {
        Self::unread(ListOf::SavedGames(person))
    }

    pub(super) fn of_studies() -> Self {
        Self::unread(ListOf::Studies)
    }

    pub(super) fn browsing(browsed: Browsed) -> Self {
        let (listings, source) = match browsed {
            Browsed::Folder(path, listings) => {
                (listings, ListOf::Folder(storage::file_name(&path)))
            }
            Browsed::File(path, file) => {
                let listings = file.games().map(|game| Listing {
                    origin: Origin::Numbered(game.number()),
                    summary: Some(game.summary()),
                });
                (listings.collect(), ListOf::File(storage::file_name(&path), file))
            }
        };
        Self { listings, is_read: true, ..Self::unread(source) }
    }

    fn last(&self) -> usize {
        self.search.matches().len().saturating_sub(1)
    }

    const fn listed(&self) -> Listed {
        if matches!(self.source, ListOf::Studies) { Listed::Studies } else { Listed::Games }
    }

    fn selected_listing(&self) -> Option<&Listing> {
        self.listings.get(*self.search.matches().get(self.selected)?)
    }

    fn open_selected(&self, lang: Lang) -> Option<Action> {
        match (&self.selected_listing()?.origin, &self.source) {
            (Origin::Saved(path), _) => Some(Action::Disk(DiskTask::Open(path.clone()))),
            (Origin::InFolder { path, .. }, _) => {
                Some(Action::Disk(DiskTask::Browse(path.clone())))
            }
            (&Origin::Numbered(number), ListOf::File(name, file)) => {
                replay(file, name, number, lang)
            }
            (Origin::Numbered(_), _) => None,
        }
    }

    fn scan(&self) -> Option<Scan> {
        let scan = match self.source {
            ListOf::SavedGames(_) => Scan::All,
            ListOf::Studies => Scan::Studies,
            ListOf::File(..) | ListOf::Folder(_) => return None,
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
        if let ListOf::SavedGames(Some(person)) = &self.source {
            let has_played = |game: &Summary| {
                Side::BOTH.iter().any(|&side| is_same_name(&game.players[side], person))
            };
            self.listings.retain(|listing| listing.summary.as_ref().is_some_and(has_played));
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
    Some(Action::Push(Destination::Replay(Box::new(game.record))).then(notice))
}

impl Commands for GameListScreen {
    type Command = Search;

    fn keys(&self, context: &Context) -> Keymap<Search> {
        if self.search.is_typing {
            return Keymap::new(WHILE_TYPING.to_vec());
        }
        let back = match self.search.text() {
            "" => BACK.shown_if(context.can_go_back, 1),
            _ => BACK.meaning(game_list::SHOW_ALL_KEY).shown(1),
        };
        Keymap::new(vec![SELECT.shown(2), NEXT, PAGE.shown(6), ENDS, OPEN.shown(0)])
            .bind(SEARCH.shown_if(self.listings.len() > 1, 3), Search)
            .with(&[LEAVE, back, HELP.shown(0), QUIT.shown(5)])
    }

    fn run(&mut self, _: Search, _context: &Context) -> Action {
        self.search.is_typing = true;
        Action::Stay
    }
}

impl Screen for GameListScreen {
    fn handle(&mut self, input: Input, context: &Context) -> Action {
        match input {
            Input::Back if self.search.is_typing || !self.search.text().is_empty() => {
                (self.search.line, self.search.is_typing) = (TextInput::default(), false);
            }
            Input::Choose if self.search.is_typing => self.search.is_typing = false,
            Input::Back | Input::Go(Direction::Left) => return Action::Pop,
            Input::Select(index) => {
                (self.selected, self.search.is_typing) = (index.min(self.last()), false);
                return self.handle(Input::Choose, context);
            }
            Input::Choose => return self.open_selected(context.lang()).unwrap_or(Action::Stay),
            _ => self.selected = input.travel(self.selected, self.last()).unwrap_or(self.selected),
        }
        Action::Stay
    }

    fn view(&self, context: &Context) -> View<'_> {
        let lang = context.lang();
        let (title, when_empty) = match &self.source {
            ListOf::SavedGames(_) => (menus::PAST_GAMES.say(lang), menus::NO_GAMES),
            ListOf::Studies => (study::STUDIES.say(lang), study::NO_STUDIES),
            ListOf::File(name, _) | ListOf::Folder(name) => (name.clone(), storage::NO_RECORDS),
        };
        let (title, when_empty) = match self.search.text() {
            "" => (title, when_empty),
            text => (format!("{title}: {text}"), game_list::NO_MATCH),
        };
        let list = GameListView {
            title,
            listings: &self.listings,
            shown: self.search.matches(),
            listed: self.listed(),
            when_empty: if self.is_read { when_empty } else { menus::LOADING }.of(lang),
            selected: self.selected,
        };
        let summary = self.selected_listing().and_then(|it| it.summary.as_ref());
        let about = summary.map(|summary| self.listed().about(summary, lang));
        let mut view =
            View::new(Content::GameList(list), Tone::Plain.says(about.unwrap_or_default()));
        if self.search.is_typing {
            let (label, text) = (game_list::SEARCH_PROMPT.of(lang), self.search.line.halves());
            view.footer = Footer::Typing(Typing { label, text, candidates: Vec::new() });
        }
        view
    }

    /// The selected entry stays so for as long as it matches.
    fn sync(&mut self, _visibility: Visibility, context: &Context) -> Option<DiskTask> {
        let entry = self.search.matches().get(self.selected).copied().unwrap_or(0);
        self.search.update(&self.listings, self.listed(), context.lang());
        self.selected = self.search.matches().binary_search(&entry).unwrap_or(0);
        None
    }

    fn text_input(&mut self) -> Option<&mut TextInput> {
        self.search.is_typing.then_some(&mut self.search.line)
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
