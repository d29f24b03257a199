//! The threads that carry the effects out.

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;

use super::disk::{Disk, Request};
use super::engine_worker::EngineWorker;
use super::inbox::Mail;
use crate::app::Effect;

pub(super) struct Workers {
    engine: EngineWorker,
    requests: Sender<Request>,
    disk: JoinHandle<Disk>,
}

/// Why a loop ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    Signal(i32),
    TerminalClosed,
}

pub(crate) struct Ending {
    pub(crate) disk: Disk,
    /// Even after a failure there are games to account for.
    pub(crate) exit: io::Result<Exit>,
}

pub(super) type Flow = io::Result<ControlFlow<Exit>>;

impl Workers {
    pub(super) fn start(disk: Disk, mail: Sender<Mail>) -> io::Result<Self> {
        let (requests, disk) = disk.spawn(mail.clone())?;
        Ok(Self { engine: EngineWorker::new(mail), requests, disk })
    }

    pub(super) fn carry_out(&mut self, effects: Vec<Effect>) -> Flow {
        let mut flow = ControlFlow::Continue(());
        for effect in effects {
            match effect {
                Effect::Engine(job) => self.engine.switch_to(job)?,
                // Sending cannot fail, since the disk's thread outlives this sender.
                Effect::Disk(task) => drop(self.requests.send(Request::Task(task))),
                Effect::Scan(scan) => drop(self.requests.send(Request::Scan(scan))),
                // Only the loop that has the screen can do this.
                Effect::Copy(_) => {}
                Effect::Quit => flow = ControlFlow::Break(Exit::Quit),
            }
        }
        Ok(flow)
    }

    /// Has the disk send [`Mail::DiskDone`] after its replies to all that it has been given.
    pub(super) fn ask_disk_to_report(&self) {
        drop(self.requests.send(Request::Report));
    }

    /// Stops the engine, and waits for the disk to do all that it was given.
    pub(super) fn finish(self, exit: io::Result<Exit>) -> io::Result<Ending> {
        drop((self.engine, self.requests));
        Ok(Ending { disk: self.disk.join().map_err(|_| io::ErrorKind::Other)?, exit })
    }
}
