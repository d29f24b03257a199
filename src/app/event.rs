//! All that can happen to the program.

use std::path::PathBuf;

use super::command::{Heading, Way};
use super::job::{Answer, Ticket};
use super::library::Listing;
use super::menu::Item;
use crate::record::Record;
use crate::rules::Square;
use crate::text::Phrase;

pub(crate) enum Event {
    Key(Key),
    /// The mouse button has gone down.
    Click(Target),
    /// The mouse button has come up, over this if over anything.
    Release(Option<Target>),
    Wheel(Way),
    Paste(String),
    /// Only time has passed.
    Tick,
    Window(Window),
    Quit,
    Engine(Ticket, Answer),
    Disk(DiskNews),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Arrow(Heading),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Window {
    Usable,
    TooSmall,
}

/// What lies under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Square(Square),
    /// A row of a menu. A setting changes in the given way.
    Item(Item, Way),
    /// A line of a list of games.
    Listed(usize),
    /// The position after so many plies.
    Ply(usize),
    /// An entry of the key bar.
    Key(Key),
    /// A part of an open dialog that does nothing.
    Inside,
    /// Anywhere else while it is open.
    Outside,
}

/// A failure, to be put into words in whatever language is then in use.
pub(crate) type Fault = Box<dyn Phrase + Send>;

/// What came of a [`DiskTask`](super::DiskTask).
pub(crate) enum DiskNews {
    Saved(Result<(), Fault>),
    Unfinished {
        game: Option<Box<Record>>,
        damaged: Vec<Fault>,
    },
    Listed(Result<Vec<Listing>, Fault>),
    Opened(Result<Box<Record>, Fault>),
    Copied(Result<PathBuf, Fault>),
    /// The copy was not made, since this file is in its way.
    InTheWay(Box<Record>, PathBuf),
    NotRemembered(Fault),
}
