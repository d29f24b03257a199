//! The loop: sleep until something happens, update the state, carry the effects out, draw.

use std::io;
use std::ops::ControlFlow;

use super::disk::Disk;
use super::inbox::{Inbox, Mail, Signal};
use super::terminal::Terminal;
use super::workers::{Ending, Exit, Flow, Workers};
use super::{input, signals};
use crate::app::{App, Effect, Event, Target, Window};
use crate::ui::{Look, Painter};

/// Runs until the players leave. By then the terminal is given back and the disk has done its work.
pub(crate) fn run(app: &mut App, disk: Disk, look: Look) -> io::Result<Ending> {
    let inbox = Inbox::new();
    // Signals are caught before there is anything to give back.
    signals::listen(inbox.sender())?;
    let terminal = Terminal::open(look)?;
    input::listen(inbox.sender())?;
    let mut running = Loop {
        painter: None,
        workers: Workers::start(disk, inbox.sender())?,
        app,
        terminal,
        inbox,
        is_stale: true,
    };
    let exit = running.until_exit();
    // However it ended, the clocks stop and the game is saved.
    let _ = running.update(Event::Quit);
    running.await_answers();
    drop(running.terminal);
    running.workers.finish(exit)
}

struct Loop<'a> {
    app: &'a mut App,
    /// Made for the first frame, and again if the terminal's answers change the look.
    painter: Option<(Look, Painter)>,
    terminal: Terminal,
    inbox: Inbox,
    workers: Workers,
    /// Whether the state has changed since the last frame.
    is_stale: bool,
}

impl Loop<'_> {
    fn until_exit(&mut self) -> io::Result<Exit> {
        /// Keys that come in a burst share a frame, but no flood can keep the screen waiting.
        const MOST_BETWEEN_FRAMES: usize = 64;
        let mut mail = Mail::App(self.window());
        let mut undrawn = 0;
        loop {
            if let ControlFlow::Break(exit) = self.handle(mail)? {
                return Ok(exit);
            }
            undrawn += 1;
            mail = match (undrawn < MOST_BETWEEN_FRAMES).then(|| self.inbox.pending()).flatten() {
                Some(pending) => pending,
                None => {
                    undrawn = 0;
                    self.draw()?;
                    self.inbox.wait(self.app.next_change())
                }
            };
        }
    }

    fn handle(&mut self, mail: Mail) -> Flow {
        let event = match mail {
            Mail::App(event) => Some(event),
            Mail::Press(column, row) => self.target_at(column, row)?.map(Event::Click),
            Mail::Release(column, row) => Some(Event::Release(self.target_at(column, row)?)),
            Mail::Repaint => {
                self.terminal.start_afresh()?;
                Some(self.window())
            }
            Mail::SuspendKey => {
                self.suspend_job()?;
                None
            }
            // The terminal is taken again on the signal that continues the process.
            Mail::Signal(Signal::Suspend) => {
                self.await_answers();
                self.terminal.give_back();
                self.inbox.uncounted(signals::suspend);
                None
            }
            Mail::Signal(Signal::Continue) => {
                // After `bg`, this stops the process again until `fg`.
                self.inbox.uncounted(|| self.terminal.take())?;
                Some(self.window())
            }
            Mail::Signal(Signal::End(number)) => {
                return Ok(ControlFlow::Break(Exit::Signal(number)));
            }
            Mail::Reply(reply) => {
                self.terminal.on_reply(&reply);
                Some(Event::Tick)
            }
            Mail::Line(_) | Mail::DiskDone => None,
            Mail::Closed => return Ok(ControlFlow::Break(Exit::TerminalClosed)),
        };
        event.map_or(Ok(ControlFlow::Continue(())), |event| self.update(event))
    }

    fn window(&self) -> Event {
        let size = self.terminal.size();
        Event::Resize(Window { columns: size.width, rows: size.height })
    }

    fn target_at(&mut self, column: u16, row: u16) -> io::Result<Option<Target>> {
        self.draw()?;
        Ok(self.painter.as_ref().and_then(|(_, painter)| painter.target_at(column, row)))
    }

    fn update(&mut self, event: Event) -> Flow {
        self.is_stale = true;
        let effects = self.app.update(event, self.inbox.now());
        for effect in &effects {
            if let Effect::Copy(text) = effect {
                self.terminal.copy(text)?;
            }
        }
        self.workers.carry_out(effects)
    }

    fn draw(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_stale) {
            let wish = self.app.settings().graphics;
            self.terminal.draw(wish, |buffer, look, rendering| {
                self.painter.take_if(|(old, _)| *old != look);
                let new = || (look, Painter::new(self.app.settings().theme, look));
                self.painter.get_or_insert_with(new).1.draw(self.app, buffer, rendering)
            })?;
            self.app.set_has_pictures(self.terminal.shows_pictures());
        }
        Ok(())
    }

    /// An answer that came after the terminal had been given back would be typed into the shell.
    /// Other mail goes back into the inbox.
    fn await_answers(&mut self) {
        let mut others = Vec::new();
        while let Some(timeout) = self.terminal.timeout() {
            match self.inbox.wait(Some(self.inbox.now() + timeout)) {
                Mail::Reply(reply) => self.terminal.on_reply(&reply),
                last @ (Mail::Closed | Mail::Signal(Signal::End(_))) => {
                    others.push(last);
                    break;
                }
                other => others.push(other),
            }
        }
        let inbox = self.inbox.sender();
        others.into_iter().for_each(|mail| drop(inbox.send(mail)));
    }

    /// The terminal goes back first, since the shell takes it as soon as any of the job stops.
    /// This process then gets the signal like the others, and draws nothing until it has.
    fn suspend_job(&mut self) -> io::Result<()> {
        if !signals::has_job_control() {
            return Ok(());
        }
        self.await_answers();
        self.terminal.give_back();
        signals::ask_job_to_suspend()
    }
}
