//! The program's behaviour, driven as players would but with no terminal and no drawing.

mod accidents;
mod clocks;
mod computer;
mod cursor;
mod editor;
mod folders;
mod learning;
mod menus;
mod people;
mod play;
mod replays;
pub(crate) mod rig;
mod rules;
pub(crate) mod scores;
mod study;
mod tournament;
