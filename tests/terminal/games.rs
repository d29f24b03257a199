//! Games played with real keys and clicks.

use fastrand::Rng;
use plansza::engine::{Engine, Stop};
use plansza::game::Game;
use plansza::rules::{GameResult, Route, Square, Variant};

use crate::home::Home;
use crate::pty::{Pty, eventually, shell};

/// The arrows that bring the cursor to `square` from anywhere, by way of d1.
fn arrows(square: Square, rules: Variant) -> String {
    let [up, down, right, left] = ["A", "B", "C", "D"]
        .map(|code| move |times: u8| format!("\x1b[{code}").repeat(times.into()));
    let to_d1 = match rules {
        Variant::LIS => left(6) + &right(2) + &down(6) + &left(2) + &right(1),
        _ => left(7) + &down(7) + &right(3),
    };
    to_d1
        + &up(square.rank())
        + &right(square.file().saturating_sub(3))
        + &left(3_u8.saturating_sub(square.file()))
}

fn by_cursor(route: &Route, rules: Variant) -> String {
    route.squares().iter().map(|&square| arrows(square, rules) + "\r").collect()
}

fn by_typing(route: &Route, _: Variant) -> String {
    format!("m{route}\r")
}

/// In a window of 80x24.
fn by_mouse(route: &Route, rules: Variant) -> String {
    let click = |square: &Square| {
        let (x, y) = match rules {
            Variant::LIS => (6 + 7 * square.file(), 20 - 3 * square.rank()),
            _ => (7 + 5 * square.file(), 17 - 2 * square.rank()),
        };
        format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")
    };
    route.squares().iter().map(click).collect()
}

fn play_a_whole_game(arguments: &str, rules: Variant, enter: fn(&Route, Variant) -> String) {
    let (home, mut rng) = (Home::new(), Rng::with_seed(7));
    home.write(".config/plansza/config.toml", "cursor = \"squares\"");
    let mut pty = Pty::plansza(&home, arguments);
    pty.shows("Esc menu");
    let language = usize::from(arguments.contains("--lang pl"));
    let (mut game, mut was_asked) = (Game::new(rules.start()), false);
    while game.outcome().is_none() {
        // The longest capture leaves the fox no jump to decline, and brings the end sooner.
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        let mv = moves.into_iter().max_by_key(|mv| mv.captured().len()).unwrap();
        pty.press(&enter(&game.position().route(mv), rules));
        game.play(mv).unwrap();
        let is_saved = || home.saved_games().iter().any(|saved| saved.game == game);
        assert!(eventually(is_saved), "{}", pty.screen().contents());
        if !was_asked && Engine::fox_may_claim(game.position(), &Stop::new()) == Some(true) {
            was_asked = true;
            pty.shows(["Stop here", "Kończymy"][language]).press("n").shows("Esc menu");
        }
    }
    let headlines = match game.result() {
        GameResult::Draw => ["A draw", "Remis"],
        _ => ["wins!", "Wygrywa"],
    };
    pty.shows(" v ").shows(headlines[language]);
    assert!(pty.press("q").exit().success());
    assert_eq!(home.saved_games()[0].game, game);
}

#[test]
fn warcaby_from_first_move_to_result() {
    play_a_whole_game("warcaby", Variant::BOX, by_cursor);
    play_a_whole_game("warcaby --rules classic --lang pl", Variant::CLASSIC, by_mouse);
    play_a_whole_game("warcaby --huffing", "box huffing".parse().unwrap(), by_typing);
}

#[test]
fn fox_and_geese_from_first_move_to_result() {
    play_a_whole_game("lis", Variant::LIS, by_cursor);
    play_a_whole_game("fox", Variant::LIS, by_mouse);
    play_a_whole_game("lis --lang pl", Variant::LIS, by_typing);
}

#[test]
fn a_burst_of_typing_a_paste_and_clicks_all_mean_what_they_should() {
    let home = Home::new();
    let mut pty = Pty::plansza(&home, "warcaby --no-lots");
    pty.shows("to move").press("mC3 D4\rmf6\x1bmb6a5\r\x1b[200~uuq\x1b[201~");
    pty.shows("Pasted text").press("\x1b[<0;37;13M\x1b[<0;37;13m\x1b[<0;42;11M\x1b[<0;42;11m");
    pty.shows("2. g3-h4").shows("b6-a5").press("\x1b[<0;42;7M\x1b[<0;37;9m").shows("h6-g5");
}

#[test]
fn the_computer_answers_and_reviews() {
    let home = Home::new();
    let mut pty = Pty::plansza(&home, "warcaby --rules classic --fen W:Wc3:Be5 --computer black");
    pty.shows("to move").press("mc3d4\r").shows("Cat wins!");
    pty.press("v").shows("Player 1: 1 mistake.");
}

#[test]
fn a_window_that_is_too_small_keeps_the_game() {
    let home = Home::new();
    let mut pty = Pty::plansza(&home, "lis");
    pty.shows("the fox").press("mc3c4\r").shows("1. c3-c4");
    pty.resize(30, 8).shows("40x12").resize(120, 40).shows("1. c3-c4");
}

#[test]
fn a_plain_terminal_gets_only_what_it_can_show() {
    let home = Home::new();
    let mut pty = Pty::run(shell(
        &home,
        "TERM=linux exec \"$PLANSZA\" lis --ascii --lang pl --players Żaneta,李",
    ));
    pty.shows("Zaneta").press("mc3c4\rq").shows("Aby grac dalej");
    let sent = String::from_utf8(pty.bytes()).unwrap();
    assert!(sent.is_ascii() && !sent.contains("8;5;") && !sent.contains("8;2;"));
}

#[test]
fn arrows_point_and_neither_a_paste_nor_an_unknown_sequence_gets_in_their_way() {
    let home = Home::new();
    let mut pty = Pty::plansza(&home, "warcaby --no-lots");
    pty.shows("to move").press("\x1b[E\r\x1b[A\x1b[<128;3;5M\x1b[C\r").shows("1. c3-d4");
    pty.press("text").shows("Pasted text");
    pty.press("\x1b[E").resize(30, 8).shows("40x12").press("\x03").exit();
    assert_eq!(home.saved_games()[0].game.outcome(), None);
}
