//! The loop: sleep until something happens, update the state, carry the effects out, draw.

use std::time::Duration;
use std::{io, mem};

use super::disk::Disk;
use super::mail::Mail;
use super::terminal::{self, Terminal};
use super::workers::{Ending, Exit, Workers};
use super::{input, signals};
use crate::app::{App, DiskTask, Effect, Event, Target, Window};
use crate::ui::{Look, Painter};

/// Runs until the players leave. By then the terminal is given back and the disk has done its work.
pub(crate) fn run(app: &mut App, disk: Disk, look: Look) -> io::Result<Ending> {
    // Signals are caught before there is anything to give back.
    let workers = Workers::start(disk)?;
    let terminal = Terminal::open(look)?;
    input::listen(workers.inbox.sender.clone())?;
    let painter = Painter::new(app.settings().theme, terminal.support.look());
    let mut running = Loop { app, painter, terminal, workers, is_stale: true, checks: Vec::new() };
    let exit = running.until_exit();
    running.workers.quit(running.app);
    running.give_terminal_back();
    running.workers.finish(exit)
}

struct Loop<'a> {
    app: &'a mut App,
    painter: Painter,
    terminal: Terminal,
    workers: Workers,
    /// Whether the state has changed since the last frame.
    is_stale: bool,
    /// The checks of a game's owner. They follow the frame, which waking the disk would delay.
    checks: Vec<Effect>,
}

impl Loop<'_> {
    fn until_exit(&mut self) -> io::Result<Exit> {
        /// Keys that come in a burst share a frame, but no flood can keep the screen waiting.
        const MOST_BETWEEN_FRAMES: usize = 64;
        self.update(self.window())?;
        let mut undrawn = 1;
        loop {
            if let Some(exit) = self.workers.exit {
                return Ok(exit);
            }
            let pending = || self.workers.inbox.receive(Duration::ZERO);
            let mail = match (undrawn < MOST_BETWEEN_FRAMES).then(pending).flatten() {
                Some(pending) => pending,
                None => {
                    undrawn = 0;
                    self.draw()?;
                    self.workers.inbox.wait(self.app.next_change())
                }
            };
            self.handle(mail)?;
            undrawn += 1;
        }
    }

    fn handle(&mut self, mail: Mail) -> io::Result<()> {
        match mail {
            Mail::App(event) => self.update(event)?,
            Mail::Press(column, row) => {
                if let Some(target) = self.target_at(column, row)? {
                    self.update(Event::Click(target))?;
                }
            }
            Mail::Release(column, row) => {
                let target = self.target_at(column, row)?;
                self.update(Event::Release(target))?;
            }
            Mail::Repaint => {
                self.terminal.start_afresh()?;
                self.update(self.window())?;
            }
            // The terminal goes back first, since the shell takes it as soon as any of the job stops.
            // This process then gets the signal like the others, and draws nothing until it has.
            Mail::SuspendKey if signals::has_job_control() => {
                self.give_terminal_back();
                signals::ask_job_to_suspend()?;
            }
            // The terminal is taken again on the signal that continues the process.
            Mail::SuspendSignal => {
                self.give_terminal_back();
                self.workers.inbox.uncounted(signals::suspend);
            }
            Mail::ContinueSignal => {
                // After `bg`, this stops the process again until `fg`.
                self.workers.inbox.uncounted(|| self.terminal.take())?;
                self.update(self.window())?;
            }
            Mail::Reply(reply) => {
                self.terminal.on_reply(&reply);
                self.update(Event::Tick)?;
            }
            Mail::EndSignal(number) => self.workers.exit = Some(Exit::Signal(number)),
            Mail::Closed => self.workers.exit = Some(Exit::Quit),
            Mail::SuspendKey | Mail::Read(..) | Mail::Line(_) | Mail::DiskDone => {}
        }
        Ok(())
    }

    fn window(&self) -> Event {
        let size = self.terminal.size();
        Event::Resize(Window { columns: size.width, rows: size.height })
    }

    fn target_at(&mut self, column: u16, row: u16) -> io::Result<Option<Target>> {
        self.draw()?;
        Ok(self.painter.target_at(column, row))
    }

    fn update(&mut self, event: Event) -> io::Result<()> {
        self.is_stale = true;
        let mut effects = self.app.update(event, self.workers.inbox.now());
        let is_check = |it: &mut Effect| matches!(it, Effect::Disk(DiskTask::CheckOwner(_)));
        self.checks = effects.extract_if(.., is_check).collect();
        for effect in &effects {
            if let Effect::Copy(text) = effect {
                self.terminal.copy(text)?;
            }
        }
        self.workers.carry_out(effects)
    }

    fn draw(&mut self) -> io::Result<()> {
        if mem::take(&mut self.is_stale) {
            self.terminal.draw(self.app, &mut self.painter)?;
            self.app.set_has_pictures(self.terminal.shows_pictures());
        }
        self.workers.carry_out(mem::take(&mut self.checks))
    }

    /// It first waits for the terminal's answers, which would otherwise be typed into the shell.
    /// Other mail goes back into the inbox.
    fn give_terminal_back(&mut self) {
        let (inbox, mut others) = (&mut self.workers.inbox, Vec::new());
        while let Some(mail) = self.terminal.support.timeout().and_then(|it| inbox.receive(it)) {
            match mail {
                Mail::Reply(reply) => self.terminal.on_reply(&reply),
                Mail::Closed | Mail::EndSignal(_) => {
                    others.push(mail);
                    break;
                }
                _ => others.push(mail),
            }
        }
        others.into_iter().for_each(|mail| drop(inbox.sender.send(mail)));
        terminal::give_back();
    }
}
