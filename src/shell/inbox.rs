//! The one queue that every thread feeds, and on which the event loop sleeps.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crate::app::Event;

pub(super) enum Mail {
    App(Event),
    /// The mouse button, at this column and row.
    Press(u16, u16),
    Release(u16, u16),
    /// The window has changed its size, or its contents can no longer be trusted.
    Repaint,
    /// A line of input under `--plain`.
    Line(String),
    /// The disk has done all that it was given before it was asked for this.
    DiskDone,
    /// Ctrl+Z.
    SuspendKey,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
    Signal(Signal),
    /// The terminal has gone.
    Closed,
    Reply(Reply),
}

/// What a terminal says when it is asked.
#[derive(Debug)]
pub(super) enum Reply {
    /// The numbers of its primary device attributes.
    Attributes(Vec<u32>),
    SecondaryAttributes(Vec<u32>),
    /// Its name and version, in answer to XTVERSION.
    Name(String),
    /// What follows the `G` in a reply of the kitty graphics protocol.
    Graphics(String),
    /// In pixels.
    CellSize {
        width: u32,
        height: u32,
    },
    SixelColours(u32),
    Focused,
}

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum Signal {
    Suspend,
    Continue,
    /// The signal with this number asks the process to end.
    End(i32),
}

pub(super) struct Inbox {
    sender: Sender<Mail>,
    receiver: Receiver<Mail>,
    started: Instant,
    /// The time for which the process has been suspended.
    suspended: Duration,
}

impl Inbox {
    pub(super) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver, started: Instant::now(), suspended: Duration::ZERO }
    }

    pub(super) fn sender(&self) -> Sender<Mail> {
        self.sender.clone()
    }

    /// The time that the program has been running.
    pub(super) fn now(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.suspended)
    }

    /// Does work whose time is left out of [`Self::now`], so that no clock is charged for it.
    pub(super) fn uncounted<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let before = Instant::now();
        let result = work();
        self.suspended += before.elapsed();
        result
    }

    pub(super) fn pending(&self) -> Option<Mail> {
        self.receiver.try_recv().ok()
    }

    /// Sleeps until there is mail, or until `deadline`.
    pub(super) fn wait(&mut self, deadline: Option<Duration>) -> Mail {
        /// SIGSTOP gives no notice, but waking up so late shows that it came.
        const OVERSLEPT: Duration = Duration::from_millis(500);
        let Some(deadline) = deadline else {
            return self.receiver.recv().unwrap_or(Mail::Closed);
        };
        let asleep_at = self.now();
        let mail = match self.receiver.recv_timeout(deadline.saturating_sub(asleep_at)) {
            Ok(mail) => mail,
            Err(RecvTimeoutError::Timeout) => Mail::App(Event::Tick),
            Err(RecvTimeoutError::Disconnected) => Mail::Closed,
        };
        if self.now() > deadline.max(asleep_at) + OVERSLEPT {
            self.suspended += self.now().saturating_sub(asleep_at);
        }
        mail
    }
}
