//! All that can happen to the program, and all that it asks of the outside world.

use super::command::{Command, Direction, Way};
use super::disk::{DiskReply, DiskTask, Found, Scan};
use super::engine::{Answer, Job};
use crate::rules::Square;

pub(crate) enum Event {
    Key(Key),
    /// Keys that came faster than fingers can type: from a script, a slow link or a paste.
    Burst(Vec<Key>),
    /// What a key would do, where there are no keys.
    Command(Command),
    /// The mouse button has gone down.
    Click(Target),
    /// The mouse button has come up, over this if over anything.
    Release(Option<Target>),
    Wheel(Way),
    Paste(String),
    /// Only time has passed.
    Tick,
    Resize(Window),
    Quit,
    Engine(Ticket, Answer),
    Disk(DiskReply),
    Scan(Ticket, Found),
}

#[derive(Debug)]
pub(crate) enum Effect {
    /// Stop the engine's present job, and start this one if there is one.
    Engine(Option<Job>),
    /// Likewise for the search through the saved games, which sees every earlier save.
    Scan(Option<(Ticket, Scan)>),
    Disk(DiskTask),
    /// Offer this text to the terminal's clipboard.
    Copy(String),
    Quit,
}

/// Tells an answer that is awaited from one that has been overtaken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

impl Ticket {
    pub(super) const fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Arrow(Direction),
    Enter,
    Tab,
    BackTab,
    Esc,
    Backspace,
    Delete,
    ClearLine,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The window's size, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) columns: u16,
    pub(crate) rows: u16,
}

impl Window {
    pub(crate) const USUAL: Self = Self { columns: 80, rows: 24 };
    pub(crate) const SMALLEST: Self = Self { columns: 40, rows: 12 };

    pub(crate) const fn is_usable(self) -> bool {
        self.columns >= Self::SMALLEST.columns && self.rows >= Self::SMALLEST.rows
    }
}

/// What lies under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Square(Square),
    /// The row of a menu that has this command. A value changes in the given way.
    Row(Command, Way),
    /// The line of a list with this index.
    Listed(usize),
    /// The position after so many plies.
    Ply(usize),
    /// An entry of the key bar.
    Key(Key),
    /// A part of an open popup that does nothing.
    Inside,
    /// Anywhere else while it is open.
    Outside,
}
