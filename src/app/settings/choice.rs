//! The settings that a menu changes by the arrows.

use super::declared::{Preference, Setting, Settings};
use super::options::GameOption;
use super::values::Seat;
use crate::app::input::Way;
use crate::club::Odds;
use crate::game::{Level, TimeControl, TimeControlPair};
use crate::rules::{BySide, GameKind, Side, Variant};
use crate::text::{Words, menus, odds, people};

/// A row of a menu, with a few values that the arrows cycle through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Preference(Preference),
    Computer,
    Level,
    Starter,
    /// For both players at once.
    Clock,
    OwnClock(Seat),
    Odds(GameKind),
    SafetyNet(Seat),
}

pub(crate) struct ChoiceText {
    pub(crate) label: String,
    pub(crate) value: String,
    /// A line of explanation, which may be empty.
    pub(crate) about: String,
}

impl Choice {
    pub(crate) const LANGUAGE: Self = Self::Preference(Preference::Language);
    pub(crate) const THEME: Self = Self::Preference(Preference::Theme);
    pub(crate) const FLIP_EACH_TURN: Self = Self::Preference(Preference::FlipEachTurn);

    /// Those of the options screen. Flipping is offered beside the board, where it can be seen.
    pub(crate) fn preferences() -> impl Iterator<Item = Self> {
        let all = Preference::ALL.iter().copied().map(Self::Preference);
        all.filter(|&choice| choice != Self::FLIP_EACH_TURN)
    }

    /// The setting that a step makes.
    pub(crate) fn change(self, way: Way, settings: &Settings) -> Setting {
        let game = &settings.game;
        match self {
            Self::Preference(preference) => stepped(preference, way, settings),
            Self::Computer => {
                let sides = [None, Some(Side::Black), Some(Side::White)];
                Setting::Game(GameOption::Computer(way.neighbour(&sides, game.computer)))
            }
            Self::Level => Setting::Game(GameOption::Level(way.neighbour(&Level::ALL, game.level))),
            Self::Starter => {
                let seats = [None, Some(Seat::First), Some(Seat::Second)];
                Setting::Game(GameOption::Starter(way.neighbour(&seats, game.starter)))
            }
            Self::Clock => Setting::Game(GameOption::Clocks(stepped_clocks(game.clocks, way))),
            Self::OwnClock(seat) => {
                let clocks = game.clocks.map(|clocks| stepped_own_clock(clocks, seat, way));
                Setting::Game(GameOption::Clocks(clocks))
            }
            Self::Odds(kind) => {
                let odds = stepped_odds(game.odds(kind), way, game.rules(kind));
                Setting::Game(GameOption::Odds(kind, odds))
            }
            Self::SafetyNet(seat) => settings.toggled_safety_net(settings.name(seat)),
        }
    }

    pub(crate) fn text(self, settings: &Settings) -> ChoiceText {
        let (lang, game) = (settings.lang, &settings.game);
        let name = |seat| game.name(seat, settings);
        let say = |words: Words| words.of(lang).to_owned();
        let (label, value, about) = match self {
            Self::Preference(preference) => {
                let (declared, current) = (preference.declaration(), preference.get(settings));
                let value = preference.values().into_iter().find(|it| it.setting == current);
                let title = value.map_or("", |it| it.title.map_or(it.code, |it| it.of(lang)));
                (say(declared.label), title.into(), declared.about.map(say).unwrap_or_default())
            }
            Self::Computer => {
                let side = menus::computer_side(game.computer, lang);
                (say(people::COMPUTER), side.into(), say(menus::ABOUT_COMPUTER))
            }
            Self::Level => (say(menus::LEVEL), menus::level(game.level, lang), String::new()),
            Self::Starter => {
                let starter = game.starter.map_or(odds::BY_LOT.of(lang), name);
                (say(odds::FIRST_MOVE), starter.into(), odds::about_first_move(game.warcaby, lang))
            }
            Self::Clock => {
                let clocks = game.clocks.map_or(say(menus::NO_CLOCK), |pair| odds::clocks(pair.0));
                (say(menus::CLOCK), clocks, say(menus::ABOUT_CLOCK))
            }
            Self::OwnClock(seat) => {
                let own = game.clocks.map(|pair| pair.0[seat as usize].to_string());
                let own = own.unwrap_or_else(|| say(menus::NO_CLOCK));
                (odds::own_clock(name(seat), lang), own, say(odds::ABOUT_OWN_CLOCK))
            }
            Self::Odds(kind) => {
                let seats = BySide { white: name(Seat::First), black: name(Seat::Second) };
                let rules = game.rules(kind);
                let value = odds::value(game.odds(kind), seats, rules, lang);
                (say(odds::label(rules)), value, say(odds::about(rules)))
            }
            Self::SafetyNet(seat) => {
                let is_on = menus::on_or_off(settings.has_safety_net(name(seat)), lang);
                (odds::safety_net(name(seat), lang), is_on.into(), say(odds::ABOUT_SAFETY_NET))
            }
        };
        ChoiceText { label, value, about }
    }
}

/// The next of the values that the menu offers.
fn stepped(preference: Preference, way: Way, settings: &Settings) -> Setting {
    let values = preference.values();
    let offered = values.iter().filter(|value| value.title.is_some()).map(|value| &value.setting);
    way.neighbour(&Vec::from_iter(offered), &preference.get(settings)).clone()
}

/// The next odds, going round from one player's greatest to the other's.
pub(crate) fn stepped_odds(odds: Odds, way: Way, variant: Variant) -> Odds {
    let all = Odds::range(variant).filter_map(|pieces| Odds::new(pieces.into(), variant));
    way.neighbour(&Vec::from_iter(all), odds)
}

/// From the longest to the shortest.
fn usual_clocks() -> impl Iterator<Item = TimeControl> {
    let usual = [(30, 30), (15, 10), (10, 5), (5, 3), (3, 2), (1, 1)].into_iter();
    usual.filter_map(|(minutes, more)| TimeControl::from_seconds(minutes * 60, more).ok())
}

/// The next of the usual clocks for both players, or none.
fn stepped_clocks(clocks: Option<TimeControlPair>, way: Way) -> Option<TimeControlPair> {
    let all = Vec::from_iter([None].into_iter().chain(usual_clocks().map(Some)));
    way.neighbour(&all, clocks.map(|pair| pair.0[0])).map(|next| TimeControlPair([next; 2]))
}

/// The next of the usual clocks for one player. The other's stays as it is.
fn stepped_own_clock(mut clocks: TimeControlPair, seat: Seat, way: Way) -> TimeControlPair {
    let own = &mut clocks.0[seat as usize];
    *own = way.neighbour(&Vec::from_iter(usual_clocks()), *own);
    clocks
}
