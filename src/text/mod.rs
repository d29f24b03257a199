//! Every message, in English and in Polish.

#[macro_use]
mod lang;
pub(crate) mod ascii;
pub(crate) mod by_game;
pub(crate) mod claims;
pub(crate) mod coach;
mod consolation;
mod counts;
pub(crate) mod editor;
pub(crate) mod export;
mod fit;
pub(crate) mod game_list;
pub(crate) mod keys;
pub(crate) mod learning;
pub(crate) mod lots;
pub(crate) mod menus;
pub(crate) mod odds;
pub(crate) mod outcome;
pub(crate) mod panel;
pub(crate) mod people;
pub(crate) mod plain;
pub(crate) mod play;
mod records;
mod refusals;
pub(crate) mod replay;
mod review;
pub(crate) mod rulebook;
pub(crate) mod scores;
pub(crate) mod shared_file;
pub(crate) mod storage;
pub(crate) mod study;
pub(crate) mod tournament;
pub(crate) mod usage;
pub(crate) mod usage_error;
pub(crate) mod variants;

pub(crate) use consolation::consolation;
pub(crate) use fit::{shortened, width, wrapped};
pub(crate) use lang::{Lang, Phrase, Text, Words, capitalised, paragraph, sentence};
pub(crate) use people::Party;
pub(crate) use records::{ContentError, line_too_long};
pub(crate) use review::Commentary;
