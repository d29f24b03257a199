//! Reading a Unix terminal.

use std::io::{self, ErrorKind};
use std::sync::mpsc::Sender;

use rustix::io::{Errno, ioctl_fionbio, retry_on_intr};

use crate::shell::mail::Mail;

/// Waits for input, and gives all that has arrived together. A resize comes as a signal instead.
pub(super) fn read(_resizes: &Sender<Mail>) -> io::Result<Vec<u8>> {
    let mut bytes = [0; 4096];
    match retry_on_intr(|| rustix::io::read(io::stdin(), &mut bytes)) {
        Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(length) => Ok(bytes[..length].to_vec()),
        // Another program has left the terminal non-blocking.
        Err(Errno::AGAIN) => Ok(ioctl_fionbio(io::stdin(), false).map(|()| Vec::new())?),
        Err(error) => Err(error.into()),
    }
}
