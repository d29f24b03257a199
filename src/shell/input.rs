//! The thread that reads the keyboard and the mouse.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::inbox::Mail;
use crate::app::{Event, Heading, Key, Way};

/// The thread is never joined: on a closed terminal, crossterm's `read` does not return.
pub(super) fn listen(mail: Sender<Mail>) -> io::Result<()> {
    let read = move || {
        while let Ok(event) = event::read() {
            if translate(event).into_iter().try_for_each(|letter| mail.send(letter)).is_err() {
                return;
            }
        }
        let _ = mail.send(Mail::Closed);
    };
    thread::Builder::new().name("input".into()).spawn(read).map(drop)
}

fn translate(event: event::Event) -> Vec<Mail> {
    match event {
        // Windows reports releases too.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => pressed(key),
        event::Event::Mouse(mouse) => Vec::from_iter(moused(mouse)),
        event::Event::Paste(text) => vec![Mail::App(Event::Paste(text))],
        event::Event::Resize(..) => vec![Mail::Repaint],
        _ => Vec::new(),
    }
}

fn pressed(KeyEvent { code, modifiers, .. }: KeyEvent) -> Vec<Mail> {
    let press = |key| Mail::App(Event::Key(key));
    let [control, alt] =
        [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|it| modifiers.contains(it));
    // Both together are how Windows reports AltGr, which types the Polish letters.
    let is_alt_gr = control && alt && cfg!(windows);
    let mail = match code {
        KeyCode::Char(letter) if control && !is_alt_gr => match letter {
            'c' => Some(Mail::App(Event::Quit)),
            'z' => Some(Mail::SuspendKey),
            'l' => Some(Mail::Repaint),
            'j' => Some(press(Key::Enter)),
            'h' => Some(press(Key::Backspace)),
            'u' => Some(press(Key::ClearLine)),
            _ => None,
        },
        _ => key(code).map(press),
    };
    // A key that follows Esc very closely arrives as that key with Alt.
    let follows_escape =
        alt && cfg!(unix) && matches!(code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab);
    follows_escape.then(|| press(Key::Esc)).into_iter().chain(mail).collect()
}

const fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Up => Key::Arrow(Heading::Up),
        KeyCode::Down => Key::Arrow(Heading::Down),
        KeyCode::Left => Key::Arrow(Heading::Left),
        KeyCode::Right => Key::Arrow(Heading::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

const fn moused(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Mail> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Mail::Press(column, row),
        MouseEventKind::Up(MouseButton::Left) => Mail::Release(column, row),
        MouseEventKind::Down(MouseButton::Right) => Mail::App(Event::Key(Key::Esc)),
        MouseEventKind::ScrollUp => Mail::App(Event::Wheel(Way::Back)),
        MouseEventKind::ScrollDown => Mail::App(Event::Wheel(Way::On)),
        _ => return None,
    })
}
