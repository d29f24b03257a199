//! A terminal with a program running in it.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::home::{BINARY, Home};

pub(crate) struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that was sent to it.
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    line_discipline: String,
}

/// Waits for a condition. The limit is there to end a failing test, and is no measure of speed.
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !holds() {
        if started.elapsed() > Duration::from_secs(60) {
            return false;
        }
        thread::sleep(Duration::from_millis(2));
    }
    true
}

/// A shell command in which `$PLANSZA` is the binary.
pub(crate) fn shell(home: &Home, script: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", script]);
    command.env_clear();
    command.cwd(home.path(""));
    command.env("HOME", home.path(""));
    for (name, value) in [("PLANSZA", BINARY), ("TERM", "xterm-256color"), ("LC_ALL", "C")] {
        command.env(name, value);
    }
    command
}

impl Pty {
    pub(crate) fn plansza(home: &Home, arguments: &str) -> Self {
        Self::run(shell(home, &format!("exec \"$PLANSZA\" {arguments}")))
    }

    pub(crate) fn run(command: CommandBuilder) -> Self {
        Self::run_in(command, (0, 0))
    }

    /// In a window that reports this size in pixels.
    pub(crate) fn run_in(command: CommandBuilder, (pixel_width, pixel_height): (u16, u16)) -> Self {
        let size = PtySize { pixel_width, pixel_height, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).unwrap();
        let line_discipline = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new((vt100::Parser::default(), Vec::new())));
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&seen));
        thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let (parser, all) = &mut *shared.lock().unwrap();
                parser.process(&bytes[..count]);
                all.extend(&bytes[..count]);
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            child,
            seen,
            line_discipline,
        }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.seen.lock().unwrap().1.clone()
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        let found = eventually(|| self.screen().contents().contains(text));
        assert!(found, "no {text:?} in\n{}", self.screen().contents());
        self
    }

    /// Waits for a text, and clicks its first letter.
    #[track_caller]
    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.shows(text).screen();
        let rows = screen.rows(0, u16::MAX).zip(1..);
        let mut places =
            rows.filter_map(|(row, y)| Some((row[..row.find(text)?].chars().count() + 1, y)));
        let (x, y): (usize, u16) = places.next().unwrap();
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.seen
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal)
            .unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn exit(&mut self) -> ExitStatus {
        assert!(
            eventually(|| self.child.try_wait().unwrap().is_some()),
            "{}",
            self.screen().contents()
        );
        self.child.wait().unwrap()
    }

    pub(crate) fn is_given_back(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.line_discipline
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
