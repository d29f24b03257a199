//! A game in play.

mod coach;
mod hand;
mod play;
mod status;
mod timer;
mod timing;
mod typed;

pub(crate) use play::Table;
pub(super) use play::{Change, Greeting, Refused};
pub(super) use typed::candidates;
