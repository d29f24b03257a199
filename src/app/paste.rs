//! Telling a paste that the terminal did not bracket from keys that were meant as commands.

use super::command::Command;
use super::event::Key;
use super::keys::{self, Binding};

/// The keys as text, if a paste could have made them all.
pub(super) fn as_text(keys: &[Key]) -> Option<String> {
    let letter = |key: &Key| match *key {
        Key::Char(letter) => Some(letter),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    };
    keys.iter().map(letter).collect()
}

/// Whether a letter that means nothing comes before any key that could open a line of text.
pub(super) fn is_prose(keys: &[Key], bindings: &[Binding], opens_line: &[Command]) -> bool {
    let commands = keys.iter().map(|&key| (key, keys::command(bindings, key)));
    commands
        .take_while(|(_, command)| !command.is_some_and(|it| opens_line.contains(&it)))
        .any(|(key, command)| command.is_none() && matches!(key, Key::Char(_)))
}
