//! The threads that read the keyboard, the mouse and the terminal's replies.

mod decoder;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod device;
pub(super) mod parser;
mod timing;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use self::decoder::Decoder;
use super::inbox::Mail;

/// One thread blocks on the terminal, and another does the timed waits, since neither macOS nor
/// Windows can `poll` every terminal. They are never joined: a read cannot be interrupted.
pub(super) fn listen(mail: Sender<Mail>) -> io::Result<()> {
    let (reads, to_decode) = mpsc::channel();
    let (resizes, started) = (mail.clone(), Instant::now());
    let read = move || {
        while let Ok(bytes) = device::read(&resizes) {
            if !bytes.is_empty() && reads.send((bytes, started.elapsed())).is_err() {
                return;
            }
        }
    };
    thread::Builder::new().name("input".into()).spawn(read)?;
    thread::Builder::new().name("decoder".into()).spawn(move || decode(&to_decode, &mail)).map(drop)
}

/// A terminal can close without a SIGHUP. Its reads then fail, which ends this too.
fn decode(reads: &Receiver<(Vec<u8>, Duration)>, mail: &Sender<Mail>) -> Option<()> {
    let mut decoder = Decoder::default();
    loop {
        let decoded = match reads.recv_timeout(decoder.timeout().unwrap_or(Duration::MAX)) {
            Ok((bytes, now)) => decoder.feed(&bytes, now),
            Err(RecvTimeoutError::Timeout) => decoder.give_up(),
            Err(RecvTimeoutError::Disconnected) => return mail.send(Mail::Closed).ok(),
        };
        decoded.into_iter().try_for_each(|it| mail.send(it)).ok()?;
    }
}
