//! The thread that reads the keyboard, the mouse and the terminal's replies.

mod decoder;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod device;
pub(super) mod parser;
mod timing;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

pub(super) use self::decoder::Decoder;
use super::mail::Mail;

/// The thread is never joined, since a read cannot be interrupted.
pub(super) fn listen(mail: Sender<Mail>) -> io::Result<()> {
    let read = move || {
        while let Ok(bytes) = device::read(&mail) {
            if !bytes.is_empty() {
                mail.send(Mail::Read(bytes, Instant::now()))?;
            }
        }
        // A terminal can close without a SIGHUP.
        mail.send(Mail::Closed)
    };
    thread::Builder::new().name("input".into()).spawn(read).map(drop)
}
