//! Every message, in English and in Polish.

#[macro_use]
mod lang;
pub(crate) mod coach;
mod counts;
mod faults;
mod records;

pub(crate) use lang::{Lang, Phrase};
pub(crate) use records::FileFault;
