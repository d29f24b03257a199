//! A home folder of the test's own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use plansza::record::{Record, RecordFile};
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_plansza");

pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    pub(crate) fn write(&self, inside: &str, text: &str) {
        let path = self.path(inside);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub(crate) fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap()
    }

    pub(crate) fn saved_games(&self) -> Vec<Record> {
        let entries = fs::read_dir(self.path(".local/share/plansza/games")).into_iter().flatten();
        let files = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
        let replay = |path| {
            RecordFile::new(fs::read(path).unwrap()).unwrap().games().next().unwrap().replay()
        };
        files.map(|path| replay(path).unwrap()).collect()
    }

    /// Runs the binary without a terminal. Words with `=` in front of the rest are its environment.
    pub(crate) fn run(&self, line: &str) -> Output {
        self.run_with_input(line, "")
    }

    pub(crate) fn run_with_input(&self, line: &str, input: &str) -> Output {
        let mut words = line.split(' ').peekable();
        let mut command = Command::new(BINARY);
        command.env_clear().env("HOME", self.path("")).env("LC_ALL", "C");
        while let Some((name, value)) =
            words.next_if(|it| it.contains('=')).and_then(|it| it.split_once('='))
        {
            command.env(name, value);
        }
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // A command that fails at once may have closed the pipe already.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child.wait_with_output().unwrap()
    }
}
