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
