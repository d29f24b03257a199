//! The real binary, in a pty and on the command line.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod commands;
mod games;
mod home;
mod lifecycle;
mod pty;
mod saving;
