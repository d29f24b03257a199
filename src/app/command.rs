//! What a key or a menu's row can be made to do.

use super::input::{Key, Way};
use super::settings::Preference;
use crate::rules::Variant;
use crate::text::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command<Own> {
    /// One of the screen's own commands.
    Own(Own),
    Shared(SharedCommand),
}

/// These mean the same on every screen, so `App` carries them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SharedCommand {
    Change(Preference, Way),
    HowToPlay(Variant),
    /// Asks for a name, and saves a picture of the board on the screen.
    SavePicture,
    Menu,
    /// Opens the rows that are kept under this label.
    Submenu(Words),
    /// Closes the popup menu, or else leaves the screen.
    Back,
    Help,
    Quit,
}

impl<Own: Eq> Command<Own> {
    /// With the screen's command replaced by its index in `commands`, to which a new one is added.
    pub(super) fn numbered(self, commands: &mut Vec<Own>) -> Command<usize> {
        match self {
            Self::Own(own) => {
                Command::Own(commands.iter().position(|it| *it == own).unwrap_or_else(|| {
                    commands.push(own);
                    commands.len() - 1
                }))
            }
            Self::Shared(shared) => Command::Shared(shared),
        }
    }
}

impl Command<usize> {
    /// The inverse of [`Command::numbered`].
    pub(super) const fn unnumbered<Own: Copy>(self, commands: &[Own]) -> Command<Own> {
        match self {
            Self::Own(number) => Command::Own(commands[number]),
            Self::Shared(shared) => Command::Shared(shared),
        }
    }
}

impl SharedCommand {
    /// What a key does wherever it is bound.
    pub(super) const fn of(key: Key) -> Option<Self> {
        match key {
            Key::Char('o') => Some(Self::Menu),
            Key::Char('?') => Some(Self::Help),
            Key::Char('q') => Some(Self::Quit),
            _ => None,
        }
    }
}
