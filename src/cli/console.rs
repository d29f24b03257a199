//! Printing, in the language and the character set in use.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::text::Lang;
use crate::ui::Charset;

#[derive(Clone, Copy, Debug)]
pub(super) struct Console {
    pub(super) lang: Lang,
    pub(super) charset: Charset,
}

impl Console {
    pub(super) fn spelled(self, text: &str) -> Cow<'_, str> {
        match self.charset {
            Charset::Unicode => text.into(),
            limited => limited.fold(text).into(),
        }
    }

    pub(super) fn print(self, text: &str) -> io::Result<()> {
        io::stdout().write_all(self.spelled(text).as_bytes())
    }

    /// Writes a line to standard error. `eprintln!` would panic on a terminal that has hung up.
    pub(super) fn tell(self, message: &str) {
        let _ = io::stderr().write_all(self.spelled(&format!("{message}\n")).as_bytes());
    }
}
