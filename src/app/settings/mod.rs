//! What is remembered from one run to the next. A new setting is declared in `declared.rs`.

mod declared;
mod options;
mod players;
mod values;

pub(crate) use declared::{Preference, Setting, Settings};
pub(crate) use options::{GameOption, NewGameOptions};
pub(crate) use values::{CursorStyle, Graphics, Seat, Theme};
