//! Lessons, puzzles and the editor, from the command line and from one run to the next.

use plansza::record::read_move;
use plansza::rules::Variant;

use crate::home::Home;
use crate::pty::Pty;

const PROGRESS: &str = ".local/share/plansza/progress.tsv";

#[test]
fn a_course_goes_on_where_it_was_left_and_damaged_progress_is_set_aside() {
    let home = Home::new();
    home.write(PROGRESS, "plansza progress 1\nOla\tsol");
    let mut pty = Pty::plansza(&home, "learn warcaby");
    pty.shows("line 2 is damaged").press("mc3d4\r").shows("Black has moved");
    pty.press("md4c5\r").shows("Well done!").press("q").exit();

    Pty::plansza(&home, "learn warcaby --lang pl").shows("Lekcja 2 z 12");
    assert!(home.read(".local/share/plansza/progress.damaged-1.tsv").ends_with("Ola\tsol"));
}

#[test]
fn the_list_of_puzzles_is_the_same_in_every_language_and_can_be_replayed() {
    let home = Home::new();
    for game in ["warcaby", "lis"] {
        let list = |lang| home.run(&format!("puzzles {game} --list --lang {lang}")).stdout;
        assert_eq!(list("en"), list("pl"));
        let text = String::from_utf8(list("en")).unwrap();
        assert!(text.lines().count() >= 100);
        for (line, index) in text.lines().zip(1..) {
            let [number, _, rules, fen, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            assert_eq!(number.parse(), Ok(index));
            let start = rules.parse::<Variant>().unwrap().read_fen(fen).unwrap();
            moves.split(' ').fold(start, |it, mv| it.play(read_move(mv, &it).unwrap()).unwrap());
        }
    }
}

#[test]
fn a_teacher_s_file_is_set_without_its_solutions_or_refused_with_the_cause() {
    let home = Home::new();
    home.write("tasks.pdn", "[Event \"Friday\"] [FEN \"W:Wc3:Bd6\"] {Stop him.} c3-d4 *");
    let mut pty = Pty::plansza(&home, "puzzles --from tasks.pdn");
    pty.shows("Friday").shows("Stop").press("mc3d4\r").shows("Solved!").press("q").exit();

    let output = home.run(&format!("puzzles lis --from {}", home.path("tasks.pdn").display()));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no such puzzles"));
    assert!(!output.status.success());

    home.write("tasks.pdn", "1. c3-d4 *\n\n[FEN \"W:Wc3:Be5\"]\n*");
    Pty::plansza(&home, "puzzles --from tasks.pdn").shows("task 2 has no moves");
    home.write("tasks.pdn", "{Press on → and win.} 1. c3-d4 f6-g5\nThen d4-c5 is good too.");
    let mut pty = Pty::plansza(&home, "puzzles --from tasks.pdn --plain");
    pty.shows("Press on → and win.").shows("tasks.pdn:2");
}

#[test]
fn the_editor_opens_at_its_position_and_offers_the_fen_to_the_clipboard() {
    let home = Home::new();
    let mut pty = Pty::plansza(&home, "edit warcaby --rules russian --fen W:Wa1:Bh8");
    pty.shows("Copy the FEN").click("Copy the FEN").shows("W:Wa1:Bh8");
    assert!(String::from_utf8_lossy(&pty.bytes()).contains("\x1b]52;c;VzpXYTE6Qmg4\x1b\\"));
}
