//! Tournaments, from the command line and on the screen.

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{Pty, eventually};

const DOWN: &str = "\x1b[B";

fn printed(home: &Home, arguments: &str, input: &str) -> String {
    let output = home.run_with_input(&format!("tournament {arguments}"), input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_is_stored_at_once_and_in_lis_each_pair_plays_both_sides() {
    let home = Home::new();
    printed(&home, "--players Ola,Jan,Ewa --no-lots --rules english --plain", "");
    let pairings = printed(&home, "--pairings --lang pl", "");
    assert_eq!(pairings, "1\tOla\tJan\t*\n2\tEwa\tOla\t*\n3\tJan\tEwa\t*\n");
    assert_eq!(printed(&home, "--table", ""), "1\tOla\t0\t0\n1\tJan\t0\t0\n1\tEwa\t0\t0\n");

    let pairings = printed(&home, "lis --players Ola,Jan --level 1 --pairings", "");
    assert_eq!((pairings.lines().count(), pairings.matches("Computer").count()), (6, 4));
}

#[test]
fn a_wrong_call_changes_nothing() {
    let home = Home::new();
    for (arguments, status, cause) in [
        ("--players A,B --plain", 2, "3 to 16"),
        ("--players A,B,a --no-lots --plain", 2, "a is named twice"),
        ("--players A,B, --plain", 2, "empty"),
        ("--players A,B,C --fen W:Wa1:Bb2,c3 --plain", 1, "over"),
        ("--clock 5+3", 2, "--players"),
        ("--players A,B,C", 1, "needs a terminal"),
        ("--table", 1, "no tournament"),
    ] {
        let output = home.run(&format!("tournament {arguments}"));
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && said.contains(cause), "{said}");
    }
}

#[test]
fn after_a_kill_the_game_resumes_as_the_tournaments_and_a_result_can_be_corrected() {
    let home = Home::new();
    let mut first = Pty::plansza(&home, "tournament --players Ola,Jan,Ewa --no-lots");
    first.shows("Play this game").press("\r").shows("to move").press("mc3d4\r");
    assert!(eventually(|| home.saved_games().iter().any(|it| it.game.turns().len() == 1)));
    first.signal(Signal::KILL).exit();

    let mut second = Pty::plansza(&home, "resume");
    second.shows("to move").press("x").shows("resign?").press("y").shows("tournament").press("n");
    second.shows("Game 2 of 3").click("All games").shows("1 – 0").click("1 – 0");
    second
        .shows("Jan wins")
        .press(DOWN)
        .press(DOWN)
        .press("\r")
        .shows("The game Ola – Jan. Jan wins.")
        .press("q")
        .exit();
    assert!(printed(&home, "--pairings", "").starts_with("1\tOla\tJan\t0\n"));
    assert_eq!(Vec::from_iter(home.saved_games().iter().map(|it| it.game.turns().len())), [1]);
}

#[test]
fn a_second_window_takes_over_a_game_that_has_no_move_yet() {
    let home = Home::new();
    let mut first = Pty::plansza(&home, "tournament --players Ola,Jan,Ewa --no-lots");
    first.shows("Play this game").press("\r").shows("to move");
    assert!(eventually(|| home.saved_games().len() == 1));
    let heard = printed(&home, "--plain", "1\nc3d4\nresign\nyes\nnew\n");
    assert!(heard.contains("Place 1: Ola. Points: 1. Games: 1."), "{heard}");

    first.press("mg3h4\r").shows("another window").press("q").exit();
    assert_eq!(home.run("scores").stdout, b"warcaby\tJan\tOla\t0\t0\t1\n");
}

#[test]
fn damage_to_the_file_of_people_is_reported_by_whoever_mends_it() {
    let home = Home::new();
    home.write(".local/share/plansza/people.tsv", "plansza people 1\nperson\tOla\nwhat\nend\n");
    assert!(String::from_utf8_lossy(&home.run("scores").stderr).contains("line 3 is damaged"));
}
