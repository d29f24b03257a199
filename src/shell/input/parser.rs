//! A terminal's bytes as keys, clicks, pastes and replies.
//!
//! crossterm's parser is not used, since it reads replies as keys and loses input after a
//! sequence that it does not know. Here such a sequence is skipped, and nothing else is.

use std::time::Duration;

use crate::app::{Direction, Event, Key, Way, latin};
use crate::shell::mail::{Mail, Reply};

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
/// More than this of a paste, or of a sequence that never ends, is dropped.
const MOST_BYTES: usize = 1 << 16;

#[derive(Debug, Default)]
pub(in crate::shell) struct Parser {
    /// The start of something whose end has not arrived.
    pending: Vec<u8>,
    is_in_paste: bool,
    after_return: bool,
}

/// How many bytes were used, and their meaning if they have one. `None` if more are needed.
type Parsed = Option<(usize, Option<Mail>)>;

impl Parser {
    pub(in crate::shell) fn feed(&mut self, bytes: &[u8]) -> Vec<Mail> {
        self.pending.extend(bytes);
        let (bytes, mut done, mut mail) = (std::mem::take(&mut self.pending), 0, Vec::new());
        while let Some((length, meaning)) = self.parse(&bytes[done..]) {
            done += length;
            mail.extend(meaning);
        }
        self.pending.extend(&bytes[done..]);
        if self.pending.len() > MOST_BYTES + PASTE_END.len() {
            self.pending.drain(MOST_BYTES..self.pending.len() - PASTE_END.len());
        }
        mail
    }

    /// Whether an Esc is pending that begins no sequence with these bytes.
    pub(super) fn is_esc_before(&self, bytes: &[u8]) -> bool {
        let continues = bytes.first().is_none_or(|byte| b"[OP]_".contains(byte));
        self.pending == [ESC] && !self.is_in_paste && !continues
    }

    /// How long to wait for the rest of what is pending, if anything is.
    pub(super) fn timeout(&self) -> Option<Duration> {
        /// Longer than the gaps that ssh leaves in a sequence, and too short to feel in the Esc key.
        const BRIEF: Duration = Duration::from_millis(50);
        match (self.is_in_paste, self.pending.len()) {
            (false, 0) => self.after_return.then_some(BRIEF),
            (false, 1) => Some(BRIEF),
            // This may be all of a key with Alt.
            (false, 2) => Some(2 * BRIEF),
            _ => Some(Duration::from_secs(1)),
        }
    }

    /// The rest has not come.
    pub(super) fn give_up(&mut self) -> Vec<Mail> {
        let Self { pending, is_in_paste, .. } = std::mem::take(self);
        if is_in_paste {
            return vec![paste(&pending)];
        }
        Vec::from_iter((pending == [ESC]).then(|| press(Key::Esc)))
    }

    fn parse(&mut self, bytes: &[u8]) -> Parsed {
        if self.is_in_paste {
            let length = bytes.windows(PASTE_END.len()).position(|it| it == PASTE_END)?;
            self.is_in_paste = false;
            return Some((length + PASTE_END.len(), Some(paste(&bytes[..length]))));
        }
        let after_return = std::mem::replace(&mut self.after_return, *bytes.first()? == b'\r');
        match *bytes {
            [ESC] | [ESC, b'O' | b'P' | b']' | b'_'] => None,
            [ESC, b'[', b'2', b'0', b'0', b'~', ..] => {
                self.is_in_paste = true;
                Some((6, None))
            }
            // The function keys of the Linux console.
            [ESC, b'[', b'[', ref rest @ ..] => rest.first().map(|_| (4, None)),
            [ESC, b'[', b'M', ref rest @ ..] => {
                let &[button, column, row] = rest.first_chunk()?;
                let [button, column, row] =
                    [button, column, row].map(|it| u32::from(it.saturating_sub(32)));
                let is_release = button & 0b110_0011 == 3;
                Some((6, mouse(if is_release { 0 } else { button }, column, row, is_release)))
            }
            [ESC, b'[', ref rest @ ..] => {
                control_sequence(rest).map(|(length, it)| (length + 2, it))
            }
            [ESC, b'O', b'M', ..] => Some((3, Some(press(Key::Enter)))),
            [ESC, b'O', last @ b'@'..=b'~', ..] => Some((3, cursor_key(last).map(press))),
            [ESC, b'_', b'G', ..] | [ESC, b'P' | b']', b'0'..=b'9' | b'>' | b'!', ..] => {
                string(bytes)
            }
            // A key with Alt is taken as Esc and then that key, which is how both arrive.
            [ESC, ..] => Some((1, Some(press(Key::Esc)))),
            [b'\n', ..] if after_return => Some((1, None)),
            [0x7f, ..] => Some((1, Some(press(Key::Backspace)))),
            [control @ ..b' ', ..] => Some((1, with_control(char::from(control + b'@')))),
            _ => character(bytes),
        }
    }
}

pub(super) const fn press(key: Key) -> Mail {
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

fn paste(bytes: &[u8]) -> Mail {
    Mail::App(Event::Paste(String::from_utf8_lossy(bytes).into_owned()))
}

fn character(bytes: &[u8]) -> Parsed {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next()?.valid().chars().next() {
        Some(letter) => Some((letter.len_utf8(), Some(press(Key::Char(letter))))),
        None => Some((str::from_utf8(start).err()?.error_len()?, None)),
    }
}

/// A reply that runs to a string terminator.
fn string(bytes: &[u8]) -> Parsed {
    let end = 2 + bytes[2..].iter().position(u8::is_ascii_control)?;
    let text = String::from_utf8_lossy(&bytes[2..end]);
    let name = text.strip_prefix(">|").map(|it| Reply::Name(it.to_owned()));
    let reply = name.or_else(|| text.strip_prefix('G').map(|it| Reply::Graphics(it.to_owned())));
    match bytes[end..] {
        [ESC] => None,
        [ESC, b'\\', ..] => Some((end + 2, reply.map(Mail::Reply))),
        [0x07, ..] => Some((end + 1, None)),
        _ => Some((end, None)),
    }
}

/// What follows `ESC [`.
fn control_sequence(bytes: &[u8]) -> Parsed {
    let end = bytes.iter().position(|byte| !(b' '..b'@').contains(byte))?;
    let last = bytes[end];
    if !(b'@'..=b'~').contains(&last) {
        // It was cut short, and this byte begins something else.
        return Some((end, None));
    }
    let parameters = str::from_utf8(&bytes[..end]).unwrap_or_default();
    let prefix = parameters.chars().next().filter(|it| "<=>?".contains(*it));
    let numbers = parameters[prefix.map_or(0, char::len_utf8)..].split(';');
    let numbers =
        numbers.map(|it| it.split(':').next().and_then(|it| it.parse().ok()).unwrap_or(0));
    let numbers: Vec<u32> = numbers.collect();
    let reply = |reply| Some(Mail::Reply(reply));
    let meaning = match (prefix, numbers.as_slice(), last) {
        (Some('<'), &[button, column, row], b'M' | b'm') => {
            mouse(button, column, row, last == b'm')
        }
        (Some('?'), _, b'c') => reply(Reply::Attributes(numbers)),
        (Some('>'), _, b'c') => reply(Reply::SecondaryAttributes(numbers)),
        (Some('?'), &[1, 0, count], b'S') => reply(Reply::SixelColours(count)),
        (None, &[6, height, width], b't') => reply(Reply::CellSize { width, height }),
        (None, _, b'I') => reply(Reply::Focused),
        (None, &[27, modifiers, code], b'~') | (None, &[code, modifiers], b'u') => {
            modified(code, modifiers)
        }
        (None, &[code], b'u') => modified(code, 1),
        (None, &[number, ..], b'~') => editing_key(number).map(press),
        (None, _, _) => cursor_key(last).map(press),
        _ => None,
    };
    Some((end + 1, meaning))
}

/// A key that the terminal reports by its code, as some do for Ctrl with a Cyrillic letter.
fn modified(code: u32, modifiers: u32) -> Option<Mail> {
    const CONTROL: u32 = 4;
    match char::from_u32(code)? {
        '\r' => Some(press(Key::Enter)),
        '\x1b' => Some(press(Key::Esc)),
        letter if modifiers.saturating_sub(1) & CONTROL != 0 => with_control(letter),
        _ => None,
    }
}

const fn cursor_key(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Arrow(Direction::Up),
        b'B' => Key::Arrow(Direction::Down),
        b'C' => Key::Arrow(Direction::Right),
        b'D' => Key::Arrow(Direction::Left),
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::BackTab,
        _ => return None,
    })
}

const fn editing_key(number: u32) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => return None,
    })
}

/// The column and the row count from 1.
fn mouse(button: u32, column: u32, row: u32, is_release: bool) -> Option<Mail> {
    const MODIFIERS: u32 = 0b1_1100;
    let [column, row] = [column, row].map(|it| u16::try_from(it.checked_sub(1)?).ok());
    Some(match (button & !MODIFIERS, is_release) {
        (0, false) => Mail::Press(column?, row?),
        (0, true) => Mail::Release(column?, row?),
        (2, false) => press(Key::Esc),
        (64, false) => Mail::App(Event::Wheel(Way::Back)),
        (65, false) => Mail::App(Event::Wheel(Way::On)),
        _ => return None,
    })
}

#[cfg(test)]
pub(super) mod tests;
