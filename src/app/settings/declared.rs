//! Each preference, declared once. Its line in the file, its menu row and its flag follow.

use super::options::{GameOption, NewGameOptions};
use super::values::{CursorStyle, Graphics, Listed, Seat, Theme};
use crate::app::input::Way;
use crate::text::{Lang, Words, menus, usage};

pub(crate) struct Declaration {
    /// The name in the settings file.
    pub(crate) key: &'static str,
    pub(crate) label: Words,
    /// The menu's line of explanation.
    pub(crate) about: Option<Words>,
    pub(crate) flag: Option<Flag>,
}

/// A flag that overrides a preference for one run, with any command.
pub(crate) struct Flag {
    pub(crate) name: &'static str,
    pub(crate) value_name: &'static str,
    pub(crate) help: Words,
}

/// A row of [`Listed::VALUES`], as a setting.
pub(crate) struct ListedValue {
    pub(crate) setting: Setting,
    pub(crate) code: &'static str,
    pub(crate) title: Option<Words>,
}

/// Makes a field of `Settings`, a variant of `Setting` and a `Preference` of each declaration.
macro_rules! preferences {
    ($($name:ident($field:ident: $type:ty = $default:expr) $declaration:tt)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) struct Settings {
            $(pub(crate) $field: $type,)*
            /// Each is empty until its player gives one.
            pub(super) names: [String; 2],
            /// As older settings files give them. They are carried over to the people.
            pub(super) safety_nets: Vec<String>,
            /// Whose lessons and puzzles are shown. It is empty for the first player.
            pub(crate) learner: String,
            pub(crate) game: NewGameOptions,
        }

        /// One setting, with its value.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Setting {
            $($name($type),)*
            Name(Seat, String),
            SafetyNets(Vec<String>),
            Learner(String),
            Game(GameOption),
        }

        impl Default for Settings {
            fn default() -> Self {
                let (names, safety_nets, learner, game) = Default::default();
                Self { $($field: $default,)* names, safety_nets, learner, game }
            }
        }

        impl Settings {
            pub(crate) fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$name(value) => self.$field = value,)*
                    Setting::Name(seat, name) => self.names[seat as usize] = name,
                    Setting::SafetyNets(names) => self.safety_nets = names,
                    Setting::Learner(name) => self.learner = name,
                    Setting::Game(option) => self.game.set(option),
                }
            }
        }

        /// A setting of the program itself, and not of a person or a game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Preference { $($name,)* }

        impl Preference {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            pub(crate) const fn declaration(self) -> Declaration {
                match self { $(Self::$name => Declaration $declaration,)* }
            }

            pub(crate) fn values(self) -> Vec<ListedValue> {
                match self { $(Self::$name => values(Setting::$name),)* }
            }

            pub(in crate::app) const fn get(self, settings: &Settings) -> Setting {
                match self { $(Self::$name => Setting::$name(settings.$field),)* }
            }
        }
    };
}

preferences! {
    Language(lang: Lang = Lang::En) {
        key: "language",
        label: menus::LANGUAGE,
        about: None,
        flag: Some(Flag { name: "lang", value_name: "LANG", help: usage::LANG_FLAG }),
    }
    Theme(theme: Theme = Theme::Box) {
        key: "theme",
        label: menus::THEME,
        about: None,
        flag: Some(Flag { name: "theme", value_name: "NAME", help: usage::THEME_FLAG }),
    }
    Graphics(graphics: Graphics = Graphics::Auto) {
        key: "graphics",
        label: menus::GRAPHICS,
        about: Some(menus::ABOUT_GRAPHICS),
        flag: Some(Flag { name: "graphics", value_name: "HOW", help: usage::GRAPHICS_FLAG }),
    }
    Animation(animation: bool = true) {
        key: "animation", label: menus::ANIMATION, about: None, flag: None,
    }
    Cursor(cursor: CursorStyle = CursorStyle::Pieces) {
        key: "cursor", label: menus::CURSOR, about: Some(menus::ABOUT_CURSOR), flag: None,
    }
    FlipEachTurn(flip_each_turn: bool = false) {
        key: "flip_each_turn", label: menus::FLIP_EACH_TURN, about: None, flag: None,
    }
}

impl Preference {
    /// The setting that a code from the file or from a flag stands for.
    pub(crate) fn parse(self, code: &str) -> Option<Setting> {
        let value = self.values().into_iter().find(|it| it.code.eq_ignore_ascii_case(code));
        value.map(|it| it.setting)
    }

    pub(crate) fn codes(self) -> Vec<&'static str> {
        self.values().iter().map(|value| value.code).collect()
    }

    /// The setting with the next of the values that the menu offers.
    pub(in crate::app) fn stepped(self, way: Way, settings: &Settings) -> Setting {
        let values = self.values();
        let offered = values.iter().filter(|it| it.title.is_some()).map(|it| &it.setting);
        way.neighbour(&Vec::from_iter(offered), &self.get(settings)).clone()
    }
}

fn values<T: Listed>(setting: fn(T) -> Setting) -> Vec<ListedValue> {
    let listed = |&(value, code, title)| ListedValue { setting: setting(value), code, title };
    T::VALUES.iter().map(listed).collect()
}
