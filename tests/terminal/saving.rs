//! Games and settings from one run to the next.

use rustix::process::Signal;

use crate::home::Home;
use crate::pty::{Pty, eventually, shell};

const CONFIG: &str = ".config/plansza/config.toml";

/// Goes from the start menu to the list of saved games.
fn past_games(pty: &mut Pty) -> &mut Pty {
    // The rows move as the scores come in, but the last two stay the last.
    pty.click("Scores and past games").shows("Past games").press("\x1b[F\x1b[A\r")
}

#[test]
fn a_killed_game_is_resumed_in_its_own_file() {
    let home = Home::new();
    let mut pty = Pty::plansza(&home, "warcaby --huffing --players Ola,Jan --no-lots --clock 90");
    pty.shows("to move").press("mc3d4\r");
    assert!(eventually(|| home.saved_games().len() == 1));
    pty.signal(Signal::KILL).exit();

    // A small window has the clock in plain digits.
    let mut pty = Pty::plansza(&home, "resume");
    pty.shows("huffing").resize(60, 20).shows("1:30:00").press("mb6a5\rq").exit();
    Pty::plansza(&home, "")
        .shows("Ola – Jan, move 2")
        .press("\r")
        .shows("b6-a5")
        .press("mg3h4\rq")
        .exit();
    let [saved] = &home.saved_games()[..] else { panic!("there should be one file") };
    assert_eq!((saved.game.turns().len(), saved.tag("Date").map(str::len)), (3, Some(10)));
}

#[test]
fn a_game_that_cannot_be_saved_is_printed_on_leaving() {
    let home = Home::new();
    home.write(".local/share/plansza", "a file where the folder should be");
    let mut pty = Pty::plansza(&home, "warcaby");
    pty.shows("q quit").press("mc3d4\r").shows("The game is not saved");
    pty.press("mb6a5\r")
        .shows("b6-a5")
        .press("o")
        .click("New game")
        .shows("This one is not saved")
        .click("y yes")
        .shows("White (")
        .press("q")
        .shows("1. c3-d4 b6-a5 *");
}

#[test]
fn a_limit_on_file_size_is_an_ordinary_failed_save() {
    let home = Home::new();
    let mut pty = Pty::run(shell(&home, "ulimit -f 0; exec \"$PLANSZA\" warcaby"));
    pty.shows("q quit").press("mc3d4\r").shows("The game is not saved: the file is too large");
    assert_eq!(pty.press("q").shows("1. c3-d4 *").exit().exit_code(), 1);
    assert!(pty.is_given_back());
}

#[test]
fn past_games_are_listed_and_a_damaged_one_is_kept() {
    let home = Home::new();
    let damaged = ".local/share/plansza/games/bad.pdn";
    home.write(damaged, "1. c3-d4 f6-");
    Pty::plansza(&home, "lis --players Ola,Jan --no-lots")
        .shows("to move")
        .press("mc3c4\r")
        .shows("c3-c4")
        .press("o")
        .click("Resign")
        .click("y yes")
        .shows("resigned")
        .press("q")
        .exit();

    let mut pty = Pty::plansza(&home, "");
    past_games(pty.shows("bad.pdn:")).shows("damaged: bad.pdn").shows("Jan – Ola");
    pty.press("\r").shows("1. c3-c4");
    assert_eq!(home.read(damaged), "1. c3-d4 f6-");
}

#[test]
fn what_is_odd_in_a_record_is_said_on_opening() {
    let home = Home::new();
    home.write("odd.pdn", "1. e3-d4 b6-a5\n3. f2-e3 *\n1. c3-d4 *");
    let warning = "odd.pdn:2: warning: game 1: move 2 is missing";
    Pty::plansza(&home, "open odd.pdn --game 1").shows(warning);
    Pty::plansza(&home, "open odd.pdn").shows("1 of 2").press("\r").shows(warning);
}

#[test]
fn an_opened_file_is_copied_but_never_changed() {
    let home = Home::new();
    home.write("old.pdn", "1. c3d4 f6e5");
    let mut pty = Pty::plansza(&home, "open old.pdn");
    pty.shows("classic rules are assumed");
    for (name, reply) in
        [("old", "No copy was saved"), ("~/new", "Saved as"), ("new.pdn", "Replace it?")]
    {
        pty.press("o")
            .click("More")
            .click("Save a copy")
            .shows("Save as:")
            .press(&format!("{name}\r"))
            .shows(reply);
    }
    assert_eq!(home.read("old.pdn"), "1. c3d4 f6e5");
    assert!(home.read("new.pdn").ends_with("1. c3-d4 f6-e5 *\n"));
}

#[test]
fn a_record_is_opened_from_its_folder() {
    let home = Home::new();
    home.write("club/round 1/final.pdn", "White: Ola\nBlack: Jan\n1. c3d4 f6e5");
    let mut pty = Pty::plansza(&home, "open club");
    pty.shows("round 1/").press("\r").shows("final.pdn").shows("Ola – Jan").press("\r");
    pty.shows("classic rules are assumed").press("q").exit();
}

#[test]
fn a_study_has_a_file_of_its_own_and_is_no_game() {
    let home = Home::new();
    home.write("old.pdn", "1. c3d4 f6e5");
    let studies = || std::fs::read_dir(home.path(".local/share/plansza/studies")).unwrap();
    let mut pty = Pty::plansza(&home, "open old.pdn");
    pty.click("s study").shows("Try another move").press("mg3h4\r").shows("1.g3-h4");
    pty.press("q").exit();

    let mut pty = Pty::plansza(&home, "learn");
    pty.click("More").click("Saved studies").shows("1 of 1").press("\r");
    pty.click("1.g3-h4").shows("Make a move").press("mb6a5\r").shows("b6-a5").press("q").exit();

    let files: Vec<_> =
        studies().map(|file| std::fs::read_to_string(file.unwrap().path())).collect();
    let [Ok(study)] = &files[..] else { panic!("there should be one study") };
    assert!(study.ends_with("1. c3-d4 (1. g3-h4 b6-a5) 1... f6-e5 *\n"), "{study}");
    assert_eq!(home.read("old.pdn"), "1. c3d4 f6e5");
    Pty::plansza(&home, "resume").shows("no unfinished game");
}

#[test]
fn settings_are_remembered_and_flags_override_them() {
    let home = Home::new();
    Pty::plansza(&home, "").click("Settings").click("Language").shows("Język").press("q").exit();
    Pty::plansza(&home, "lis").shows("Wyliczanka").press("q").exit();
    Pty::plansza(&home, "lis --lang en").shows("Counting out").press("q").exit();
    assert_eq!(home.read(CONFIG), "language = \"pl\"\n");
}

#[test]
fn broken_settings_do_not_stop_play() {
    let home = Home::new();
    home.write(CONFIG, "\ntheme = pink");
    Pty::plansza(&home, "warcaby").shows("config.toml:2").press("\r\r").shows("1. c3-b4");
}

#[test]
fn an_unfinished_past_game_goes_on_in_its_own_file() {
    let home = Home::new();
    let file = ".local/share/plansza/games/old.pdn";
    home.write(file, "1. c3-d4 *");
    let mut pty = Pty::plansza(&home, "");
    past_games(pty.shows("move 1")).shows("1 of 1").press("\r").shows("The start");
    pty.press("\x1b[C").click("p play on").shows("u undo").press("mb6a5\rq").exit();
    assert!(home.read(file).ends_with("1. c3-d4 b6-a5 *\n") && home.saved_games().len() == 1);
}

#[test]
fn opening_two_past_games_at_once_mixes_up_no_files() {
    let home = Home::new();
    for opening in ["a3-b4", "g3-h4"] {
        home.write(
            &format!(".local/share/plansza/games/{opening}.pdn"),
            &format!("1. {opening} *"),
        );
    }
    let mut pty = Pty::plansza(&home, "");
    past_games(pty.shows("move 1")).shows("1 of 2").press("\rj\r").shows("Moves");
    pty.press("\x1b[C").click("p play on").shows("u undo").press("mb6c5\rq").exit();
    for opening in ["a3-b4", "g3-h4"] {
        assert!(home.read(&format!(".local/share/plansza/games/{opening}.pdn")).contains(opening));
    }
}

#[test]
fn a_game_that_failed_to_save_is_saved_as_soon_as_the_next_one_can_be() {
    let home = Home::new();
    home.write(".local/share/plansza", "a file where the folder should be");
    let mut pty = Pty::plansza(&home, "warcaby");
    pty.shows("q quit")
        .press("mc3d4\r")
        .shows("NOT SAVED")
        .press("o")
        .click("New game")
        .click("y yes")
        .shows("White (");
    std::fs::remove_file(home.path(".local/share/plansza")).unwrap();
    pty.press("mg3h4\r");
    assert!(eventually(|| home.saved_games().len() == 2));
}

const TAKEN: &str = "opened in another window";

/// A window in which Ola has made the first move.
fn first_window(home: &Home, flags: &str) -> Pty {
    let mut pty = Pty::plansza(home, &format!("warcaby --players Ola,Jan --no-lots {flags}"));
    pty.shows("q quit").press("mc3d4\r");
    assert!(eventually(|| home.saved_games().len() == 1));
    // The save is over once its lock is free.
    std::fs::File::open(home.path(".local/share/plansza/.games.lock")).unwrap().lock().unwrap();
    pty
}

#[test]
fn a_forgotten_window_with_a_running_clock_gives_the_game_up() {
    let home = Home::new();
    let mut forgotten = first_window(&home, "--clock 5");
    let mut second = Pty::plansza(&home, "resume");
    forgotten.shows(TAKEN).shows("Play warcaby");
    second.shows("c3-d4").press("mb6a5\r").shows("b6-a5").press("x").click("y yes");
    assert!(second.shows("resigned").press("q").exit().success());
    assert!(forgotten.press("q").exit().success());

    assert_eq!(home.run("scores").stdout, b"warcaby\tJan\tOla\t1\t0\t0\n");
    Pty::plansza(&home, "resume").shows("no unfinished game");
}

#[test]
fn a_stopped_window_is_in_nobodys_way_and_leaves_no_stale_copy() {
    let home = Home::new();
    let mut stopped = first_window(&home, "");
    stopped.signal(Signal::STOP);
    assert!(home.run_with_input("resume --plain", "b6-a5\nresign\nyes\n").status.success());
    // The keys that waited may dismiss the notice, and make a `q` look like more of a paste.
    stopped.press("mh6g5\r").signal(Signal::CONT).shows("Play warcaby");
    assert!(stopped.press("\x03").exit().success());
    stopped.shows(TAKEN);

    let [saved] = &home.saved_games()[..] else { panic!("there should be one file") };
    assert!(saved.game.outcome().is_some());
}

#[test]
fn a_game_can_be_taken_back_and_survives_a_kill_of_its_owner() {
    let home = Home::new();
    let mut first = first_window(&home, "");
    let mut second = Pty::plansza(&home, "resume");
    second.shows("c3-d4").press("mb6a5\r");
    assert!(eventually(|| home.saved_games()[0].game.turns().len() == 2));
    second.signal(Signal::KILL).exit();

    first.press("\x1b[C").shows(TAKEN).click("Resume").shows("b6-a5").press("mg3h4\rq").exit();
    let [saved] = &home.saved_games()[..] else { panic!("there should be one file") };
    assert_eq!(saved.game.turns().len(), 3);
}

#[test]
fn scores_names_each_damaged_game_and_does_not_count_it() {
    let home = Home::new();
    for (name, moves) in [("good", "c3-d4 1-0"), ("illegal", "c3-c4 1-0"), ("short", "c3-d4 f6")] {
        let text = format!("[White \"Ola\"]\n[Black \"Jan\"]\n[Result \"1-0\"]\n1. {moves}");
        home.write(&format!(".local/share/plansza/games/{name}.pdn"), &text);
    }
    let output = home.run("scores");
    assert_eq!(output.stdout, b"warcaby\tJan\tOla\t0\t0\t1\n");
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && errors.contains("illegal.pdn") && errors.contains("short.pdn")
    );
}
