//! Before a game: who plays it, and on what terms.

use super::menu_screen::MenuScreen;
use super::terms::{stepped_clocks, stepped_odds, stepped_own_clock};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::{Destination, PlayerPick};
use crate::app::input::Way;
use crate::app::screen::Answer;
use crate::app::settings::{GameOption, Seat, Setting};
use crate::app::view::{Content, MenuView};
use crate::app::widgets::menu::{Groups, Row};
use crate::club::PeopleChange;
use crate::game::Player;
use crate::rules::{BySide, GameKind, Position};
use crate::text::{Party, by_game, lots, menus, odds, people, variants};

pub(super) struct WhoPlaysScreen {
    game: GameKind,
    /// A set-up position, which has its own rules and takes no odds.
    start: Option<Position>,
    picking: Picking,
}

/// Whose place the open list of people fills.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Picking {
    First,
    Second,
    /// The computer was picked first, and has taken the second seat.
    ComputersOpponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WhoPlaysCommand {
    Play,
    ChangePlayers,
    Sides(Way),
    Odds(Way),
    /// For both players at once.
    Clocks(Way),
    OwnClock(Seat, Way),
    SafetyNet(Seat),
    Rules,
}

impl WhoPlaysScreen {
    pub(super) const fn new(game: GameKind, start: Option<Position>) -> Self {
        Self { game, start, picking: Picking::First }
    }

    fn start(&self, context: &Context) -> Position {
        self.start.unwrap_or_else(|| context.settings.game.rules(self.game).start())
    }

    /// Against the computer the person chooses a side. Two people say who starts, or draw lots.
    fn sides_row(&self, [first, second]: [&str; 2], context: &Context) -> Row<WhoPlaysCommand> {
        let (lang, options, start) = (context.lang(), &context.settings.game, self.start(context));
        let party = |side| Party::of(start.variant(), side);
        let starter = options.starter.map(|seat| [first, second][seat as usize]);
        match options.computer {
            Some(side) => Row::choice(WhoPlaysCommand::Sides, odds::side_of(first, lang))
                .value(party(side.opponent()).title(lang)),
            None => Row::choice(WhoPlaysCommand::Sides, odds::FIRST_MOVE)
                .value(starter.unwrap_or(odds::BY_LOT.of(lang)))
                .about(lots::starts(party(start.turn()), lang)),
        }
    }

    fn clock_rows(names: [&str; 2], context: &Context) -> Vec<Row<WhoPlaysCommand>> {
        let (lang, clocks) = (context.lang(), context.game_options().clocks);
        let both = clocks.map_or(menus::NO_CLOCK.of(lang).into(), |it| odds::clocks(it.0, lang));
        let both = Row::choice(WhoPlaysCommand::Clocks, menus::CLOCK)
            .value(both)
            .about(menus::ABOUT_CLOCK);
        let own = clocks.into_iter().flat_map(|pair| {
            Seat::BOTH.map(|seat| {
                let label = odds::own_clock(names[seat as usize], lang);
                Row::choice(|way| WhoPlaysCommand::OwnClock(seat, way), label)
                    .value(pair.0[seat as usize].to_string())
                    .about(odds::ABOUT_OWN_CLOCK)
            })
        });
        [both].into_iter().chain(own).collect()
    }
}

fn players(context: &Context) -> [Player; 2] {
    Seat::BOTH.map(|seat| context.settings.game.player(seat, &context.settings))
}

impl MenuScreen for WhoPlaysScreen {
    type Command = WhoPlaysCommand;

    fn rows(&self, context: &Context) -> Groups<WhoPlaysCommand> {
        let (lang, players, rules) =
            (context.lang(), players(context), self.start(context).variant());
        let names = players.each_ref().map(|player| people::player_name(player, lang));
        let given = context.game_options().odds(self.game);
        let odds = Row::choice(WhoPlaysCommand::Odds, odds::ODDS)
            .value(odds::value(given, BySide { white: names[0], black: names[1] }, rules, lang))
            .about(odds::about(rules));
        let nets = Seat::BOTH.map(|seat| {
            let (player, name) = (&players[seat as usize], names[seat as usize]);
            Row::choice(|_| WhoPlaysCommand::SafetyNet(seat), odds::safety_net(name, lang))
                .value(menus::on_or_off(context.people.has_safety_net(&player.name), lang))
                .about(odds::ABOUT_SAFETY_NET)
                .only_if(player.computer.is_none())
        });
        let choose_rules = Row::new(WhoPlaysCommand::Rules, by_game::of(self.game).rules)
            .value(variants::short_name(rules, lang))
            .about(by_game::of(self.game).about_rules);
        let mut terms = vec![self.sides_row(names, context), odds.only_if(self.start.is_none())];
        terms.extend(Self::clock_rows(names, context));
        terms.extend(nets);
        terms.push(choose_rules.only_if(self.start.is_none()));
        let change = Row::new(WhoPlaysCommand::ChangePlayers, people::CHANGE_PLAYERS)
            .about(people::ABOUT_CHANGING);
        vec![
            vec![Row::new(WhoPlaysCommand::Play, odds::PLAY), change],
            terms,
            vec![Row::back(menus::BACK)],
        ]
    }

    fn run(&mut self, command: WhoPlaysCommand, context: &Context) -> Action {
        let (options, start) = (context.game_options(), self.start(context));
        let pair = context.settings.pair().map(String::from);
        match command {
            WhoPlaysCommand::Play => Action::Replace(Destination::NewGame(start)),
            WhoPlaysCommand::ChangePlayers => {
                self.picking = Picking::First;
                PlayerPick::for_seat(Seat::First, &context.settings).open()
            }
            WhoPlaysCommand::Sides(way) => {
                let starters = [None, Some(Seat::First), Some(Seat::Second)];
                Action::Remember(Setting::Game(match options.computer {
                    Some(side) => GameOption::Computer(Some(side.opponent())),
                    None => GameOption::Starter(way.neighbour(&starters, options.starter)),
                }))
            }
            WhoPlaysCommand::Odds(way) => {
                let odds = stepped_odds(options.odds(self.game), way, start.variant());
                Action::People(PeopleChange::Odds(pair, self.game, odds))
            }
            WhoPlaysCommand::Clocks(way) => {
                Action::People(PeopleChange::Clocks(pair, stepped_clocks(options.clocks, way)))
            }
            WhoPlaysCommand::OwnClock(seat, way) => {
                let clocks = options.clocks.map(|clocks| stepped_own_clock(clocks, seat, way));
                Action::People(PeopleChange::Clocks(pair, clocks))
            }
            WhoPlaysCommand::SafetyNet(seat) => {
                let name = &pair[seat as usize];
                let is_on = context.people.has_safety_net(name);
                Action::People(PeopleChange::SafetyNet(name.clone(), !is_on))
            }
            WhoPlaysCommand::Rules => Action::Push(Destination::Rules(self.game)),
        }
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        let lang = context.lang();
        let heading = vec![
            people::matchup(&players(context), lang),
            odds::rules(self.start(context).variant(), lang),
        ];
        Content::menu(people::WHO_PLAYS.of(lang), heading, menu)
    }

    fn row_after_answer(&self) -> Option<WhoPlaysCommand> {
        Some(WhoPlaysCommand::Play)
    }

    fn on_answer(&mut self, answer: Answer, context: &Context) -> Action {
        let Answer::Picked(player) = answer else { return Action::Stay };
        let seat = if self.picking == Picking::Second { Seat::Second } else { Seat::First };
        let seating = context.settings.seating(seat, &player);
        if self.picking != Picking::First {
            return Action::remember_all(seating);
        }
        let mut seated = context.settings.clone();
        seating.iter().cloned().for_each(|setting| seated.set(setting));
        let next = match player.computer {
            None => PlayerPick::for_seat(Seat::Second, &seated),
            Some(_) => PlayerPick {
                title: people::PICK_FOR_COMPUTER,
                offers_computer: false,
                ..PlayerPick::for_seat(Seat::First, &seated)
            },
        };
        self.picking = player.computer.map_or(Picking::Second, |_| Picking::ComputersOpponent);
        Action::remember_all(seating).then(next.open())
    }
}
