//! The threads that carry the effects out, and the inbox that they answer to.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::disk::{Disk, Request};
use super::engine_worker::EngineWorker;
use super::inbox::Inbox;
use super::signals;
use crate::app::{App, Effect, Event};

pub(super) struct Workers {
    pub(super) inbox: Inbox,
    /// Set when the loop is to end.
    pub(super) exit: Option<Exit>,
    engine: EngineWorker,
    requests: Sender<Request>,
    disk: JoinHandle<Disk>,
}

/// Why a loop ended.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    Quit,
    Signal(i32),
}

pub(crate) struct Ending {
    pub(crate) disk: Disk,
    /// Even after a failure there are games to account for.
    pub(crate) exit: io::Result<Exit>,
}

impl Workers {
    /// Signals are caught from here on.
    pub(super) fn start(disk: Disk) -> io::Result<Self> {
        let inbox = Inbox::new();
        signals::listen(inbox.sender.clone())?;
        let ((requests, queue), mail) = (mpsc::channel(), inbox.sender.clone());
        let disk =
            thread::Builder::new().name("disk".into()).spawn(move || disk.serve(&queue, &mail))?;
        Ok(Self {
            engine: EngineWorker::new(inbox.sender.clone()),
            inbox,
            exit: None,
            requests,
            disk,
        })
    }

    pub(super) fn carry_out(&mut self, effects: Vec<Effect>) -> io::Result<()> {
        for effect in effects {
            match effect {
                Effect::Engine(job) => self.engine.switch_to(job)?,
                Effect::Disk(task) => self.ask_disk(Request::Task(task)),
                Effect::Scan(scan) => self.ask_disk(Request::Scan(scan)),
                // Only the loop that has the screen can do this.
                Effect::Copy(_) => {}
                Effect::Quit => self.exit = Some(Exit::Quit),
            }
        }
        Ok(())
    }

    pub(super) fn ask_disk(&self, request: Request) {
        // Sending cannot fail, since the disk's thread outlives this sender.
        drop(self.requests.send(request));
    }

    /// However the loop ended, the clocks stop and the game is saved.
    pub(super) fn quit(&mut self, app: &mut App) {
        let _ = self.carry_out(app.update(Event::Quit, self.inbox.now()));
    }

    /// Stops the engine, and waits for the disk to do all that it was given.
    pub(super) fn finish(self, exit: io::Result<Exit>) -> io::Result<Ending> {
        drop((self.engine, self.requests));
        Ok(Ending { disk: self.disk.join().map_err(|_| io::ErrorKind::Other)?, exit })
    }
}
