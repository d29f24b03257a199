//! The program's state, and how events change it: event, state, view.
//!
//! Nothing here touches the terminal, a file, a thread or the time of day. `ui` draws the view,
//! and `shell` brings the events and carries the effects out.

mod animation;
mod annotation;
mod board_input;
mod command;
mod dialog;
mod disk;
mod engine;
mod event;
mod house_rules;
mod keys;
mod menu;
mod opened_game;
mod page;
mod practice;
mod scene;
mod screen;
mod screens;
mod settings;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod text_input;
mod view;

pub(crate) use annotation::annotated;
#[cfg(feature = "tools")]
pub(crate) use board_input::fewest_keys;
pub(crate) use command::{Command, Direction, LearnCommand, Reply, Way};
pub(crate) use disk::{
    Browsed, DiskReply, DiskTask, Fault, Found, GameId, Listing, Origin, Overwrite, SavedGame, Scan,
};
pub(crate) use engine::{Answer, Job, Task};
pub(crate) use event::{Effect, Event, Key, Target, Ticket, Window};
pub(crate) use keys::{Binding, command as bound_command, latin};
pub(crate) use menu::{MenuView, Row};
pub(crate) use opened_game::OpenedGame;
pub(crate) use page::{Block, Lead, Sample, TextPopup};
pub(crate) use scene::{Arrow, ArrowKind, Highlight, Scene, Slide};
pub(crate) use screen::Destination;
#[cfg(test)]
pub(crate) use settings::CursorStyle;
pub(crate) use settings::{
    GameOption, Graphics, NewGameOptions, Preference, Seat, Setting, Settings, Theme,
};
pub(crate) use state::App;
pub(crate) use view::{
    BoardView, Content, Footer, Frame, GameListView, KeyBar, MenuPage, Message, OutlineMove,
    PanelContent, PanelView, Popup, ReviewState, RulesView, ScoresView, StudyView, Tone, Typing,
};
