//! Before a game: who plays it, and on what terms.

use super::menu_screen::MenuScreen;
use super::terms::{stepped_clocks, stepped_odds, stepped_own_clock};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::destination::{Destination, PlayerPick};
use crate::app::input::Way;
use crate::app::screen::Answer;
use crate::app::settings::{GameOption, Seat, Setting};
use crate::app::view::{Content, MenuPage, MenuView};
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
        match options.computer {
            Some(side) => Row::choice(WhoPlaysCommand::Sides, odds::side_of(first, lang))
                .value(party(side.opponent()).title(lang)),
            None => Row::choice(WhoPlaysCommand::Sides, odds::FIRST_MOVE.of(lang))
                .value(
                    options
                        .starter
                        .map_or(odds::BY_LOT.of(lang), |it| [first, second][it as usize]),
                )
                .about(lots::starts(party(start.turn()), lang)),
        }
    }

    fn clock_rows(names: [&str; 2], context: &Context) -> Vec<Row<WhoPlaysCommand>> {
        let (lang, clocks) = (context.lang(), context.game_options().clocks);
        let both = Row::choice(WhoPlaysCommand::Clocks, menus::CLOCK.of(lang))
            .value(
                clocks.map_or(menus::NO_CLOCK.of(lang).into(), |pair| odds::clocks(pair.0, lang)),
            )
            .about(menus::ABOUT_CLOCK.of(lang));
        let own = clocks.into_iter().flat_map(|pair| {
            Seat::BOTH.map(|seat| {
                Row::choice(
                    |way| WhoPlaysCommand::OwnClock(seat, way),
                    odds::own_clock(names[seat as usize], lang),
                )
                .value(pair.0[seat as usize].to_string())
                .about(odds::ABOUT_OWN_CLOCK.of(lang))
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
        let odds = Row::choice(WhoPlaysCommand::Odds, odds::ODDS.of(lang))
            .value(odds::value(given, BySide { white: names[0], black: names[1] }, rules, lang))
            .about(odds::about(rules).of(lang));
        let nets = Seat::BOTH.into_iter().zip(&players).filter(|(_, it)| it.computer.is_none());
        let nets = nets.map(|(seat, player)| {
            Row::choice(
                |_| WhoPlaysCommand::SafetyNet(seat),
                odds::safety_net(names[seat as usize], lang),
            )
            .value(menus::on_or_off(context.people.has_safety_net(&player.name), lang))
            .about(odds::ABOUT_SAFETY_NET.of(lang))
        });
        let choose_rules = context
            .row(WhoPlaysCommand::Rules, by_game::of(self.game).rules)
            .value(variants::short_name(rules, lang))
            .about(by_game::of(self.game).about_rules.of(lang));
        let is_usual_start = self.start.is_none();
        vec![
            vec![
                context.row(WhoPlaysCommand::Play, odds::PLAY),
                context
                    .row(WhoPlaysCommand::ChangePlayers, people::CHANGE_PLAYERS)
                    .about(people::ABOUT_CHANGING.of(lang)),
            ],
            [self.sides_row(names, context)]
                .into_iter()
                .chain(is_usual_start.then_some(odds))
                .chain(Self::clock_rows(names, context))
                .chain(nets)
                .chain(is_usual_start.then_some(choose_rules))
                .collect(),
            vec![context.back(menus::BACK)],
        ]
    }

    fn run(&mut self, command: WhoPlaysCommand, context: &Context) -> Action {
        let (options, start) = (context.game_options(), self.start(context));
        let pair = context.settings.pair().map(String::from);
        match command {
            WhoPlaysCommand::Play => Action::Replace(Destination::NewGame(start)),
            WhoPlaysCommand::ChangePlayers => {
                self.picking = Picking::First;
                Action::Push(Destination::PickPlayer(PlayerPick::for_seat(
                    Seat::First,
                    &context.settings,
                )))
            }
            WhoPlaysCommand::Sides(way) => {
                Action::Remember(Setting::Game(match options.computer {
                    Some(side) => GameOption::Computer(Some(side.opponent())),
                    None => GameOption::Starter(way.neighbour(
                        &[None, Some(Seat::First), Some(Seat::Second)],
                        options.starter,
                    )),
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
                Action::People(PeopleChange::SafetyNet(
                    name.clone(),
                    !context.people.has_safety_net(name),
                ))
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
        Content::Menu(MenuPage { heading, ..MenuPage::new(people::WHO_PLAYS.of(lang), menu) })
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
        let next;
        (self.picking, next) = match player.computer {
            None => (Picking::Second, PlayerPick::for_seat(Seat::Second, &seated)),
            Some(_) => (
                Picking::ComputersOpponent,
                PlayerPick {
                    title: people::PICK_FOR_COMPUTER,
                    offers_computer: false,
                    ..PlayerPick::for_seat(Seat::First, &seated)
                },
            ),
        };
        Action::Several(vec![
            Action::remember_all(seating),
            Action::Push(Destination::PickPlayer(next)),
        ])
    }
}
