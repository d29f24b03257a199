//! `picture` and `worksheet`, and saving a picture from a menu.

use std::fs;

use crate::home::Home;
use crate::pty::{Pty, shell};

const GAME: &str = "[White \"Ola\"] [Black \"Jan\"] 1. c3-d4 f6-e5 2. d4xf6 0-2";

/// The status, and what was said.
fn run(home: &Home, line: &str) -> (i32, String) {
    let output = home.run(&line.replace('~', home.path("").to_str().unwrap()));
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_picture_shows_the_move_the_fen_or_the_newest_game() {
    let home = Home::new();
    home.write("a.pdn", GAME);
    home.write("huff.pdn", "1. c3-d4 f6-e5 2. a3-b4 *");
    home.write(".local/share/plansza/games/b.pdn", "1. a3-b4 *");
    for (arguments, caption) in [
        ("~/a.pdn", "Jan wins!"),
        ("~/a.pdn --move 2", "Jan wins!"),
        ("~/a.pdn --move 1", "1… f6-e5"),
        ("~/a.pdn --move 0.5", "1. c3-d4"),
        ("~/a.pdn --move 0 --lang pl", "Ruch ma Ola."),
        ("~/huff.pdn --huffing", "2. a3-b4"),
        ("--theme wood", "1. a3-b4"),
        ("--fen B:Wa1:Bh8 --rules russian", "Black to move."),
        ("--fen W:Wd4:Bb3,c3,d3,e3,f3,b4,e4,c5", "The fox to move."),
        ("lis --fen B:Wd4:Bc1,e1,d2,a3,c3,e3,g3,b4", "The geese to move."),
    ] {
        assert_eq!(run(&home, &format!("picture {arguments} -o ~/a.SVG --force")), (0, "".into()));
        assert!(home.read("a.SVG").contains(&format!(">{caption}</text>")), "{arguments}");
    }
}

#[test]
fn a_failure_names_its_cause_and_touches_no_file() {
    let home = Home::new();
    home.write("a.pdn", GAME);
    home.write("old.png", "kept");
    for (line, status, cause) in [
        ("picture ~/a.pdn -o ~/old.png", 1, "--force replaces it"),
        ("picture ~/a.pdn -o ~/a.jpg", 2, "must end in .png, .gif or .svg"),
        ("picture ~/a.pdn --move 3 -o ~/a.png", 1, "the last move is 2"),
        ("picture ~/a.pdn -o ~/none/a.svg", 1, "none/a.svg"),
        ("picture ~/a.pdn --fen W:Wa1:Bh8 -o ~/a.png", 2, "either a file or --fen"),
        ("picture --fen W:Wz9:Bh8 -o ~/a.png", 1, "z9"),
        ("picture -o ~/a.png", 1, "no saved game"),
        ("worksheet -o ~/a.pdf", 2, "must end in .html or .htm"),
        ("worksheet --from ~/a.pdn --count 2 -o ~/a.html", 1, "there are 1"),
    ] {
        let (ended, said) = run(&home, line);
        assert!(ended == status && said.contains(cause), "{line}: {ended} {said}");
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 2);
    assert_eq!(home.read("old.png"), "kept");
}

#[test]
fn a_write_that_fails_halfway_leaves_nothing() {
    let home = Home::new();
    let mut pty = Pty::run(shell(&home, "ulimit -f 1; exec \"$PLANSZA\" worksheet -o a.html"));
    assert_eq!(pty.shows("the file is too large").exit().exit_code(), 1);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn a_seed_repeats_a_worksheet_of_the_grade_that_was_asked() {
    let home = Home::new();
    let sheet = |seed| {
        let line = format!("worksheet lis --grade 2 --count 3 --seed {seed} --force -o ~/a.html");
        assert_eq!(run(&home, &line), (0, "".into()));
        home.read("a.html")
    };
    assert!(sheet(1) == sheet(1) && sheet(1) != sheet(2));
    assert_eq!(["Grade 2", "<svg", "<li>"].map(|it| sheet(1).matches(it).count()), [3; 3]);
}

#[test]
fn a_menu_saves_a_picture_without_typing_and_replaces_none() {
    let home = Home::new();
    home.write("a.pdn", GAME);
    home.write(".config/user-dirs.dirs", "XDG_PICTURES_DIR=\"$HOME/Pictures\"\n");
    home.write("Pictures/Ola-Jan.gif", "kept");
    let mut pty = Pty::plansza(&home, "open a.pdn");
    pty.shows("q quit").press("o").click("Save a picture").shows("► png    gif    svg");
    pty.press("\x1b[B").shows("Animation of the game: Ola-Jan.gif").press("\r").shows("Saved as");
    assert!(fs::read(home.path("Pictures/Ola-Jan-2.gif")).unwrap().starts_with(b"GIF89a"));
    assert_eq!(home.read("Pictures/Ola-Jan.gif"), "kept");

    let home = Home::new();
    let mut pty = Pty::plansza(&home, "edit lis");
    pty.click("Save a picture").shows("► png    svg").press("\r").shows("Saved as");
    assert!(home.path("position.png").is_file());
}
