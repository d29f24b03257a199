//! Reading a Windows console, which has been told to send the same sequences as a Unix terminal.

use std::io;
use std::sync::mpsc::Sender;

use crossterm_winapi::{Console, Handle, InputRecord};

use crate::shell::mail::Mail;

/// Waits for input, and gives all that has arrived together, as UTF-8.
pub(super) fn read(resizes: &Sender<Mail>) -> io::Result<Vec<u8>> {
    let console = Console::from(Handle::current_in_handle()?);
    let mut records = vec![console.read_single_input_event()?];
    records.extend(console.read_console_input()?);
    let mut text = Vec::new();
    for record in records {
        match record {
            InputRecord::KeyEvent(key) if key.key_down && key.u_char != 0 => text.push(key.u_char),
            InputRecord::WindowBufferSizeEvent(_) => drop(resizes.send(Mail::Repaint)),
            _ => {}
        }
    }
    Ok(String::from_utf16_lossy(&text).into_bytes())
}
