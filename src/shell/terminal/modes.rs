//! The terminal's modes: raw input, the alternate screen, the mouse and bracketed paste.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic, process};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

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
    if cfg!(windows) {
        execute!(io::stdout(), EnableMouseCapture)?;
    } else {
        // Buttons only. crossterm would ask for every motion too, and each would wake the program.
        execute!(io::stdout(), Print("\x1b[?1000h\x1b[?1006h"))?;
    }
    // An old Windows console lacks it, and can be played on all the same.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Failures are ignored: each step is worth trying, and there may be no terminal left to tell.
pub(super) fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), Print(ERASER.lock().map_or("", |eraser| *eraser)));
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, ResetColor, LeaveAlternateScreen, Show);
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
mod tests {
    use std::io::Read;
    use std::{env, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the program panic, so the test runs itself again in a pty and panics there.
    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back() {
        const INSIDE: &str = "PLANSZA_TEST_INSIDE_PTY";
        if env::var_os(INSIDE).is_some() {
            give_back_on_panic();
            take().unwrap();
            thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread", "--nocapture"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);

        let mut sent = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut sent);
        let mut terminal = vt100::Parser::default();
        terminal.process(&sent);
        let screen = terminal.screen();
        assert!(screen.contents().contains("on purpose"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, before));
    }
}
