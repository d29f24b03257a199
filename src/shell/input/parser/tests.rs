use super::*;

pub(in crate::shell::input) fn describe(mail: Mail) -> String {
    match mail {
        Mail::App(Event::Key(Key::Char(letter))) => letter.into(),
        Mail::App(Event::Key(key)) => format!("{key:?}"),
        Mail::App(Event::Paste(text)) => format!("paste({text})"),
        Mail::App(Event::Quit) => "quit".into(),
        Mail::Press(column, row) => format!("press({column},{row})"),
        Mail::Reply(reply) => format!("{reply:?}"),
        _ => "other".into(),
    }
}

/// An empty read stands for a wait that runs out.
fn parsed(reads: &[&[u8]]) -> String {
    let mut parser = Parser::default();
    let mail =
        reads.iter().flat_map(|it| if it.is_empty() { parser.give_up() } else { parser.feed(it) });
    mail.map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn input_means_the_same_wherever_it_is_cut() {
    let input =
        "ż\x1b[A\x1bOD\r\n\x1b[<0;3;5M\x1b[200~x\rt\x1b[201~\x1b[?62;4c\x1b_Gi=1;OK\x1b\\\x1b[5~";
    let expected = "ż Arrow(Up) Arrow(Left) Enter press(2,4) paste(x\rt) Attributes([62, 4]) \
                    Graphics(\"i=1;OK\") PageUp";
    for cut in 1..input.len() {
        let (first, second) = input.as_bytes().split_at(cut);
        assert_eq!(parsed(&[first, second]), expected, "{cut}");
    }
}

#[test]
fn no_key_is_lost_after_what_cannot_be_parsed() {
    let junk: [&[u8]; 8] = [
        b"\x1b[E",
        b"\x1b[<128;3;5M",
        b"\x1b[[A",
        b"\x1bOP",
        b"\xff\xc5",
        b"\x1b]11;rgb:0/0/0\x07",
        b"\x1bP!|00000000\x1b\\",
        b"\x1b[<0;99999999999;0M",
    ];
    for junk in junk {
        assert_eq!(parsed(&[&[junk, b"j\x1b[B"].concat()]), "j Arrow(Down)", "{junk:?}");
    }
    assert_eq!(parsed(&[b"\x1b[", b"", b"j"]), "j", "Alt+[");
    assert_eq!(parsed(&[b"\x1b[1;", b"\r\x1b[B"]), "Enter Arrow(Down)");
    assert_eq!(parsed(&[b"\x1b[200~cut", b"", b"q"]), "paste(cut) q");
}

#[test]
fn esc_is_a_key_alone_before_another_and_at_the_end_of_a_flood() {
    assert_eq!(parsed(&[b"\x1b", b"\x1bq", b"j\x1b", b""]), "Esc Esc q j Esc");
}

#[test]
fn ctrl_c_quits_on_a_cyrillic_layout_too() {
    assert_eq!(parsed(&[b"\x03\x1b[1089;5u\x1b[27;5;1057~"]), "quit quit quit");
}
