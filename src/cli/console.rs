//! Printing, in the language and the character set in use.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::{Lang, Words};
use crate::ui::Charset;

#[derive(Clone, Copy, Debug)]
pub(super) struct Console {
    pub(super) lang: Lang,
    pub(super) charset: Charset,
}

impl Console {
    pub(super) fn spelled(self, text: &str) -> String {
        self.charset.fold(text)
    }

    pub(super) fn print(self, text: &str) -> io::Result<()> {
        io::stdout().write_all(self.spelled(text).as_bytes())
    }

    /// Gives a function that shows how much is done of how much, until it is dropped. The bar is
    /// on standard error, and only if that is a terminal.
    pub(super) fn progress(self, label: Words) -> Result<impl FnMut(usize, usize)> {
        let style =
            ProgressStyle::with_template("{msg} [{bar:30}] {percent}%")?.progress_chars("=> ");
        let label = self.spelled(label.of(self.lang));
        let bar = ProgressBar::no_length()
            .with_style(style)
            .with_message(label)
            .with_finish(ProgressFinish::AndClear);
        Ok(move |done, total| {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        })
    }

    /// Writes a line to standard error. `eprintln!` would panic on a terminal that has hung up.
    pub(super) fn tell(self, message: &str) {
        let _ = io::stderr().write_all(self.spelled(&format!("{message}\n")).as_bytes());
    }
}
