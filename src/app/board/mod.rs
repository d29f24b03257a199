//! What every screen with pieces to move shares: entering a move, and showing one on its way.

mod animation;
mod cursor;

#[cfg(any(test, feature = "tools"))]
mod key_count;
mod move_entry;
mod typed;

pub(super) use animation::MoveAnimation;
pub(super) use cursor::Orientation;
#[cfg(any(test, feature = "tools"))]
pub(crate) use key_count::fewest_keys;
pub(super) use move_entry::{BoardInput, BoardResponse, Controls};
