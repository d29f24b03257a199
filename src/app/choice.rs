//! The options and settings that a menu changes by the arrows.

use super::command::{Command, Way};
use super::menu::Row;
use super::options::NewGameOptions;
use super::settings::{CursorStyle, Graphics, Setting, Settings, Theme};
use crate::game::{Level, TimeControl};
use crate::rules::{BaseSet, Edition, HouseRule, Side};
use crate::text::{Lang, Words, menus, people};

/// Something with a few values to go round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Edition,
    Huffing,
    Computer,
    Level,
    Clock,
    Language,
    Theme,
    FlipEachTurn,
    Cursor,
    Graphics,
    Animation,
}

impl Choice {
    /// Changes the options, or else gives the setting that is to change.
    pub(super) fn change(
        self,
        way: Way,
        options: &mut NewGameOptions,
        settings: &Settings,
    ) -> Option<Setting> {
        let rules = &mut options.warcaby;
        match self {
            Self::Edition => {
                let sets = [BaseSet::Box, BaseSet::Classic];
                *rules = rules.with_set(way.neighbour(&sets, rules.set()?));
            }
            Self::Huffing if rules.has_huffing() => *rules = rules.without(HouseRule::Huffing),
            Self::Huffing => *rules = rules.with(HouseRule::Huffing).ok()?,
            Self::Computer => {
                let sides = [None, Some(Side::Black), Some(Side::White)];
                options.computer = way.neighbour(&sides, options.computer);
            }
            Self::Level => options.level = way.neighbour(&Level::ALL, options.level),
            Self::Clock => {
                let clocks = [(0, 0), (1, 1), (3, 2), (5, 3), (10, 5), (15, 10), (30, 30)]
                    .map(|(minutes, more)| TimeControl::from_seconds(minutes * 60, more).ok());
                options.clock = way.neighbour(&clocks, options.clock);
            }
            Self::Language => return Some(Setting::Lang(way.neighbour(&Lang::ALL, settings.lang))),
            Self::Theme => return Some(Setting::Theme(way.neighbour(&Theme::ALL, settings.theme))),
            Self::FlipEachTurn => return Some(Setting::FlipEachTurn(!settings.flip_each_turn)),
            Self::Graphics => {
                // Forcing a protocol can garble the screen, so the menu offers only the way back.
                let is_auto = settings.graphics == Graphics::Auto;
                return Some(Setting::Graphics(if is_auto {
                    Graphics::Off
                } else {
                    Graphics::Auto
                }));
            }
            Self::Animation => return Some(Setting::Animation(settings.is_still)),
            Self::Cursor => {
                return Some(Setting::Cursor(way.neighbour(&CursorStyle::ALL, settings.cursor)));
            }
        }
        None
    }

    pub(super) fn row(self, options: &NewGameOptions, settings: &Settings) -> Row {
        let lang = settings.lang;
        let row = |label: Words| Row::choice(|way| Command::Change(self, way), label.of(lang));
        match self {
            Self::Edition => {
                let (name, about) = menus::edition(match options.warcaby.set() {
                    Some(BaseSet::Box) => Edition::Box,
                    _ => Edition::Classic,
                });
                row(menus::EDITION).value(name.of(lang)).about(about.of(lang))
            }
            Self::Huffing => row(menus::HUFFING)
                .value(menus::on_or_off(options.warcaby.has_huffing(), lang))
                .about(menus::ABOUT_HUFFING.of(lang)),
            Self::Computer => row(people::COMPUTER)
                .value(menus::computer_side(options.computer, lang))
                .about(menus::ABOUT_COMPUTER.of(lang)),
            Self::Level => row(menus::LEVEL).value(menus::level(options.level, lang)),
            Self::Clock => row(menus::CLOCK)
                .value(options.clock.map_or(menus::NO_CLOCK.of(lang).into(), |it| it.to_string()))
                .about(menus::ABOUT_CLOCK.of(lang)),
            Self::Language => row(menus::LANGUAGE).value(lang.own_name()),
            Self::Theme => row(menus::THEME).value(settings.theme.title().of(lang)),
            Self::FlipEachTurn => {
                row(menus::FLIP_EACH_TURN).value(menus::on_or_off(settings.flip_each_turn, lang))
            }
            Self::Graphics => row(menus::GRAPHICS)
                .value(settings.graphics.title(lang))
                .about(menus::ABOUT_GRAPHICS.of(lang)),
            Self::Animation => {
                row(menus::ANIMATION).value(menus::on_or_off(!settings.is_still, lang))
            }
            Self::Cursor => row(menus::CURSOR)
                .value(settings.cursor.title().of(lang))
                .about(menus::ABOUT_CURSOR.of(lang)),
        }
    }
}
