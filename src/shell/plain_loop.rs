//! The loop of `--plain`: lines in, lines out, and no terminal modes.

use std::io::{self, BufRead, ErrorKind, Read};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::disk::Disk;
use super::inbox::{Inbox, Mail, Signal};
use super::signals;
use super::workers::{Ending, Exit, Flow, Workers};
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
    let inbox = Inbox::new();
    signals::listen(inbox.sender())?;
    let ask_for_line = listen(inbox.sender())?;
    let workers = Workers::start(disk, inbox.sender())?;
    let mut running =
        Loop { app, narrator: Narrator::default(), inbox, workers, write, reports_due: 0 };
    let exit = match running.until_exit(&ask_for_line) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Exit::TerminalClosed),
        exit => exit,
    };
    // However it ended, the clocks stop and the game is saved.
    let _ = running.update(Event::Quit);
    running.workers.finish(exit)
}

/// Reads a line each time it is asked to, and quits at the end of the input.
fn listen(mail: Sender<Mail>) -> io::Result<Sender<()>> {
    let (ask, asked) = mpsc::channel();
    let read = move || {
        for () in asked {
            let mut line = Vec::new();
            let _ = mail.send(
                match io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                    Ok(1..) => Mail::Line(String::from_utf8_lossy(&line).into_owned()),
                    Ok(0) | Err(_) => Mail::App(Event::Quit),
                },
            );
        }
    };
    thread::Builder::new().name("input".into()).spawn(read)?;
    Ok(ask)
}

struct Loop<'a, W> {
    app: &'a mut App,
    narrator: Narrator,
    inbox: Inbox,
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
            if let ControlFlow::Break(exit) = self.handle(mail)? {
                return Ok(exit);
            }
            if self.reports_due == 0 {
                let news = self.narrator.news(self.app);
                if let ControlFlow::Break(exit) = self.respond(news)? {
                    return Ok(exit);
                }
            }
            // A pipe has its next line ready at once, so that must wait for the computer and the disk.
            if !is_reading && self.reports_due == 0 && !Narrator::is_busy(self.app) {
                is_reading = ask_for_line.send(()).is_ok();
            }
            mail = self.inbox.wait(self.app.next_change());
        }
    }

    fn handle(&mut self, mail: Mail) -> Flow {
        match mail {
            // The rest of a script must not be played into another game.
            Mail::App(Event::Disk(DiskReply::Taken(_))) => {
                return Ok(ControlFlow::Break(Exit::Quit));
            }
            Mail::App(event) => return self.update(event),
            Mail::Line(line) => {
                let answer = self.narrator.answer(&line, self.app);
                return self.respond(answer);
            }
            Mail::DiskDone => self.reports_due -= 1,
            Mail::Signal(Signal::Suspend) => self.inbox.uncounted(signals::suspend),
            Mail::Signal(Signal::End(number)) => {
                return Ok(ControlFlow::Break(Exit::Signal(number)));
            }
            // A pipe hangs up before its last line is read, and there is no window to repaint.
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    fn respond(&mut self, Response { say, send, then }: Response) -> Flow {
        (self.write)(&String::from_iter(say.into_iter().map(|line| line + "\n")))?;
        for event in send {
            if let quit @ ControlFlow::Break(_) = self.update(event)? {
                return Ok(quit);
            }
        }
        then.map_or(Ok(ControlFlow::Continue(())), |line| self.handle(Mail::Line(line)))
    }

    fn update(&mut self, event: Event) -> Flow {
        let effects = self.app.update(event, self.inbox.now());
        // No move waits for its save.
        let is_awaited = effects.iter().any(|effect| match effect {
            Effect::Disk(task) => !matches!(task, DiskTask::Save(_) | DiskTask::CheckOwner(_)),
            _ => false,
        });
        let flow = self.workers.carry_out(effects);
        if is_awaited {
            self.workers.ask_disk_to_report();
            self.reports_due += 1;
        }
        flow
    }
}
