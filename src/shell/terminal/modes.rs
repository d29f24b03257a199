//! The terminal's modes: raw input, the alternate screen, the mouse and bracketed paste.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic, process};

use crossterm::cursor::{Hide, Show};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

const MOUSE_AND_PASTE_ON: &str = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const MOUSE_AND_PASTE_OFF: &str = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

/// Global, since a panic on any thread must be able to give the terminal back.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// What removes the pictures on the screen.
static ERASER: Mutex<&str> = Mutex::new("");

pub(super) fn erase_on_leaving(eraser: &'static str) {
    if let Ok(mut current) = ERASER.lock() {
        *current = eraser;
    }
}

pub(super) fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

pub(super) fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Hide)?;
    #[cfg(windows)]
    read_console_as_terminal()?;
    // Only the mouse's buttons are asked for, since each motion would wake the program.
    execute!(io::stdout(), Print(MOUSE_AND_PASTE_ON))
}

/// Makes the console send keys, clicks and replies as escape sequences.
#[cfg(windows)]
fn read_console_as_terminal() -> io::Result<()> {
    const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
    // This also notes the console's mode, which `DisableMouseCapture` restores.
    execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
    let mode = crossterm_winapi::ConsoleMode::from(crossterm_winapi::Handle::current_in_handle()?);
    mode.set_mode(mode.mode()? | ENABLE_VIRTUAL_TERMINAL_INPUT)
}

/// Failures are ignored: each step is worth trying, and there may be no terminal left to tell.
pub(in crate::shell) fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let eraser = ERASER.lock().map_or("", |eraser| *eraser);
        let _ = execute!(io::stdout(), Print(eraser), Print(MOUSE_AND_PASTE_OFF));
        #[cfg(windows)]
        let _ = execute!(io::stdout(), crossterm::event::DisableMouseCapture);
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// A panic on any thread ends the process, which would otherwise wait for that thread for ever.
pub(super) fn give_back_on_panic() {
    const PANICKED: i32 = 101;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        give_back();
        report(panic);
        process::exit(PANICKED);
    }));
}

#[cfg(all(test, unix))]
mod tests;
