//! A tournament between its games: the one that is due, the table, and the list of them all.

use std::sync::Arc;

use super::menu_screen::{Menu, MenuScreen};
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::screen::{Answer, Needs};
use crate::app::tasks::{DiskTask, Found, SavedGame, Scan};
use crate::app::view::{Content, MenuPage, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{Amendment, Crosstable, FixtureStatus, Pairing, PlayerResult};
use crate::text::{Lang, Words, menus, people, sentence, tournament};

pub(super) struct TournamentScreen {
    table: Option<Arc<Crosstable>>,
    lists_games: bool,
    /// The saved games are read again before each request, since another window may have played.
    is_reading: bool,
    request: Option<(Pairing, GameRequest)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GameRequest {
    Play,
    /// With a result for who moves first, or with none after a mistake.
    Settle(Option<PlayerResult>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TournamentCommand {
    /// Opens the requests for this game.
    Game(Pairing),
    Request(Pairing, GameRequest),
    Amend(Amendment),
    Games,
    New,
}

impl TournamentScreen {
    /// `table` is shown until the saved games have been read.
    pub(super) const fn new(table: Option<Arc<Crosstable>>) -> Self {
        Self { table, lists_games: false, is_reading: true, request: None }
    }

    /// With the game selected that is due, since the one to correct is most often just above it.
    pub(super) fn listing_games(table: Arc<Crosstable>) -> Menu<Self> {
        let due = table.due().map(TournamentCommand::Game).map(Command::Own);
        Menu::selecting(Self { lists_games: true, ..Self::new(Some(table)) }, due)
    }

    /// Makes a change on disk, and shows the table as it then is.
    fn change(&self, task: DiskTask, news: String) -> Action {
        let reopen = Action::Replace(Destination::Tournament(self.table.clone()));
        Action::Several(vec![Action::Disk(task), reopen, Action::tell(news)])
    }

    fn on_read(&mut self, table: Arc<Crosstable>, context: &Context) -> Action {
        let shown = self.table.replace(table.clone());
        if context.is_unsaved {
            // The table lacks that game, which would be played or settled twice.
            return Action::warn(tournament::IS_UNSAVED);
        }
        let Some((pairing, _)) = self.request else { return Action::Stay };
        let state = |it: &Crosstable| {
            (it.tournament.event().to_owned(), it.fixture(pairing).map(|it| it.half_points()))
        };
        if shown.as_deref().map(state) != Some(state(&table)) {
            return Action::refuse(tournament::HAS_CHANGED);
        }
        match table.fixture(pairing).and_then(|fixture| fixture.path.clone()) {
            Some(path) => Action::Disk(DiskTask::Open(path)),
            None => {
                let record = table.tournament.record(pairing, &context.people);
                self.carry_out(SavedGame::new(record), context.lang())
            }
        }
    }

    /// Does what was requested with its game.
    fn carry_out(&mut self, mut game: SavedGame, lang: Lang) -> Action {
        match (self.request.take(), &self.table) {
            (Some((_, GameRequest::Play)), _) => Action::Replace(Destination::Play(game)),
            (Some((pairing, GameRequest::Settle(result))), Some(table)) => {
                if table.tournament.settle(&mut game.record.game, result).is_err() {
                    return Action::refuse(tournament::ENDED_ON_BOARD);
                }
                self.change(DiskTask::Save(game), tournament::settled(table, pairing, result, lang))
            }
            _ => Action::Stay,
        }
    }

    /// `word` names the winner of the game that is due, or says that it was a draw.
    fn on_typed_result(&mut self, word: &str, context: &Context) -> Action {
        let (Some(table), lang) = (&self.table, context.lang()) else { return Action::Stay };
        let Some(due) = table.due() else { return Action::refuse(tournament::IS_OVER) };
        match tournament::read_result(context.people.current_name(word), table.players_of(due)) {
            None => {
                Action::warn(tournament::not_in_game(&tournament::pair(table, due, lang), lang))
            }
            result => {
                self.run(TournamentCommand::Request(due, GameRequest::Settle(result)), context)
            }
        }
    }
}

/// The row that plays a game or takes its result away, if either can be done, and those of its results.
fn request_rows(
    table: &Crosstable,
    pairing: Pairing,
    context: &Context,
) -> [Vec<Row<TournamentCommand>>; 2] {
    let (lang, command) = (context.lang(), |it| TournamentCommand::Request(pairing, it));
    let settle = |result| {
        let verdict = tournament::verdict(table, pairing, result, lang);
        Row::new(command(GameRequest::Settle(result)), verdict)
            .about(tournament::pair(table, pairing, lang))
    };
    let play = |label| {
        let lineup = table.tournament.lineup(pairing, &context.people);
        Row::new(command(GameRequest::Play), label).about(tournament::about_game(&lineup, lang))
    };
    let first = table.fixture(pairing).and_then(|fixture| match fixture.status {
        FixtureStatus::Waiting => Some(play(tournament::PLAY)),
        FixtureStatus::Begun => Some(play(tournament::PLAY_ON)),
        FixtureStatus::Played(_) => Some(settle(None)),
        FixtureStatus::Walkover(_) => None,
    });
    let [white, black] = table.tournament.white_first([PlayerResult::Win, PlayerResult::Loss]);
    [Vec::from_iter(first), [white, black, PlayerResult::Draw].map(Some).map(settle).into()]
}

fn game_rows(table: &Crosstable, context: &Context) -> Groups<TournamentCommand> {
    let lang = context.lang();
    let games = table.fixtures.iter().map(|fixture| {
        let pairing = fixture.pairing;
        let [other, results] = request_rows(table, pairing, context);
        Row::new(TournamentCommand::Game(pairing), tournament::pair(table, pairing, lang))
            .value(tournament::result(table, fixture, lang))
            .about(tournament::about_listed(pairing, lang))
            .opening(vec![vec![Row::back(menus::BACK)], results, other])
    });
    vec![games.collect(), vec![Row::back(menus::BACK)]]
}

/// They also give the points, for a window that is too small for the table.
fn player_rows(table: &Crosstable, context: &Context) -> Groups<TournamentCommand> {
    let lang = context.lang();
    let players = table.standings.iter().map(|standing| {
        let is_here = !table.tournament.is_withdrawn(standing.player);
        let amendment = if is_here { Amendment::Withdraw } else { Amendment::Return };
        let name = people::short_name(table.player(standing.player), lang);
        Row::new(TournamentCommand::Amend(amendment(standing.player)), name)
            .value(tournament::presence(is_here, standing.half_points, lang))
            .about(tournament::ABOUT_WITHDRAWING)
    });
    vec![vec![Row::back(menus::BACK)], players.collect()]
}

fn main_rows(table: &Crosstable, context: &Context) -> Groups<TournamentCommand> {
    use TournamentCommand::{Amend, Game, Games, New};
    let mut rows = Vec::new();
    let row = |command, label, about| Row::new(command, label).about(about);
    if let Some(due) = table.due() {
        let [play, results] = request_rows(table, due, context);
        rows.extend(play);
        let result = row(Game(due), tournament::ENTER_RESULT, tournament::ABOUT_RESULT);
        rows.push(result.opening(vec![vec![Row::back(menus::BACK)], results]));
        let put_off = Row::new(Amend(Amendment::PutOff(due)), tournament::PUT_OFF);
        rows.push(put_off.about(tournament::ABOUT_PUT_OFF).only_if(table.upcoming.len() > 1));
    }
    let has_tie = table.standings.windows(2).any(|it| it[0].half_points == it[1].half_points);
    let explains_tie = has_tie && table.due().is_none();
    let about = if explains_tie { tournament::ABOUT_TIES } else { tournament::ABOUT_GAMES };
    let players = Row::submenu(tournament::PLAYERS, player_rows(table, context));
    rows.extend([
        row(Games, tournament::GAMES, about),
        players.about(tournament::ABOUT_PLAYERS),
        row(New, tournament::NEW, tournament::ABOUT),
        Row::back(menus::START_MENU),
    ]);
    vec![rows]
}

impl MenuScreen for TournamentScreen {
    type Command = TournamentCommand;

    fn rows(&self, context: &Context) -> Groups<TournamentCommand> {
        match &self.table {
            Some(table) if self.lists_games => game_rows(table, context),
            Some(table) => main_rows(table, context),
            None if self.is_reading => Groups::new(),
            None => vec![vec![Row::back(menus::START_MENU)]],
        }
    }

    fn run(&mut self, command: TournamentCommand, context: &Context) -> Action {
        let Some(table) = &self.table else { return Action::Stay };
        self.request = None;
        match command {
            TournamentCommand::Request(pairing, request) => {
                (self.request, self.is_reading) = (Some((pairing, request)), true);
                Action::Stay
            }
            TournamentCommand::Amend(amendment) => self.change(
                DiskTask::UpdateTournament(table.tournament.amendment(amendment)),
                tournament::amended(table, amendment, context.lang()),
            ),
            TournamentCommand::Games => Action::Push(Destination::TournamentGames(table.clone())),
            TournamentCommand::New => Action::Push(Destination::NewTournament(Some(table.clone()))),
            TournamentCommand::Game(_) => Action::Stay,
        }
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        let (lang, parent) = (context.lang(), menu.parent.clone());
        let page = |title: Words, heading| MenuPage::new(title.of(lang), heading, menu);
        Content::Menu(match (&self.table, parent) {
            (None, _) => page(tournament::TOURNAMENT, Vec::new()),
            (_, pair) if self.lists_games => page(tournament::GAMES, Vec::from_iter(pair)),
            (_, Some(label)) if label == tournament::PLAYERS.of(lang) => {
                page(tournament::PLAYERS, Vec::new())
            }
            (Some(table), _) => MenuPage {
                crosstable: Some(table.clone()),
                ..page(tournament::TOURNAMENT, tournament::state(table, lang))
            },
        })
    }

    fn needs(&self, _context: &Context) -> Needs<'_> {
        Needs { scan: self.is_reading.then_some(Scan::Scores), pastes: true, ..Needs::default() }
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let lang = context.lang();
        self.is_reading &= !matches!(answer, Answer::Found(_));
        match answer {
            Answer::Found(Found::Scores(archive)) => match archive.tournament {
                Some(table) => self.on_read(table, context),
                None => Action::Replace(Destination::NewTournament(None)),
            },
            Answer::Found(Found::Failure(error)) => Action::warn(sentence(&error.say(lang))),
            Answer::Opened(game) => self.carry_out(game, lang),
            Answer::Text(line) => match tournament::typed_result(&line) {
                Some(word) => self.on_typed_result(word, context),
                None => Action::refuse(tournament::NOT_A_CHOICE),
            },
            _ => Action::Stay,
        }
    }
}
