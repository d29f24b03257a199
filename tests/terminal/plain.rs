//! Play in lines of text.

use crate::home::Home;

fn play(home: &Home, arguments: &str, input: &str) -> String {
    let output = home.run_with_input(&format!("{arguments} --plain"), input);
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && !printed.contains('\x1b'), "{printed}");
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
        &["Jan idzie z f6 na e5.", "Wygrywa Jan", "Wpisz rewanż", "Rewanż"],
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
