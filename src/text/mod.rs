//! Every message, in English and in Polish.

#[macro_use]
mod lang;
mod coach;
mod counts;
mod faults;

pub(crate) use lang::{Lang, Phrase};
