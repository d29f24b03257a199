//! Reading a Unix terminal.

use std::io::{self, ErrorKind};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, read, retry_on_intr};

use super::parser::Parser;
use crate::shell::inbox::Mail;

#[derive(Default)]
pub(super) struct Source {
    parser: Parser,
}

impl Source {
    /// Waits for input, and gives all that has arrived together.
    pub(super) fn read(&mut self) -> io::Result<Vec<Mail>> {
        if self.parser.timeout().is_some_and(|wait| !is_readable_within(Some(wait))) {
            return Ok(self.parser.give_up());
        }
        let mut bytes = [0; 4096];
        match retry_on_intr(|| read(io::stdin(), &mut bytes)) {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(length) => Ok(self.parser.feed(&bytes[..length])),
            // Another program has left the terminal non-blocking.
            Err(Errno::AGAIN) if is_readable_within(None) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }
}

fn is_readable_within(wait: Option<Duration>) -> bool {
    let (stdin, wait) = (io::stdin(), wait.and_then(|wait| Timespec::try_from(wait).ok()));
    retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::IN)], wait.as_ref())) != Ok(0)
}
