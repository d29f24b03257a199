//! The options and settings that a menu changes by the arrows.

use super::command::{Command, Way};
use super::menu::Row;
use super::options::GameOption;
use super::settings::{CursorStyle, Graphics, Seat, Setting, Settings, Theme};
use crate::club::Odds;
use crate::game::{Level, TimeControl, TimeControlPair};
use crate::rules::{BySide, GameKind, Side, Variant};
use crate::text::{Lang, Words, menus, odds, people};

/// Something with a few values to go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Computer,
    Level,
    Starter,
    /// For both players at once.
    Clock,
    OwnClock(Seat),
    Odds(GameKind),
    SafetyNet(Seat),
    Language,
    Theme,
    FlipEachTurn,
    Cursor,
    Graphics,
    Animation,
}

impl Choice {
    /// The setting that a step makes.
    pub(super) fn change(self, way: Way, settings: &Settings) -> Setting {
        let game = &settings.game;
        match self {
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
            Self::Language => Setting::Lang(way.neighbour(&Lang::ALL, settings.lang)),
            Self::Theme => Setting::Theme(way.neighbour(&Theme::ALL, settings.theme)),
            // Forcing sixel or kitty can garble the whole screen, so the menu does not offer them.
            Self::Graphics => {
                let offered = [Graphics::Auto, Graphics::Off, Graphics::Mosaics];
                Setting::Graphics(way.neighbour(&offered, settings.graphics))
            }
            Self::Animation => Setting::Animation(!settings.animation),
            Self::FlipEachTurn => Setting::FlipEachTurn(!settings.flip_each_turn),
            Self::Cursor => Setting::Cursor(way.neighbour(&CursorStyle::ALL, settings.cursor)),
        }
    }

    pub(super) fn row(self, settings: &Settings) -> Row {
        let (lang, options) = (settings.lang, &settings.game);
        let name = |seat| options.name(seat, settings);
        let seats = BySide { white: name(Seat::First), black: name(Seat::Second) };
        let change = |way| Command::Change(self, way);
        let row = |label: Words| Row::choice(change, label.of(lang));
        match self {
            Self::Computer => row(people::COMPUTER)
                .value(menus::computer_side(options.computer, lang))
                .about(menus::ABOUT_COMPUTER.of(lang)),
            Self::Level => row(menus::LEVEL).value(menus::level(options.level, lang)),
            Self::Starter => row(odds::FIRST_MOVE)
                .value(options.starter.map_or(odds::BY_LOT.of(lang), name))
                .about(odds::about_first_move(options.warcaby, lang)),
            Self::Clock => row(menus::CLOCK)
                .value(
                    options.clocks.map_or(menus::NO_CLOCK.of(lang).into(), |it| odds::clocks(it.0)),
                )
                .about(menus::ABOUT_CLOCK.of(lang)),
            Self::OwnClock(seat) => {
                let own = options.clocks.map(|pair| pair.0[seat as usize].to_string());
                Row::choice(change, odds::own_clock(name(seat), lang))
                    .value(own.unwrap_or_else(|| menus::NO_CLOCK.of(lang).into()))
                    .about(odds::ABOUT_OWN_CLOCK.of(lang))
            }
            Self::Odds(kind) => row(odds::label(options.rules(kind)))
                .value(odds::value(options.odds(kind), seats, options.rules(kind), lang))
                .about(odds::about(options.rules(kind)).of(lang)),
            Self::SafetyNet(seat) => Row::choice(change, odds::safety_net(name(seat), lang))
                .value(menus::on_or_off(settings.has_safety_net(name(seat)), lang))
                .about(odds::ABOUT_SAFETY_NET.of(lang)),
            Self::Language => row(menus::LANGUAGE).value(lang.own_name()),
            Self::Theme => row(menus::THEME).value(settings.theme.title().of(lang)),
            Self::FlipEachTurn => {
                row(menus::FLIP_EACH_TURN).value(menus::on_or_off(settings.flip_each_turn, lang))
            }
            Self::Graphics => row(menus::GRAPHICS)
                .value(settings.graphics.title(lang))
                .about(menus::ABOUT_GRAPHICS.of(lang)),
            Self::Animation => {
                row(menus::ANIMATION).value(menus::on_or_off(settings.animation, lang))
            }
            Self::Cursor => row(menus::CURSOR)
                .value(settings.cursor.title().of(lang))
                .about(menus::ABOUT_CURSOR.of(lang)),
        }
    }
}

/// The next odds, going round from one player's greatest to the other's.
pub(super) fn stepped_odds(odds: Odds, way: Way, variant: Variant) -> Odds {
    let all = Odds::range(variant).filter_map(|pieces| Odds::new(pieces.into(), variant));
    way.neighbour(&Vec::from_iter(all), odds)
}

/// From the gentlest to the harshest.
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
