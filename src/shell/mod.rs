//! All that touches the terminal, files, threads, the environment and real time.

pub(crate) mod atomic;
pub(crate) mod config;
pub(crate) mod disk;
mod engine_worker;
pub(crate) mod environment;
pub(crate) mod event_loop;
pub(crate) mod files;
mod inbox;
mod input;
mod mail;
pub(crate) mod picture_file;
pub(crate) mod plain_loop;
mod scan;
mod shared_file;
#[cfg_attr(not(unix), path = "no_signals.rs")]
pub(crate) mod signals;
mod store;
mod terminal;
pub(crate) mod workers;
