//! The loop of `--plain`: lines in, lines out, and no terminal modes.

use std::io::{self, BufRead, ErrorKind, Read};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::disk::{Disk, Request};
use super::mail::Mail;
use super::signals;
use super::workers::{Ending, Exit, Workers};
use crate::app::{App, DiskReply, DiskTask, Effect, Event};
use crate::ui::{Narrator, Response};

/// Far above any move or word. A longer line is read as several.
const LONGEST_LINE: u64 = 4096;

/// Runs until the players leave or the input ends. `write` is given whole lines.
pub(crate) fn run(
    app: &mut App,
    disk: Disk,
    write: impl FnMut(&str) -> io::Result<()>,
) -> io::Result<Ending> {
    let workers = Workers::start(disk)?;
    let ask_for_line = listen(workers.inbox.sender.clone())?;
    let mut running = Loop { app, narrator: Narrator::default(), workers, write, reports_due: 0 };
    let exit = match running.until_exit(&ask_for_line) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Exit::Quit),
        exit => exit,
    };
    running.workers.quit(running.app);
    running.workers.finish(exit)
}

/// Reads a line each time it is asked to, and quits at the end of the input.
fn listen(mail: Sender<Mail>) -> io::Result<Sender<()>> {
    let (ask, asked) = mpsc::channel();
    let read = move || {
        for () in asked {
            let mut line = Vec::new();
            let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
            let _ = mail.send(match read {
                Ok(1..) => Mail::Line(String::from_utf8_lossy(&line).into_owned()),
                Ok(0) | Err(_) => Mail::App(Event::Quit),
            });
        }
    };
    thread::Builder::new().name("input".into()).spawn(read)?;
    Ok(ask)
}

struct Loop<'a, W> {
    app: &'a mut App,
    narrator: Narrator,
    workers: Workers,
    write: W,
    /// Until the disk has reported, the screen may be incomplete.
    reports_due: usize,
}

impl<W: FnMut(&str) -> io::Result<()>> Loop<'_, W> {
    fn until_exit(&mut self, ask_for_line: &Sender<()>) -> io::Result<Exit> {
        let (mut mail, mut is_reading) = (Mail::App(Event::Tick), false);
        loop {
            is_reading &= !matches!(mail, Mail::Line(_));
            self.handle(mail)?;
            if self.reports_due == 0 && self.workers.exit.is_none() {
                let news = self.narrator.news(self.app);
                self.respond(news)?;
            }
            if let Some(exit) = self.workers.exit {
                return Ok(exit);
            }
            // A pipe has its next line ready at once, so that must wait for the computer and the disk.
            if !is_reading && self.reports_due == 0 && !Narrator::is_busy(self.app) {
                is_reading = ask_for_line.send(()).is_ok();
            }
            mail = self.workers.inbox.wait(self.app.next_change());
        }
    }

    fn handle(&mut self, mail: Mail) -> io::Result<()> {
        match mail {
            // The rest of a script must not be played into another game.
            Mail::App(Event::Disk(DiskReply::Taken(_))) => self.workers.exit = Some(Exit::Quit),
            Mail::App(event) => self.update(event)?,
            Mail::Line(line) => {
                let answer = self.narrator.answer(&line, self.app);
                self.respond(answer)?;
            }
            Mail::DiskDone => self.reports_due -= 1,
            Mail::SuspendSignal => self.workers.inbox.uncounted(signals::suspend),
            Mail::EndSignal(number) => self.workers.exit = Some(Exit::Signal(number)),
            // A pipe hangs up before its last line is read, and there is no window to repaint.
            _ => {}
        }
        Ok(())
    }

    fn respond(&mut self, Response { say, send, then }: Response) -> io::Result<()> {
        (self.write)(&String::from_iter(say.into_iter().map(|line| line + "\n")))?;
        for event in send {
            self.update(event)?;
            if self.workers.exit.is_some() {
                return Ok(());
            }
        }
        then.map_or(Ok(()), |line| self.handle(Mail::Line(line)))
    }

    fn update(&mut self, event: Event) -> io::Result<()> {
        let effects = self.app.update(event, self.workers.inbox.now());
        // No move waits for its save.
        let is_awaited = effects.iter().any(|effect| match effect {
            Effect::Disk(task) => !matches!(task, DiskTask::Save(_) | DiskTask::CheckOwner(_)),
            _ => false,
        });
        self.workers.carry_out(effects)?;
        if is_awaited {
            self.workers.ask_disk(Request::Report);
            self.reports_due += 1;
        }
        Ok(())
    }
}
