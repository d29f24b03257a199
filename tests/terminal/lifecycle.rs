//! However the program ends or stops, the terminal is given back.

use std::io::Read;

use portable_pty::{PtySize, native_pty_system};
use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{Pty, eventually, shell};

fn under_way(home: &Home) -> Pty {
    let mut pty = Pty::plansza(home, "warcaby");
    pty.shows("q quit").press("mc3d4\r").shows("1. c3-d4");
    assert!(!pty.is_given_back());
    pty
}

#[test]
fn quitting_says_how_to_resume() {
    for keys in ["q", "\x03", "m\x03", "?q"] {
        let home = Home::new();
        let mut pty = under_way(&home);
        assert!(pty.press(keys).exit().success());
        assert!(pty.shows("plansza resume").is_given_back(), "{keys:?}");
    }
}

#[test]
fn a_signal_ends_it_with_the_game_saved() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut pty = under_way(&home);
        assert!(pty.signal(signal).exit().signal().is_some());
        assert!(eventually(|| pty.is_given_back()), "{signal:?}");
        assert_eq!(home.saved_games()[0].game.turns().len(), 1);
    }
}

#[test]
fn a_closed_terminal_ends_it_with_or_without_a_signal() {
    for is_controlling in [true, false] {
        let home = Home::new();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = shell(&home, "exec \"$PLANSZA\" warcaby");
        command.set_controlling_tty(is_controlling);
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        drop(pair);
        assert!(eventually(|| child.try_wait().unwrap().is_some()));
        assert_ne!(child.wait().unwrap().exit_code(), 101, "it panicked");
    }
}

#[test]
fn a_terminal_that_was_left_non_blocking_is_read_all_the_same() {
    let home = Home::new();
    let script = "dd iflag=nonblock count=0 2>/dev/null; exec \"$PLANSZA\" warcaby";
    let mut pty = Pty::run(shell(&home, script));
    assert!(pty.shows("q quit").press("mc3d4\r").shows("1. c3-d4").press("q").exit().success());
}

#[test]
fn ctrl_z_and_fg_leave_the_game_as_it_was() {
    let home = Home::new();
    let mut pty =
        Pty::run(shell(&home, "set -m; \"$PLANSZA\" warcaby; echo in the shell; read line; fg"));
    pty.shows("q quit").press("mc3d4\r\x1a").shows("in the shell");
    assert!(pty.is_given_back());
    pty.press("\r").shows("1. c3-d4").press("mb6a5\r").shows("b6-a5");
    assert!(pty.press("q").exit().success());
}

#[test]
fn a_job_that_was_sent_to_the_background_comes_back_too() {
    let home = Home::new();
    let script = "set -m; \"$PLANSZA\" warcaby; bg; echo in the shell; read line; fg";
    let mut pty = Pty::run(shell(&home, script));
    pty.shows("q quit").press("mc3d4\r\x1a").shows("in the shell");
    assert!(pty.press("\r").shows("1. c3-d4").press("q").exit().success());
}
