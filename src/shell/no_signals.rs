//! Replaces `signals` on systems that have neither signals nor job control.

use std::io;
use std::sync::mpsc::Sender;

use super::mail::Mail;

pub(crate) const fn catch_file_size_limit() {}

pub(super) fn listen(_: Sender<Mail>) -> io::Result<()> {
    Ok(())
}

pub(super) const fn has_job_control() -> bool {
    false
}

pub(super) fn ask_job_to_suspend() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(super) const fn suspend() {}

pub(crate) const fn die_of(_: i32) {}
