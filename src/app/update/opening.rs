//! What the program opens onto.

use std::path::PathBuf;
use std::time::Duration;

use fastrand::Rng;

use crate::app::effect::{DiskTask, SaveFile};
use crate::app::event::Window;
use crate::app::job::Ticket;
use crate::app::library::Library;
use crate::app::plan::Plan;
use crate::app::replay::Replay;
use crate::app::settings::Settings;
use crate::app::state::{App, Screen, Start, Unfinished};
use crate::app::table::{Greeting, Table};
use crate::record::{Record, RecordFile};
use crate::rules::Position;

pub(crate) enum Opening {
    StartMenu,
    NewGame(Position),
    /// The unfinished game that the disk has found.
    Resumed(Box<Record>),
    Replay(Box<Record>),
    Picker(PathBuf, RecordFile),
}

impl App {
    /// Its first effects come with its first update.
    pub(crate) fn new(opening: Opening, plan: Plan, settings: Settings) -> Self {
        let mut app = Self {
            screen: Screen::Start(Start::new(Unfinished::Sought)),
            below: Vec::new(),
            dialog: None,
            notice: None,
            settings,
            plan,
            rng: plan.seed.map_or_else(Rng::new, Rng::with_seed),
            now: Duration::ZERO,
            effects: Vec::new(),
            ticket: Ticket::default(),
            thinking: None,
            is_unsaved: false,
            window: Window::Usable,
            grip: None,
        };
        match opening {
            Opening::StartMenu => app.ask_disk(DiskTask::FindUnfinished),
            Opening::NewGame(start) => app.begin(start),
            Opening::Resumed(record) => app.resume(*record),
            Opening::Replay(record) => app.screen = Screen::Replay(Box::new(Replay::new(*record))),
            Opening::Picker(path, file) => {
                app.screen = Screen::Library(Library::of_file(path, file))
            }
        }
        app
    }

    pub(super) fn begin(&mut self, start: Position) {
        let record = self.plan.record(start, &self.settings, &mut self.rng);
        let greeting = self.plan.draws_lots().then_some(Greeting::Lots);
        self.sit_down(Table::new(record, greeting), SaveFile::New);
    }

    pub(super) fn resume(&mut self, record: Record) {
        self.sit_down(Table::new(record.clone(), None), SaveFile::Of(Box::new(record)));
    }
}
