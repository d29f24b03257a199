//! The loop: sleep until something happens, update the state, carry the effects out, draw.

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::Sender;

use super::disk::{Disk, Request};
use super::engine_worker::EngineWorker;
use super::inbox::{Inbox, Mail, Signal};
use super::terminal::Terminal;
use super::{input, signals};
use crate::app::{App, Effect, Event, Target, Window};
use crate::ui::{Look, Painter};

/// Why the loop ended.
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

/// Runs until the players leave. By then the terminal is given back and the disk has done its work.
pub(crate) fn run(app: &mut App, disk: Disk, look: Look) -> io::Result<Ending> {
    let inbox = Inbox::new();
    // Signals are caught before there is anything to give back.
    signals::listen(inbox.sender())?;
    let terminal = Terminal::open(look)?;
    input::listen(inbox.sender())?;
    let (tasks, disk) = disk.spawn(inbox.sender())?;
    let mut running = Loop {
        painter: Painter::new(app.settings().theme, look),
        engine: EngineWorker::new(inbox.sender()),
        app,
        terminal,
        inbox,
        tasks,
        is_stale: true,
    };
    let exit = running.until_exit();
    // However it ended, the clocks stop and the game is saved.
    let _ = running.update(Event::Quit);
    running.await_answers();
    drop(running);
    Ok(Ending { disk: disk.join().map_err(|_| io::ErrorKind::Other)?, exit })
}

struct Loop<'a> {
    app: &'a mut App,
    painter: Painter,
    terminal: Terminal,
    inbox: Inbox,
    engine: EngineWorker,
    tasks: Sender<Request>,
    /// Whether the state has changed since the last frame.
    is_stale: bool,
}

type Flow = io::Result<ControlFlow<Exit>>;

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
                self.terminal.hear(&reply);
                Some(Event::Tick)
            }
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
        Ok(self.painter.target_at(column, row))
    }

    fn update(&mut self, event: Event) -> Flow {
        self.is_stale = true;
        let mut flow = ControlFlow::Continue(());
        for effect in self.app.update(event, self.inbox.now()) {
            match effect {
                Effect::Engine(job) => self.engine.switch_to(job)?,
                // The disk's thread outlives this sender.
                Effect::Disk(task) => drop(self.tasks.send(Request::Task(task))),
                Effect::Scan(scan) => drop(self.tasks.send(Request::Scan(scan))),
                Effect::Quit => flow = ControlFlow::Break(Exit::Quit),
            }
        }
        Ok(flow)
    }

    fn draw(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_stale) {
            let wish = self.app.settings().graphics;
            self.terminal.draw(wish, |buffer, cell| self.painter.draw(self.app, buffer, cell))?;
            self.app.set_has_pictures(self.terminal.shows_pictures());
        }
        Ok(())
    }

    /// An answer that came after the terminal had been given back would be typed into the shell.
    /// Other mail goes back into the inbox.
    fn await_answers(&mut self) {
        let mut others = Vec::new();
        while let Some(patience) = self.terminal.patience() {
            match self.inbox.wait(Some(self.inbox.now() + patience)) {
                Mail::Reply(reply) => self.terminal.hear(&reply),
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
