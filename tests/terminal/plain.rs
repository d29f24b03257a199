//! Whole sessions by ear.

use crate::home::Home;

fn play(home: &Home, arguments: &str, input: &str) -> String {
    let output = home.run_with_input(&format!("{arguments} --plain"), input);
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && !printed.contains('\x1b'), "{printed}");
    for line in printed.lines() {
        let is_drawn = |it: char| ('\u{2190}'..='\u{27bf}').contains(&it);
        let has_key =
            ["arrow", "strzałk", "Esc", "Tab ", "(i)", "(o>"].iter().any(|it| line.contains(it));
        assert!(!line.trim().is_empty() && !line.contains(is_drawn) && !has_key, "{line:?}");
    }
    printed
}

/// Types the lines of `session` that begin with `>`, and expects to hear the others in their order.
#[track_caller]
fn converse(home: &Home, arguments: &str, session: &str) -> String {
    let lines = session.lines().map(str::trim).filter(|line| !line.is_empty());
    let (typed, heard): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('>'));
    let input = String::from_iter(typed.iter().map(|line| format!("{}\n", &line[1..])));
    let printed = play(home, format!("LC_ALL=C.UTF-8 {arguments}").trim_end(), &input);
    assert_says_in_order(&printed, &heard);
    printed
}

#[track_caller]
fn assert_says_in_order(printed: &str, parts: &[&str]) {
    parts.iter().fold(printed, |rest, part| {
        assert!(rest.contains(part), "no {part:?} in its place in\n{printed}");
        rest.split_once(part).unwrap().1
    });
}

#[test]
fn each_move_and_refusal_is_said_and_the_end_of_input_leaves_the_game_saved() {
    let home = Home::new();
    let input = "c3d4\nf6 e5\na3-b4\na3-b4\nmoves\nd4:f6\nundo\nwhat\x1b[2J?\nmoo\nboard\nresign\nb2c3\nno\nscore\nhelp";
    let printed = play(&home, "warcaby --players Ola,Jan --no-lots", input);
    assert_says_in_order(
        &printed,
        &[
            "White (Ola) against Black (Jan)",
            "Ola moves from c3 to d4.\nBlack (Jan) to move.",
            "Ola must capture with d4.",
            "a3-b4: d4 must capture.\na3-b4: d4 must capture.",
            "Legal moves: d4xf6.",
            "Ola takes 1 piece. From d4 to f6, over e5.",
            "Taken back: d4 to f6.",
            "neither a move nor a command",
            "Black (Jan): e5, b6,",
            "resign? Type yes or no.",
            "resign? Type yes or no.",
            "Ola against Jan: 0 – 0.",
            "quit: ",
        ],
    );
    assert_eq!(home.saved_games()[0].game.turns().len(), 2);

    let printed = play(&home, "resume --lang pl", "PLANSZA\npoddaj\ntak\nrewanz\nwyjdź\nc3d4");
    assert_says_in_order(
        &printed,
        &["Jan idzie z f6 na e5.", "Wygrywa Jan", "Wpisz nowa", "Rewanż"],
    );
    assert_eq!(home.saved_games().len(), 1);
}

#[test]
fn a_pipe_waits_for_the_computer() {
    let home = Home::new();
    let printed = play(&home, "lis --computer lis --level 1 --seed 1", "a3a4\ng3g4\n");
    assert_says_in_order(&printed, &["a3 to a4", "Chick moves", "g3 to g4", "Chick moves"]);
    assert_eq!(home.saved_games()[0].game.turns().len(), 4);
}

#[test]
fn the_top_help_names_it_and_quitting_advises_it() {
    let home = Home::new();
    assert!(String::from_utf8(home.run("--help").stdout).unwrap().contains("plansza --plain"));
    let goodbye = home.run_with_input("--plain warcaby", "c3d4\nquit").stderr;
    assert!(goodbye.ends_with(b"plansza resume --plain\n"));
}

#[test]
fn from_the_front_page_to_a_game_its_score_and_its_replay() {
    let home = Home::new();
    converse(
        &home,
        "",
        "Main menu.
        1. Play warcaby
        > 1
        Who is playing?
        > change the players
        > someone new
        Name: type it, or cancel.
        > Ola
        > computer
        > chick
        Ola against Chick;
        > 99
        There is no choice
        > clock
        Clock: Ola:
        > play
        White (Ola) against Black (Chick).
        > c3 to d4
        Time left:
        Chick moves from
        > resign
        > yes
        > menu
        > main menu
        > scores
        Ola: 1 loss
        > ola
        > correct
        Name: Ola.
        > Ala
        > yes
        Scores: Ala;
        > past games
        1. Ala – Computer
        > 1
        Replay.
        >
        Ala moves from c3 to d4.
        > end
        Black (Chick) wins",
    );
    assert_eq!(home.saved_games()[0].game.turns().len(), 2);
}

#[test]
fn a_setting_is_changed_by_its_number_and_only_its_row_is_read_again() {
    let home = Home::new();
    let session = "> settings
        > colours
        Colours: wood
        > language
        Język: polski
        > wróć
        Menu główne.";
    assert_eq!(converse(&home, "", session).matches("Language: English").count(), 1);
    assert!(home.read(".config/plansza/config.toml").contains("wood"));
}

#[test]
fn a_lesson_says_its_board_its_mark_and_the_replies() {
    let home = Home::new();
    converse(
        &home,
        "learn warcaby --lang pl",
        "Lekcja 1 z
        Białe: c3.
        Zaznaczone pole to d4.
        > c3 na d4
        Czarne idą z h8 na g7.
        > d4c5
        Naciśnij Enter: następna lekcja.
        >
        Lekcja 2 z
        > wróć
        Warcaby: lekcje: 1 z",
    );
}

#[test]
fn a_puzzle_gives_its_hint_and_its_solution() {
    let home = Home::new();
    let printed = converse(&home, "puzzles lis", "Puzzle\n> hint\nHint\n> menu\n> solution");
    assert_says_in_order(
        &printed,
        &["Show the solution", "From d5 to f5", "Press Enter: next puzzle."],
    );
}

#[test]
fn a_review_leads_from_a_mistake_to_its_reason() {
    let home = Home::new();
    home.write("a.pdn", "[FEN \"W:Wc3:Be5\"] 1. c3-d4 e5xc3 *");
    converse(
        &home,
        &format!("open {}", home.path("a.pdn").display()),
        "White: c3.
        > mistake
        Type review
        > review
        > mistake
        White moves from c3 to d4.
        You can type show why
        > why
        Why it is bad.
        >
        From e5 to c3, over d4.
        > better move
        Better line.
        Better was c3-b4
        >
        White moves from c3 to b4.",
    );
}

#[test]
fn a_position_is_set_up_studied_and_saved() {
    let home = Home::new();
    let copy = home.path("copy.pdn");
    let session = format!(
        "The board is empty.
        > White: a1, Kc3 Black: h6
        White: a1; a king on c3.
        > place b8
        b8: a white man.
        This position cannot be
        > remove b8
        b8: empty.
        > undo
        b8: a white man.
        > undo
        > study it
        > c3d4
        White moves the king from c3 to d4.
        > comment a quiet move
        a quiet move
        > previous
        1. c3-d4
        > 1
        > menu
        > save a copy
        > {}
        copy.pdn
        > back
        Position.
        > quit
        Type yes or no.
        > yes",
        copy.display()
    );
    converse(&home, "edit", &session);
    assert!(home.read("copy.pdn").contains("c3-d4 {a quiet move}"));
}

#[test]
fn a_long_list_is_read_by_pages_and_searched() {
    let home = Home::new();
    let game = |number| format!("[White \"Ola{number}\"] [Black \"Jan\"] 1. c3-d4 *\n");
    home.write("a.pdn", &String::from_iter((1..=12).map(game)));
    converse(
        &home,
        &format!("open {}", home.path("a.pdn").display()),
        "1 to 10 of 12.
        > next
        11 to 12 of 12.
        > search ola7
        1. Ola7 – Jan
        > 1
        White (Ola7) against",
    );
}
