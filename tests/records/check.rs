//! `plansza check`, run as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use plansza::record::write_game;

use crate::common::rows;
use crate::{games, sample};

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn check(arguments: &[&str], input: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_plansza"))
        .arg("check")
        .args(arguments)
        .current_dir(sample(""))
        .envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"].map(|it| (it, home.path())))
        .envs([("LANGUAGE", "en"), ("LC_ALL", "en_US.UTF-8")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[test]
fn each_sample_gives_its_expected_answer() {
    for [file, expected] in rows("records/expected.tsv") {
        let run = check(&[&file], "");
        if expected.starts_with("refused") {
            assert_eq!((run.status, run.out.as_str()), (Some(1), ""), "{file}");
        } else {
            assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{file}");
            assert_eq!(run.out.trim_end().rsplit('\t').next(), Some(expected.as_str()), "{file}");
        }
    }
}

#[test]
fn each_sample_in_a_persons_style_gives_its_expected_answer() {
    for [file, expected, written] in rows("records/more/expected.tsv") {
        let path = format!("more/{file}");
        let run = check(&[&path], "");
        if expected.starts_with("refused") {
            assert!(run.status == Some(1) && run.err.contains("Italian draughts"), "{}", run.err);
        } else if let Some(warning) = expected.strip_prefix("warned: line ") {
            let (line, oddity) = warning.split_once(", ").unwrap();
            let expected = format!("{path}:{line}: warning: game 1: {oddity}\n");
            assert_eq!((run.status, run.err), (Some(0), expected));
        } else {
            assert_eq!((run.status, run.err.as_str()), (Some(0), ""), "{file}");
            assert_eq!(run.out.trim_end().rsplit('\t').next(), Some(expected.as_str()), "{file}");
            let record = games(std::fs::read(sample(&path)).unwrap()).remove(0).unwrap();
            assert!(written == "-" || write_game(&record).contains(&written), "{file}");
        }
    }
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    for message in [
        "ambiguous.pdn:2: game 1, move 1: b4xe1: it could be b4xd6xg3xe1 or b4xe7xh4xe1",
        "skipped-capture.pdn:5: game 1, move 2: a3-b4: d4 must capture",
        "cut-short.pdn:5: game 1: the comment is not closed",
        "czech.pdn:1: game 1: this is Czech draughts;",
        "empty.pdn: the file holds no game",
        "missing.pdn: no such file or folder",
    ] {
        let err = check(&[message.split(':').next().unwrap()], "").err;
        assert!(err.starts_with(message), "{err}");
    }
}

#[test]
fn the_stated_result_and_the_boards_are_apart() {
    let run = check(&["-"], "[FEN \"W:Wc3:Bd4\"] 1. c3xe5 * [FEN \"W:Wc3:Bh8\"] 1. c3-d4 0-2");
    assert_eq!(run.out, "1\tclassic\t1\t*\t1-0\tB:We5:B\n2\tclassic\t1\t0-1\t*\tB:Wd4:Bh8\n");
}

#[test]
fn bad_games_and_files_do_not_hide_the_rest() {
    let run = check(&["missing.pdn", "-", "fox.pdn"], "1. c3-c4 *\n1. c3-d4 *\n");
    let starts: Vec<_> = run.out.lines().map(|line| &line[..5]).collect();
    assert_eq!((run.status, starts), (Some(1), vec!["2\tcla", "1\tlis"]));
    assert!(run.err.contains("\n-:1: game 1, move 1: c3-c4: "), "{}", run.err);
}

#[test]
fn a_file_beyond_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(plansza::record::Limit::FileSize.most() as u64 + 1).unwrap();
    let run = check(&[file.path().to_str().unwrap()], "");
    assert!(run.err.ends_with(": the file is larger than the limit of 256 MiB\n"), "{}", run.err);
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let input = "1. c3-d4 \x1b]0;x\x07\u{9b} *\n[Rules \"\x1b[2J\"] *\n[FEN \"W:W\x1bc:B\"] *";
    let err = check(&["-", "\x1b[2J"], input).err;
    assert_eq!(err.lines().count(), 4);
    assert!(!err.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{err:?}");
}

#[test]
fn the_flag_gives_the_rules_of_a_record_that_names_none() {
    let run = check(&["--rules", "russian", "-"], "1. c3-d4 *\n[Rules \"box\"] 1. c3-d4 *");
    let rules = Vec::from_iter(run.out.lines().map(|line| line.split('\t').nth(1).unwrap()));
    assert_eq!(rules, ["russian", "box"]);
    assert_eq!(check(&["--rules", "italian", "fox.pdn"], "").status, Some(2));
}
