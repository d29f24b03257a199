//! All that can happen to the program, and all that it asks of the outside world.

use super::input::{Key, Target, Way, Window};
use super::tasks::{DiskReply, DiskTask, EngineAnswer, Found, Job, Scan, Ticket};

pub(crate) enum Event {
    Key(Key),
    /// Keys that came faster than fingers can type: from a script, a slow link or a paste.
    Burst(Vec<Key>),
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
    Engine(Ticket, EngineAnswer),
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
