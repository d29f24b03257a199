//! Asking the terminal about pictures, sending them, and leaving no trace of them.

use crate::home::Home;
use crate::pty::{Pty, eventually, shell};

const QUESTION: &str = "\x1b[c";
const SIXEL: &str = "\x1bP0;1;0q";
const KITTY: &str = "\x1b_Ga=T";
const FRAME_END: &str = "\x1b[?2026l";
const SAYS_SIXEL: &str = "\x1b[6;19;9t\x1b[?1;0;256S\x1b[?63;4;22c";
const SAYS_KITTY: &str = "\x1b[6;19;9t\x1b_Gi=1;OK\x1b\\\x1b[?62;c";
const SAYS_WINDOWS_TERMINAL: &str = "\x1b[>0;10;1c\x1b[6;20;10t\x1b[?61;4;6c";
const TRUE_COLOUR: &str = "38;2;";

/// A terminal that knows its size in pixels.
fn start(home: &Home, script: &str) -> Pty {
    let mut pty = Pty::run_in(shell(home, script), (720, 456));
    pty.shows("q quit");
    pty
}

fn sent(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.bytes()).into_owned()
}

/// What is sent in answer to these keys, up to the end of a frame with pixels.
#[track_caller]
fn frame_after(pty: &mut Pty, keys: &str) -> String {
    let before = pty.bytes().len();
    pty.press(keys);
    let new = || String::from_utf8_lossy(&pty.bytes()[before..]).into_owned();
    assert!(eventually(|| new().ends_with(FRAME_END)), "{}", new());
    new()
}

#[test]
fn a_late_answer_brings_pictures_and_loses_no_key() {
    for (answer, image) in [(SAYS_SIXEL, SIXEL), (SAYS_KITTY, KITTY)] {
        let home = Home::new();
        let mut pty = start(&home, "exec \"$PLANSZA\" warcaby");
        pty.press("mc3").shows("c3-d4");
        assert!(sent(&pty).contains(QUESTION) && !sent(&pty).contains(image));
        assert!(frame_after(&mut pty, &format!("d{answer}4\r")).contains(image));
        pty.shows("1. c3-d4");
    }
}

#[test]
fn a_terminal_with_no_size_in_pixels_is_asked_for_it() {
    let home = Home::new();
    let mut pty = Pty::plansza(&home, "warcaby");
    pty.shows("q quit");
    assert!(sent(&pty).contains("\x1b[16t") && !sent(&pty).contains(TRUE_COLOUR));
    let frame = frame_after(&mut pty, SAYS_WINDOWS_TERMINAL);
    assert!(frame.contains(SIXEL) && frame.contains(TRUE_COLOUR));
}

#[test]
fn a_cursor_key_sends_little_and_quitting_erases_the_pictures() {
    for (protocol, eraser) in [("sixel", "\x1b[2J"), ("kitty", "\x1b_Ga=d,d=A")] {
        for game in ["warcaby", "lis"] {
            let home = Home::new();
            let mut pty = start(&home, &format!("exec \"$PLANSZA\" {game} --graphics {protocol}"));
            assert!(eventually(|| sent(&pty).ends_with(FRAME_END)));
            let frame = frame_after(&mut pty, "\x1b[?62c\x1b[C");
            assert!(frame.len() < 30_000, "{game} by {protocol}: {}", frame.len());

            assert!(pty.press("q").exit().success());
            assert!(eventually(|| pty.is_given_back()));
            let all = sent(&pty);
            let parting = all.rsplit(FRAME_END).next().unwrap();
            assert!(parting.find(eraser).unwrap() < parting.find("\x1b[?1049l").unwrap());
        }
    }
}

#[test]
fn where_pictures_are_unwanted_the_terminal_is_not_even_asked() {
    for command in [
        "NO_COLOR=1 exec \"$PLANSZA\" warcaby --graphics sixel",
        "TERM=tmux-256color exec \"$PLANSZA\" warcaby",
        "exec \"$PLANSZA\" warcaby --ascii --graphics kitty",
        "exec \"$PLANSZA\" warcaby --graphics off",
    ] {
        let home = Home::new();
        let mut pty = start(&home, command);
        pty.press(SAYS_KITTY).press(SAYS_SIXEL).press("mc3d4\r").shows("1. c3-d4");
        let all = sent(&pty);
        assert!([QUESTION, SIXEL, "\x1b_G"].iter().all(|it| !all.contains(it)), "{command}");
    }
}
