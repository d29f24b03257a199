//! The thread that reads the keyboard and the mouse.

#[cfg(unix)]
mod parser;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod source;
mod timing;

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use self::source::Source;
use self::timing::KeyTiming;
use super::inbox::Mail;
use crate::app::{Event, Key, latin};

/// The thread is never joined, since a read from the terminal cannot be interrupted.
pub(super) fn listen(mail: Sender<Mail>) -> io::Result<()> {
    let read = move || {
        let (mut source, mut timing, started) =
            (Source::default(), KeyTiming::default(), Instant::now());
        while let Ok(arrived) = source.read() {
            for letter in timing.sort(arrived, started.elapsed()) {
                if mail.send(letter).is_err() {
                    return;
                }
            }
        }
        let _ = mail.send(Mail::Closed);
    };
    thread::Builder::new().name("input".into()).spawn(read).map(drop)
}

const fn press(key: Key) -> Mail {
    Mail::App(Event::Key(key))
}

/// What a letter means with Ctrl, in any layout.
fn with_control(letter: char) -> Option<Mail> {
    Some(match latin(letter) {
        'c' => Mail::App(Event::Quit),
        'z' => Mail::SuspendKey,
        'l' => Mail::Repaint,
        'j' | 'm' => press(Key::Enter),
        'i' => press(Key::Tab),
        'h' => press(Key::Backspace),
        'u' => press(Key::ClearLine),
        _ => return None,
    })
}
