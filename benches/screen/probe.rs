//! A program in a pty, watched from outside.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub(crate) struct Probe {
    _master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    terminal: vt100::Parser,
    pub(crate) started: Instant,
}

impl Probe {
    pub(crate) fn start(line: &[String], home: &Path, (cols, rows): (u16, u16)) -> Result<Self> {
        let pty = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() })?;
        let mut command = CommandBuilder::from_argv(line.iter().map(Into::into).collect());
        command.env_clear();
        command.env("HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");

        let (mut reader, (sender, output)) = (pty.master.try_clone_reader()?, mpsc::channel());
        thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send((Instant::now(), bytes[..count].to_vec())).is_ok()
            {}
        });
        let terminal = vt100::Parser::new(rows.try_into()?, cols.try_into()?, 0);
        let (keyboard, started) = (pty.master.take_writer()?, Instant::now());
        let child = pty.slave.spawn_command(command)?;
        Ok(Self { _master: pty.master, child, keyboard, output, terminal, started })
    }

    pub(crate) fn press(&mut self, keys: &str) -> Result<Instant> {
        let pressed = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        Ok(pressed)
    }

    /// When the screen last changed within `span` from now, and how many bytes came. The bytes are
    /// timed as they arrive and read afterwards, so that reading them costs the program nothing.
    pub(crate) fn watch(&mut self, span: Duration) -> (Option<Instant>, usize) {
        thread::sleep(span);
        let (mut changed, mut count) = (None, 0);
        for (arrived, bytes) in self.output.try_iter() {
            let before = self.terminal.screen().contents_formatted();
            self.terminal.process(&bytes);
            count += bytes.len();
            if self.terminal.screen().contents_formatted() != before {
                changed = Some(arrived);
            }
        }
        (changed, count)
    }

    /// When the last byte came within `span` from now, and how many came.
    pub(crate) fn listen(&mut self, span: Duration) -> (Option<Instant>, usize) {
        thread::sleep(span);
        self.output
            .try_iter()
            .fold((None, 0), |(_, count), (at, bytes)| (Some(at), count + bytes.len()))
    }

    pub(crate) fn cpu_time(&self) -> Result<Duration> {
        let mut total = Duration::ZERO;
        for task in fs::read_dir(self.proc("task")?)? {
            let figures = fs::read_to_string(task?.path().join("schedstat"))?;
            total += Duration::from_nanos(figures.split(' ').next().unwrap_or_default().parse()?);
        }
        Ok(total)
    }

    pub(crate) fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(self.proc("status")?)?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? * 1024.0 / 1e6)
    }

    fn proc(&self, entry: &str) -> Result<String> {
        Ok(format!("/proc/{}/{entry}", self.child.process_id().context("the program has gone")?))
    }
}

impl Drop for Probe {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
