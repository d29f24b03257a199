//! The program's state, and how events change it: `update(state, event, now) -> effects`.
//!
//! Nothing here touches the terminal, a file, a thread or the time of day. `ui` draws the state,
//! and `shell` brings the events and carries the effects out.

mod command;
mod dialog;
mod effect;
mod event;
mod flight;
mod job;
mod keys;
mod library;
mod menu;
mod message;
mod plan;
mod prompt;
mod replay;
mod scene;
mod series;
mod settings;
mod state;
mod table;
mod update;
mod view;

pub(crate) use command::{Heading, Way};
pub(crate) use dialog::{Dialog, Sheet, Topic};
pub(crate) use effect::{DiskTask, Effect, Overwrite, SaveFile};
pub(crate) use event::{DiskNews, Event, Fault, Key, Target, Window};
pub(crate) use job::{Answer, Job, Task};
pub(crate) use keys::Binding;
pub(crate) use library::{Library, Listing, Origin};
pub(crate) use menu::{MenuView, Row};
pub(crate) use message::{Message, Tone};
pub(crate) use plan::{Lots, Plan};
pub(crate) use replay::Coaching;
pub(crate) use scene::{Highlight, Scene};
pub(crate) use settings::{Seat, Setting, Settings, Theme};
pub(crate) use state::{App, Screen};
pub(crate) use update::Opening;
pub(crate) use view::{BoardView, KeyHint, Typing};
