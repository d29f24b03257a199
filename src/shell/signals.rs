//! Signals and job control, on Unix.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::mail::Mail;

/// Makes a write beyond `ulimit -f` fail like any other, instead of killing the process.
pub(crate) fn catch_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

pub(super) fn listen(mail: Sender<Mail>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    let as_mail = |number| match number {
        SIGWINCH => Mail::Repaint,
        SIGTSTP => Mail::SuspendSignal,
        SIGCONT => Mail::ContinueSignal,
        _ => Mail::EndSignal(number),
    };
    let forward = move || signals.forever().try_for_each(|number| mail.send(as_mail(number)));
    thread::Builder::new().name("signals".into()).spawn(forward).map(drop)
}

/// Whether a shell is there to bring the program back. A terminal that ran it directly has none.
pub(super) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Does what the terminal does for Ctrl+Z outside raw mode, so that a wrapping script stops too.
pub(super) fn ask_job_to_suspend() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::TSTP)?)
}

/// Returns when the process is continued.
pub(super) fn suspend() {
    let _ = emulate_default_handler(SIGTSTP);
}

/// Ends the process as the signal would have, so that its parent can tell.
pub(crate) fn die_of(signal: i32) {
    let _ = emulate_default_handler(signal);
}
