//! The app and its drawing together, driven as players would but without a terminal.

mod clocks;
mod computer;
mod effort;
mod looks;
mod menus;
mod play;
mod replays;
mod rig;
mod stress;
