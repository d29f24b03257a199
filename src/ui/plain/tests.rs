//! What needs a clock or an engine under the test's control. Whole sessions are in `tests/terminal`.

use super::Narrator;
use crate::app::tests::rig::{Rig, new_game, options, settings};
use crate::app::tests::scores::{game, scoreboard};
use crate::app::{Destination, EngineAnswer, NewGameOptions};
use crate::record::read_move;
use crate::rules::{Side, Variant};
use crate::text::Lang;

struct Listener {
    rig: Rig,
    narrator: Narrator,
}

impl Listener {
    fn new(rig: Rig) -> Self {
        let mut listener = Self { rig, narrator: Narrator::default() };
        listener.hears();
        listener
    }

    fn hears(&mut self) -> String {
        let news = self.narrator.news(&mut self.rig.app);
        news.send.into_iter().fold(&mut self.rig, Rig::send);
        news.say.join("\n")
    }

    fn types(&mut self, line: &str) -> String {
        let answer = self.narrator.answer(line, &self.rig.app);
        answer.send.into_iter().fold(&mut self.rig, Rig::send);
        match answer.then {
            Some(line) => self.types(&line),
            None => answer.say.join("\n") + &self.hears(),
        }
    }

    fn waits(&mut self, seconds: f64) -> String {
        self.rig.wait(seconds);
        self.hears()
    }
}

#[test]
fn a_proposal_is_taken_by_its_number_and_declined_by_a_move() {
    for (line, men, plies) in [("2", 11, 0), ("c3d4", 12, 1)] {
        let mut rig = Rig::open(Destination::Person("Ola".into()));
        rig.found(scoreboard(&vec![game("box", "Ola", "Jan", "1-0"); 2]));
        let mut listener = Listener::new(rig);
        assert!(listener.types("1").contains("\n2. Play with odds: Ola gives 1 man\n3. Back\n"));
        listener.types(line);
        let game = listener.rig.on_screen();
        assert_eq!((game.start().pieces(Side::Black).len(), game.turns().len()), (men, plies));
    }
}

#[test]
fn a_script_that_expects_no_offer_of_a_claim_goes_on_as_before() {
    for (line, plies, result) in
        [("d4d5", 1, "*"), ("claim", 0, "1-0"), ("c", 0, "1-0"), ("yes", 0, "1-0"), ("no", 0, "*")]
    {
        let mut listener = Listener::new(Rig::game("lis", "W:Wd4:Bc1,d1,e1,a3,g5,c7"));
        listener.rig.answer(EngineAnswer::MayClaim(true));
        assert!(listener.hears().ends_with("with a win for the fox? Type yes or no."));
        listener.types(line);
        let game = listener.rig.on_screen();
        assert_eq!((game.turns().len(), &*game.result().to_string()), (plies, result), "{line}");
    }
}

#[test]
fn a_point_names_its_diagonals() {
    let mut listener = Listener::new(Rig::game("lis diagonals", ""));
    assert!(listener.types("d4").ends_with(" Diagonals lead to c3, e3, c5, e5."));
    assert!(!listener.types("d5").contains("Diagonals"));
}

#[test]
fn a_low_clock_is_announced_once_at_each_mark_and_no_refusal_hides_the_end() {
    let start = Variant::BOX.start();
    let options = NewGameOptions { clocks: Some("2+0".parse().unwrap()), ..options() };
    let first = Destination::NewGameWith(start, options);
    let mut listener = Listener::new(Rig::new(first, options, settings(Lang::Pl)));
    listener.types("c3 na d4");
    let heard = [59.0, 2.0, 1.0, 29.0, 20.0].map(|seconds| listener.waits(seconds));
    let left = |seconds| format!("Jan ma jeszcze {seconds} sekund.");
    assert_eq!(heard, [String::new(), left(60), String::new(), left(30), left(10)]);
    assert!(listener.types("b6b5").starts_with("b6b5: "));
    assert!(listener.waits(10.0).contains("Wygrywa Ola: Jan nie ma już czasu. Wpisz nowa"));
}

#[test]
fn a_king_is_called_a_king_and_a_crowning_is_told_once() {
    let options = NewGameOptions { computer: Some(Side::Black), ..options() };
    let rig = Rig::new(new_game("box", "W:Wa7,a1:BKh2,h8"), options, settings(Lang::En));
    let mut listener = Listener::new(rig);
    let mut heard = listener.types("a7 to b8");
    let reply = read_move("h2-e5", listener.rig.on_screen().position()).unwrap();
    listener.rig.answer(EngineAnswer::Move(reply));
    heard += &(listener.hears() + &listener.types(""));
    assert_eq!(heard.matches("Ola has a king on b8!").count(), 1, "{heard}");
    assert!(heard.contains("moves the king from h2 to e5."), "{heard}");
    let capture = listener.types("b8 takes f4");
    assert!(capture.contains("1 king. The king from b8 to f4, over the king on e5."), "{capture}");
}

#[test]
fn a_refusal_is_not_repeated_in_place_of_whose_turn_it_is() {
    let mut listener = Listener::new(Rig::game("box", ""));
    assert!(listener.types("c3c4").starts_with("c3c4: "));
    assert_eq!(listener.types(""), "White (Ola) to move.");
}

#[test]
fn after_the_end_a_word_or_a_move_is_told_that_the_game_is_over() {
    let mut listener = Listener::new(Rig::game("lis", ""));
    listener.types("resign");
    listener.types("yes");
    for line in ["resign", "draw", "hint", "claim", "pause", "moves", "a3a4"] {
        let expected = "The game is over. Type new for the next game, or undo, or quit.";
        assert_eq!(listener.types(line), expected, "{line}");
    }
}

#[test]
fn the_board_can_be_asked_about() {
    let mut listener = Listener::new(Rig::game("box", "B:Wa1,c3,Kg1:Bf6,a7"));
    for line in ["z f6 na e5", "g1f2", "e5d4"] {
        listener.types(line);
    }
    for (line, expected) in [
        ("F2", "f2: a white king."),
        ("e5", "e5: empty."),
        ("a2", "a2 is not played on."),
        ("rank 4", "d4: a black man."),
        ("rząd 8", "Nothing stands there."),
        ("file a", "a1: a white man. a7: a black man."),
        ("biale", "White (Jan): a1, c3; a king on f2."),
        ("threats", "Ola threatens d4xb2, taking c3."),
        ("last", "Ola moves from e5 to d4."),
        ("history", "1. f6-e5.\n2. g1-f2, e5-d4."),
    ] {
        assert_eq!(listener.types(line), expected);
    }
}
