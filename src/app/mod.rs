//! The program's state, and how events change it: event, state, view.
//!
//! Nothing here touches the terminal, a file, a thread or the time of day. `ui` draws the view,
//! and `shell` brings the events and carries the effects out.

mod action;
mod any_screen;
mod board;
mod by_game;
mod command;
mod context;
mod destination;
mod event;
mod input;
mod records;
mod screen;
mod screens;
mod settings;
mod state;
mod tasks;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod widgets;

#[cfg(feature = "tools")]
pub(crate) use board::fewest_keys;
pub(crate) use destination::Destination;
pub(crate) use event::{Effect, Event};
pub(crate) use input::{Binding, Direction, Key, Target, Way, Window, latin};
pub(crate) use records::{OpenedGame, annotated};
#[cfg(test)]
pub(crate) use settings::CursorStyle;
pub(crate) use settings::{
    GameOption, Graphics, NewGameOptions, Preference, Seat, Setting, Settings, Theme,
};
pub(crate) use state::App;
pub(crate) use tasks::{
    Archive, Browsed, DiskError, DiskReply, DiskTask, EngineAnswer, Found, GameId, Job, Overwrite,
    SavedGame, Scan, Task, Ticket,
};
pub(crate) use view::{
    Arrow, ArrowKind, BoardView, Content, Footer, Frame, GameListView, Highlight, KeyBar, Lead,
    Listing, MenuPage, MenuView, Message, Origin, OutlineMove, PanelContent, PanelView, Paragraph,
    PictureFormat, Popup, ReviewState, RowView, RulesView, Sample, Scene, Slide, Snapshot,
    StudyView, TextPopup, Tone, Typing,
};
