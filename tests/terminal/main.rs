//! The real binary, in a pty and on the command line.
#![cfg(all(unix, feature = "cli"))]
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod commands;
#[path = "../common/mod.rs"]
mod common;
mod export;
mod games;
mod home;
mod learning;
mod lifecycle;
mod odds;
mod pictures;
mod plain;
mod pty;
mod released;
mod saving;
mod tournament;
