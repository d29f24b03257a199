//! `plansza best` and `plansza review`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use plansza::record::RecordFile;

fn start(arguments: &str) -> Child {
    // These commands write nothing, so a folder that does not exist will do for a home.
    let home = concat!(env!("CARGO_TARGET_TMPDIR"), "/no-home");
    Command::new(env!("CARGO_BIN_EXE_plansza"))
        .args(arguments.split(' '))
        .env_clear()
        .envs(["HOME", "USERPROFILE", "APPDATA"].map(|name| (name, home)))
        .env("LANGUAGE", "en")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the messages.
fn run(arguments: &str, input: &[u8]) -> (i32, String, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    let end = child.wait_with_output().unwrap();
    let [out, messages] = [end.stdout, end.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (end.status.code().unwrap(), out, messages)
}

#[test]
fn best_prints_move_score_and_depth() {
    let (status, out, _) = run("best warcaby --fen W:Wc3:Bd4,d6", b"");
    assert_eq!((status, out.as_str()), (0, "c3xe5xc7\t#1\t4\n"));
}

#[test]
fn best_adds_the_expected_moves_on_request() {
    let (_, out, _) = run("best warcaby --rules classic --fen B:Wf2,g1:Bh4 --line", b"");
    assert_eq!(out, "h4-g3\t#-1\t6\th4-g3 f2xh4\n");
}

#[test]
fn best_refuses_a_finished_game() {
    let (status, out, messages) = run("best warcaby --fen W:WKa1:BKb8", b"");
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(messages.contains("the game is over: 1/2-1/2"), "{messages}");
}

#[test]
fn best_answers_each_line_before_the_next_arrives() {
    let mut child = start("best warcaby --fen - --time 20");
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [("W:Wc3:Bd4", "c3xe5\t#1"), ("W:Wc3:Be5 c3-d4", "e5xc3\t#1")] {
        writeln!(questions, "{question}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_does_not_end_the_stream() {
    let input = b"\xff\n\nW:Wc3:Be5 c3-c4\nW:Wc3:Bd4 c3xe5\nW:Wc3:Bd4\r\n";
    let (status, out, messages) = run("best warcaby --fen -", input);
    assert_eq!((status, out.lines().count()), (1, 1));
    let places: Vec<_> = messages.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(places, ["-:1:", "-:3:", "-:4:"]);
}

#[test]
fn review_prints_a_record_that_reads_back_with_its_notes() {
    let input = b"[FEN \"W:Wa3,h4,g1,h2,g3,c3:Bb8,d8,f8,h8,a7,e5\"]\n1. c3-d4 {My idea.} e5xc3 *";
    let (status, out, messages) = run("review -", input);
    assert_eq!((status, messages.as_str()), (0, ""));

    let record = RecordFile::new(out).unwrap().games().next().unwrap().replay().unwrap();
    let note = &record.notes[&1];
    assert!(note.mark.is_some() && note.comment.starts_with("My idea. Chances fall"), "{note:?}");
    assert!(note.comment.contains("c3-d4 loses a man to e5xc3. Better was"), "{note:?}");
    let played: Vec<_> = record.game.turns().iter().map(|turn| turn.as_move()).collect();
    let [refutation, better] = &note.variations[..] else { panic!("{note:?}") };
    assert!(played.len() == 2 && refutation.moves == played && better.moves[0] != played[0]);
    let summary = "White: 1 blunder. Costliest: c3-d4 at move 1. Black: no mistakes found.";
    assert!(record.notes[&2].comment.ends_with(summary), "{:?}", record.notes[&2]);
}

#[test]
fn a_review_of_english_draughts_numbers_the_squares_in_its_comments_too() {
    let (_, out, _) = run("review -", b"[GameType \"21\"] [FEN \"W:W22:B15\"] 1... 22-18 *");
    let text = out.replace('\n', " ");
    assert!(text.contains("22-18 loses the game to 15x22. Better was 22-17"), "{out}");
}
