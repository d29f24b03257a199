//! All that the program knows.

use std::mem::{self, Discriminant};
use std::time::Duration;

use fastrand::Rng;

use super::command::Command;
use super::dialog::Dialog;
use super::effect::{DiskTask, Effect, SaveFile};
use super::event::Window;
use super::job::{Task, Ticket};
use super::keys::{self, Binding};
use super::library::Library;
use super::menu::Item;
use super::message::{Message, Tone};
use super::plan::Plan;
use super::replay::Replay;
use super::settings::Settings;
use super::table::Table;
use crate::record::Record;
use crate::rules::Square;
use crate::text::Lang;

pub(crate) struct App {
    pub(super) screen: Screen,
    /// The screens that Esc goes back to. A table is only ever the lowest.
    pub(super) below: Vec<Screen>,
    pub(super) dialog: Option<Dialog>,
    /// It stands until the next key or click, which it never swallows.
    pub(super) notice: Option<Message>,
    pub(super) settings: Settings,
    pub(super) plan: Plan,
    pub(super) rng: Rng,
    /// The time of the event that is being handled, or was handled last.
    pub(super) now: Duration,
    pub(super) effects: Vec<Effect>,
    /// The newest job, and its kind while the engine is still at it.
    pub(super) ticket: Ticket,
    pub(super) thinking: Option<Discriminant<Task>>,
    pub(super) is_unsaved: bool,
    pub(super) window: Window,
    pub(super) grip: Option<Grip>,
}

/// The mouse button is down on the piece in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    /// This press brought the piece there.
    Fresh,
    /// The piece was already in hand on this square, so the press may yet prove a click or a drag.
    Held(Square),
}

pub(crate) enum Screen {
    Start(Start),
    Table(Box<Table>),
    Library(Library),
    Replay(Box<Replay>),
}

pub(crate) struct Start {
    pub(super) selected: Item,
    pub(super) unfinished: Unfinished,
}

/// The game that the start menu offers to go on with.
pub(super) enum Unfinished {
    Sought,
    /// The players have chosen it before it was found.
    Awaited,
    Found(Box<Record>),
    OnTheTable,
    None,
}

impl Start {
    pub(super) const fn new(unfinished: Unfinished) -> Self {
        Self { selected: Item::Do(Command::Resume), unfinished }
    }
}

impl App {
    pub(crate) const fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) const fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub(crate) const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) const fn lang(&self) -> Lang {
        self.settings.lang
    }

    /// The game in play, even if another screen covers it.
    pub(super) fn table(&self) -> Option<&Table> {
        match self.below.first().unwrap_or(&self.screen) {
            Screen::Table(table) => Some(table),
            _ => None,
        }
    }

    pub(super) fn table_mut(&mut self) -> Option<&mut Table> {
        match self.below.first_mut().unwrap_or(&mut self.screen) {
            Screen::Table(table) => Some(table),
            _ => None,
        }
    }

    /// The game in play, if it has got as far as being saved.
    pub(crate) fn kept_game(&self) -> Option<Record> {
        self.table().filter(|table| table.has_begun()).map(|table| table.snapshot(self.now))
    }

    pub(super) fn cover(&mut self, screen: Screen) {
        self.below.push(mem::replace(&mut self.screen, screen));
    }

    pub(super) fn uncover(&mut self) {
        if let Some(screen) = self.below.pop() {
            self.screen = screen;
        }
    }

    /// Puts a game on the table, in place of all that was open.
    pub(super) fn sit_down(&mut self, table: Table, file: SaveFile) {
        self.screen = Screen::Table(Box::new(table));
        self.below.clear();
        self.dialog = None;
        self.ask_disk(DiskTask::SwitchTo(file));
    }

    pub(super) fn ask_disk(&mut self, task: DiskTask) {
        self.effects.push(Effect::Disk(task));
    }

    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Tone::News.says(text));
    }

    pub(super) fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Tone::Refusal.says(text));
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Tone::Warning.says(text));
    }

    pub(crate) const fn is_reading(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Sheet { .. }))
    }

    /// Every key that works at the moment.
    pub(super) fn bindings(&self) -> &'static [Binding] {
        match (&self.dialog, &self.screen) {
            _ if self.window == Window::TooSmall => &[keys::QUIT],
            (Some(Dialog::Question(_)), _) => keys::AT_A_QUESTION,
            (Some(_), _) => keys::IN_A_DIALOG,
            (None, Screen::Start(_) | Screen::Library(_)) => keys::IN_A_LIST,
            (None, Screen::Replay(_)) => keys::IN_A_REPLAY,
            (None, Screen::Table(_)) => keys::AT_THE_TABLE,
        }
    }

    /// Only the drawing knows how far a sheet can scroll.
    pub(crate) fn limit_scroll(&mut self, limit: usize) {
        if let Some(Dialog::Sheet { scroll, .. }) = &mut self.dialog {
            *scroll = limit.min(*scroll);
        }
    }
}
