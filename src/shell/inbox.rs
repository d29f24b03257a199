//! The one queue that every thread feeds, and on which the event loop sleeps.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::input::Decoder;
use super::mail::Mail;
use crate::app::Event;

pub(super) struct Inbox {
    pub(super) sender: Sender<Mail>,
    receiver: Receiver<Mail>,
    /// It works on this thread, since each hand-over to another would delay every key.
    decoder: Decoder,
    decoded: VecDeque<Mail>,
    started: Instant,
    /// The time for which the process has been suspended.
    suspended: Duration,
}

impl Inbox {
    pub(super) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        let (decoder, decoded, suspended) = Default::default();
        Self { sender, receiver, decoder, decoded, started: Instant::now(), suspended }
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

    /// The next mail, if it comes within `patience`.
    pub(super) fn receive(&mut self, patience: Duration) -> Option<Mail> {
        let deadline = self.started.elapsed().saturating_add(patience);
        while self.decoded.is_empty() {
            let due = self.decoder.due().filter(|&due| due <= deadline);
            let timeout = due.unwrap_or(deadline).saturating_sub(self.started.elapsed());
            self.decoded.extend(match self.receiver.recv_timeout(timeout) {
                Ok(Mail::Read(bytes, at)) => self.decoder.feed(&bytes, at - self.started),
                Err(_) if due.is_some() => self.decoder.give_up(),
                other => return other.ok(),
            });
        }
        self.decoded.pop_front()
    }

    /// Sleeps until there is mail, or until `deadline`.
    pub(super) fn wait(&mut self, deadline: Option<Duration>) -> Mail {
        /// SIGSTOP gives no notice, but waking up so late shows that it came.
        const OVERSLEPT: Duration = Duration::from_millis(500);
        let (asleep_at, deadline) = (self.now(), deadline.unwrap_or(Duration::MAX));
        let mail = self.receive(deadline.saturating_sub(asleep_at));
        if self.now().saturating_sub(deadline.max(asleep_at)) > OVERSLEPT {
            self.suspended += self.now().saturating_sub(asleep_at);
        }
        mail.unwrap_or(Mail::App(Event::Tick))
    }
}
