//! Reading a Windows console.

use std::io;
use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{press, with_control};
use crate::app::{Direction, Event, Key, Way};
use crate::shell::inbox::Mail;

#[derive(Default)]
pub(super) struct Source {
    /// The letters whose keys are down.
    down: Vec<char>,
}

impl Source {
    /// Waits for input, and gives all that has arrived together.
    pub(super) fn read(&mut self) -> io::Result<Vec<Mail>> {
        let mut arrived = Vec::from_iter(self.translate(event::read()?));
        while event::poll(Duration::ZERO)? {
            arrived.extend(self.translate(event::read()?));
        }
        Ok(arrived)
    }

    fn translate(&mut self, event: event::Event) -> Option<Mail> {
        match event {
            event::Event::Key(key) => self.keyboard(key),
            event::Event::Mouse(it) => mouse(it),
            event::Event::Paste(text) => Some(Mail::App(Event::Paste(text))),
            event::Event::Resize(..) => Some(Mail::Repaint),
            _ => None,
        }
    }

    fn keyboard(&mut self, KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Mail> {
        let is_release = kind == KeyEventKind::Release;
        let KeyCode::Char(letter) = code else {
            return key(code).filter(|_| !is_release).map(press);
        };
        let small = letter.to_lowercase().next().unwrap_or(letter);
        let was_down = self.down.contains(&small);
        self.down.retain(|&down| down != small);
        self.down.extend((!is_release).then_some(small));
        // Ctrl with Alt is how Windows reports AltGr, which types the Polish letters.
        let is_control =
            modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
        match (is_release, is_control) {
            // A letter typed by its Alt code comes as a release alone.
            (true, _) => (!was_down && !letter.is_ascii()).then(|| press(Key::Char(letter))),
            (false, true) => with_control(letter),
            (false, false) => Some(press(Key::Char(letter))),
        }
    }
}

const fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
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

const fn mouse(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Mail> {
    Some(match kind {
        MouseEventKind::Down(MouseButton::Left) => Mail::Press(column, row),
        MouseEventKind::Up(MouseButton::Left) => Mail::Release(column, row),
        MouseEventKind::Down(MouseButton::Right) => press(Key::Esc),
        MouseEventKind::ScrollUp => Mail::App(Event::Wheel(Way::Back)),
        MouseEventKind::ScrollDown => Mail::App(Event::Wheel(Way::On)),
        _ => return None,
    })
}
