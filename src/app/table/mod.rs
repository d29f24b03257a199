//! A game in play.

mod coach;
mod hand;
mod play;
mod status;
mod timer;
mod typed;

pub(crate) use play::Table;
pub(super) use play::{Greeting, Refused};
pub(super) use typed::candidates;
