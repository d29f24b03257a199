//! A new tournament: who is here, and then what they play.

use super::menu_screen::MenuScreen;
use super::terms::stepped_clocks;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::input::Way;
use crate::app::screen::Answer;
use crate::app::tasks::DiskTask;
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::{
    Crosstable, EntryError, PeopleChange, StockName, Tournament, TournamentChange, clean_name,
    is_same_name,
};
use crate::game::{Level, Player, TimeControlPair};
use crate::rules::GameKind;
use crate::text::{Phrase, by_game, menus, odds, people, sentence, tournament};

#[derive(Default)]
pub(super) struct NewTournamentScreen {
    ticked: Vec<String>,
    computer: Option<Level>,
    /// The same for both players.
    clocks: Option<TimeControlPair>,
    replaces_unfinished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NewTournamentCommand {
    /// The known person with this index.
    Tick(usize),
    SomeoneNew,
    Computer(Way),
    Next,
    Start(GameKind),
    Clock(Way),
    Rules(GameKind),
}

impl NewTournamentScreen {
    /// The players of the last tournament are ticked already.
    pub(super) fn after(last: &Crosstable) -> Self {
        let players = last.tournament.players();
        Self {
            ticked: players.iter().map(|player| player.name.clone()).collect(),
            computer: players.iter().find_map(|player| player.computer),
            replaces_unfinished: last.due().is_some(),
            ..Self::default()
        }
    }

    fn is_ticked(&self, name: &str) -> bool {
        self.ticked.iter().any(|ticked| is_same_name(ticked, name))
    }

    fn players(&self, context: &Context) -> Vec<Player> {
        let names = context.people.names().into_iter().filter(|name| self.is_ticked(name));
        let people = names.map(|name| Player { name: name.to_owned(), computer: None });
        people.chain(self.computer.map(|it| people::computer_player(it, context.lang()))).collect()
    }

    /// With the order of play drawn by lot.
    fn tournament(&self, game: GameKind, context: &Context) -> Result<Tournament, EntryError> {
        let mut players = self.players(context);
        context.rng.clone().shuffle(&mut players);
        let start = context.settings.game.rules(game).start();
        Tournament::new(players, start, self.clocks.map(|pair| pair.0[0]))
    }

    fn game_rows(&self, players: usize, context: &Context) -> Groups<NewTournamentCommand> {
        let lang = context.lang();
        let games = GameKind::BOTH.map(|game| {
            let rules = odds::rules(context.settings.game.rules(game), lang);
            Row::new(NewTournamentCommand::Start(game), rules)
                .value(tournament::games(Tournament::game_count(players, game), lang))
                .about(tournament::ABOUT_STARTING)
        });
        let clocks = self.clocks.map(|it| odds::clocks(it.0, lang));
        let clock = Row::choice(NewTournamentCommand::Clock, menus::CLOCK)
            .value(clocks.unwrap_or_else(|| tournament::OWN_CLOCKS.say(lang)))
            .about(menus::ABOUT_CLOCK);
        let rules = GameKind::BOTH.map(|game| {
            let words = by_game::of(game);
            Row::new(NewTournamentCommand::Rules(game), words.rules).about(words.about_rules)
        });
        vec![games.into(), [clock].into_iter().chain(rules).collect(), vec![Row::back(menus::BACK)]]
    }
}

impl MenuScreen for NewTournamentScreen {
    type Command = NewTournamentCommand;

    /// Sixteen people and the four other rows just fill the usual window.
    fn rows(&self, context: &Context) -> Groups<NewTournamentCommand> {
        use NewTournamentCommand::{Computer, Next, SomeoneNew, Tick};
        let (lang, players) = (context.lang(), self.players(context));
        let count = tournament::ticked_so_far(players.len(), lang);
        let known = context.people.names().into_iter().enumerate().map(|(index, name)| {
            Row::new(Tick(index), name).ticked(self.is_ticked(name)).about(&count)
        });
        let computer = players.iter().find(|player| player.computer.is_some());
        let computer = computer.map(|player| people::name_with_face(player, lang));
        let computer = Row::choice(Computer, people::COMPUTER)
            .value(computer.unwrap_or_else(|| tournament::NOT_PLAYING.say(lang)));
        let mut next = Row::new(Next, tournament::NEXT);
        if Tournament::SIZES.contains(&players.len()) {
            next = next.opening(self.game_rows(players.len(), context));
        }
        let (new, back) = (Row::new(SomeoneNew, people::SOMEONE_NEW), Row::back(menus::BACK));
        vec![known.collect(), [new, computer, next, back].map(|row| row.about(&count)).into()]
    }

    fn run(&mut self, command: NewTournamentCommand, context: &Context) -> Action {
        let refuse = |why: EntryError| Action::warn(sentence(&why.say(context.lang())));
        match command {
            NewTournamentCommand::Tick(index) => match context.people.names().get(index) {
                Some(name) if self.is_ticked(name) => {
                    self.ticked.retain(|it| !is_same_name(it, name));
                }
                name => self.ticked.extend(name.map(|&name| name.to_owned())),
            },
            NewTournamentCommand::SomeoneNew => return Action::ask_name(""),
            NewTournamentCommand::Computer(way) => {
                let choices = [&[None], &Level::ALL.map(Some)[..]].concat();
                self.computer = way.neighbour(&choices, self.computer);
            }
            NewTournamentCommand::Clock(way) => self.clocks = stepped_clocks(self.clocks, way),
            NewTournamentCommand::Rules(game) => return Action::Push(Destination::Rules(game)),
            // With a good number of players, this row opens its submenu instead.
            NewTournamentCommand::Next => {
                return refuse(EntryError::Count(self.players(context).len()));
            }
            NewTournamentCommand::Start(game) => {
                let new = match self.tournament(game, context) {
                    Ok(new) => TournamentChange::Start(new.into()),
                    Err(why) => return refuse(why),
                };
                let start = Action::Disk(DiskTask::UpdateTournament(new))
                    .then(Action::Replace(Destination::Tournament(None)));
                return match self.replaces_unfinished {
                    true => start.if_confirmed(tournament::ASK_REPLACE),
                    false => start,
                };
            }
        }
        Action::Stay
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        let lang = context.lang();
        let names = tournament::names(&self.players(context), lang);
        let heading = match menu.parent {
            Some(_) => vec![tournament::WHICH_GAME.say(lang), names],
            None => vec![tournament::WHO_IS_HERE.say(lang)],
        };
        Content::menu(tournament::NEW.of(lang), heading, menu)
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        match answer {
            Answer::Text(typed) if StockName::of(&clean_name(&typed)).is_some() => {
                Action::prompt(menus::NAME_TAKEN, &typed)
            }
            Answer::Text(typed) => {
                self.ticked.push(context.people.current_name(&typed).to_owned());
                Action::People(PeopleChange::Met(vec![typed]))
            }
            _ => Action::Stay,
        }
    }
}
