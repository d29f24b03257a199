//! What is remembered from one run to the next.

use super::options::{GameOption, NewGameOptions};
use crate::club;
use crate::text::{Lang, Words, menus, people};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) lang: Lang,
    pub(crate) theme: Theme,
    /// Whether the board turns to face the player to move.
    pub(crate) flip_each_turn: bool,
    pub(crate) cursor: CursorStyle,
    pub(crate) graphics: Graphics,
    pub(crate) animation: bool,
    /// Each is empty until its player gives one.
    names: [String; 2],
    /// The names of those who have a safety net.
    safety_nets: Vec<String>,
    /// Whose lessons and puzzles are shown. It is empty for the first player.
    pub(super) learner: String,
    pub(crate) game: NewGameOptions,
}

/// One setting, with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Lang(Lang),
    Theme(Theme),
    FlipEachTurn(bool),
    Cursor(CursorStyle),
    Graphics(Graphics),
    Animation(bool),
    Name(Seat, String),
    SafetyNets(Vec<String>),
    Learner(String),
    Game(GameOption),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: Lang::default(),
            theme: Theme::default(),
            flip_each_turn: false,
            cursor: CursorStyle::default(),
            graphics: Graphics::default(),
            animation: true,
            names: Default::default(),
            safety_nets: Vec::new(),
            learner: String::new(),
            game: NewGameOptions::default(),
        }
    }
}

impl Settings {
    pub(crate) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Lang(lang) => self.lang = lang,
            Setting::Theme(theme) => self.theme = theme,
            Setting::FlipEachTurn(flips) => self.flip_each_turn = flips,
            Setting::Cursor(style) => self.cursor = style,
            Setting::Graphics(graphics) => self.graphics = graphics,
            Setting::Animation(is_on) => self.animation = is_on,
            Setting::Name(seat, name) => self.names[seat as usize] = name,
            Setting::SafetyNets(names) => self.safety_nets = names,
            Setting::Learner(name) => self.learner = name,
            Setting::Game(option) => self.game.set(option),
        }
    }

    pub(super) fn has_safety_net(&self, name: &str) -> bool {
        self.safety_nets.iter().any(|known| club::is_same_name(known, name))
    }

    /// The setting that gives a person a safety net, or takes theirs away.
    pub(super) fn toggled_safety_net(&self, name: &str) -> Setting {
        let mut names = self.safety_nets.clone();
        names.retain(|known| !club::is_same_name(known, name));
        names.extend((!self.has_safety_net(name)).then(|| name.to_owned()));
        Setting::SafetyNets(names)
    }

    /// The settings that give a seat a name. Someone who had none takes their safety net along.
    pub(super) fn naming(&self, seat: Seat, name: &str) -> Vec<Setting> {
        let stock = self.name(seat);
        let moves_net =
            self.given_name(seat).is_empty() && !name.is_empty() && self.has_safety_net(stock);
        let renamed = |known: &String| {
            if club::is_same_name(known, stock) { name.to_owned() } else { known.clone() }
        };
        let nets =
            moves_net.then(|| Setting::SafetyNets(self.safety_nets.iter().map(renamed).collect()));
        // The seat that sits out against the computer may have the name. The two then swap.
        let swapped = club::is_same_name(name, self.name(seat.other()))
            .then(|| Setting::Name(seat.other(), self.given_name(seat).to_owned()));
        nets.into_iter().chain(swapped).chain([Setting::Name(seat, name.to_owned())]).collect()
    }

    /// Two players of one name would have no score.
    pub(super) fn is_opponents_name(&self, seat: Seat, name: &str) -> bool {
        club::is_same_name(name, self.game.name(seat.other(), self))
    }

    /// The name that was given, which may be none.
    pub(super) fn given_name(&self, seat: Seat) -> &str {
        &self.names[seat as usize]
    }

    pub(super) fn is_called(&self, seat: Seat, name: &str) -> bool {
        self.name(seat) == people::name(name, self.lang)
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        match self.given_name(seat) {
            "" => seat.stock_name().of(self.lang),
            given => given,
        }
    }
}

/// How the arrows move the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum CursorStyle {
    /// From one piece, or one landing, to the next.
    #[default]
    Pieces,
    /// A square at a time.
    Squares,
}

impl CursorStyle {
    pub(crate) const ALL: [Self; 2] = [Self::Pieces, Self::Squares];

    /// The name in the settings.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Pieces => "pieces",
            Self::Squares => "squares",
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.code().eq_ignore_ascii_case(code.trim()))
    }

    pub(super) const fn title(self) -> Words {
        match self {
            Self::Pieces => menus::CURSOR_BY_PIECES,
            Self::Squares => menus::CURSOR_BY_SQUARES,
        }
    }
}

/// Whether the board is sent in pixels, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Graphics {
    /// As the terminal says.
    #[default]
    Auto,
    Off,
    Sixel,
    Kitty,
    /// Character cells, with Unicode's smooth mosaics even if the terminal is not known to have them.
    Mosaics,
}

impl Graphics {
    pub(crate) const ALL: [Self; 5] =
        [Self::Auto, Self::Sixel, Self::Kitty, Self::Mosaics, Self::Off];

    /// The name in flags and settings.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Off => "off",
            Self::Sixel => "sixel",
            Self::Kitty => "kitty",
            Self::Mosaics => "mosaics",
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code.trim()))
    }

    pub(super) fn title(self, lang: Lang) -> &'static str {
        match self {
            Self::Auto => menus::GRAPHICS_AUTO.of(lang),
            Self::Off => menus::GRAPHICS_OFF.of(lang),
            Self::Mosaics => menus::GRAPHICS_MOSAICS.of(lang),
            Self::Sixel | Self::Kitty => self.code(),
        }
    }
}

/// One of the two people, whichever side they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(super) const fn stock_name(self) -> Words {
        match self {
            Self::First => people::FIRST_PLAYER,
            Self::Second => people::SECOND_PLAYER,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Box,
    Wood,
    Night,
    Contrast,
}

impl Theme {
    pub(crate) const ALL: [Self; 4] = [Self::Box, Self::Wood, Self::Night, Self::Contrast];

    /// The name in flags and settings.
    pub(crate) const fn code(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Wood => "wood",
            Self::Night => "night",
            Self::Contrast => "contrast",
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.code().eq_ignore_ascii_case(code.trim()))
    }

    pub(super) const fn title(self) -> Words {
        match self {
            Self::Box => menus::THEME_BOX,
            Self::Wood => menus::THEME_WOOD,
            Self::Night => menus::THEME_NIGHT,
            Self::Contrast => menus::THEME_CONTRAST,
        }
    }
}
