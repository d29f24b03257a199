//! One person and the computer, whose answers the tests give themselves.

use super::rig::{Rig, new_game, options, record, resumed, settings};
use crate::app::{DiskReply, EngineAnswer, Event, Highlight, NewGameOptions, Task};
use crate::engine::{Engine, Stop};
use crate::record::read_move;
use crate::rules::Side;
use crate::text::Lang;

fn against(computer: Side, rules: &str, fen: &str) -> Rig {
    Rig::new(
        new_game(rules, fen),
        NewGameOptions { computer: Some(computer), ..options() },
        settings(Lang::En),
    )
}

fn reply(rig: &Rig, text: &str) -> EngineAnswer {
    let job = rig.job.as_ref().unwrap();
    assert!(matches!(job.task, Task::Move { .. }));
    EngineAnswer::Move(read_move(text, job.game.position()).unwrap())
}

#[test]
fn undo_and_redo_take_both_moves() {
    let mut rig = against(Side::Black, "box", "");
    assert_eq!(rig.moves("c3d4").keys("\n").says(), "The computer is thinking…");
    rig.answer(reply(&rig, "b6a5"));
    assert_eq!(rig.keys("u").on_screen().turns().len(), 0);
    assert_eq!(rig.keys("r").on_screen().turns().len(), 2);
    assert!(rig.job.is_none());
}

#[test]
fn its_opening_move_is_not_undone_and_its_men_are_at_the_top() {
    let mut rig = against(Side::White, "box", "");
    rig.answer(reply(&rig, "c3d4"));
    assert_eq!(rig.keys("u").says(), "There is no move to undo.");
    assert!(rig.on_screen().turns().len() == 1 && rig.scene().flipped);
}

#[test]
fn an_overtaken_answer_is_dropped() {
    let mut rig = against(Side::Black, "box", "");
    rig.moves("c3d4");
    let (late, ticket) = (reply(&rig, "b6a5"), rig.job.as_ref().unwrap().ticket);
    assert!(rig.keys("u").job.is_none());
    rig.moves("g3h4").send(Event::Engine(ticket, late));
    assert_eq!(rig.on_screen().turns().len(), 1);
}

#[test]
fn it_is_asked_about_a_draw() {
    let mut rig = against(Side::Black, "box", "");
    assert!(rig.keys("d").job.is_none());
    assert_eq!(rig.keys("y").job.as_ref().unwrap().task, Task::ConsiderDraw(Side::Black));
    assert_eq!(
        rig.answer(EngineAnswer::AcceptsDraw(false)).says(),
        "The draw is declined. Play on."
    );
    assert_eq!(
        rig.keys("dy").answer(EngineAnswer::AcceptsDraw(true)).says(),
        "A draw: you both agreed."
    );
}

#[test]
fn it_claims_the_foxs_win_and_plays_on_in_a_resumed_game() {
    let mut rig = against(Side::FOX, "lis", "B:Wd4:Bc1,d1,e1,a5,g5");
    rig.answer(EngineAnswer::MayClaim(true)).moves("c1c2");
    let mut rig = Rig::open(resumed(rig.saved.unwrap()));
    assert!(rig.answer(EngineAnswer::MayClaim(true)).says().starts_with("The fox (Cat) wins"));
}

#[test]
fn a_hint_gives_the_piece_the_move_and_the_reason_and_is_played_by_enter() {
    let mut rig = Rig::game("box", "W:Wc3:Bd4,d6");
    let hint = Engine::new().hint(&rig.keys("i").job.as_ref().unwrap().game, &Stop::new()).unwrap();
    assert!(rig.answer(EngineAnswer::Hint(hint)).says().starts_with("Hint: look at c3."));
    assert_eq!(rig.marked(Highlight::Hint), "c3");
    assert!(rig.keys("o").pick("Hint: show the move").says().starts_with("Hint: c3xe5xc7. Ask"));
    assert_eq!(rig.keys("i").says(), "Hint: c3xe5xc7 – wins the game.");
    assert_eq!(rig.marked(Highlight::Hint), "c3 e5");
    assert_eq!(rig.keys("\n\n\n").fen(), "B:Wc7:B");
}

#[test]
fn its_move_leaves_a_warning_in_sight_and_waits_for_a_question() {
    let mut rig = against(Side::Black, "box", "");
    assert!(rig.moves("c3d4").keys("x").job.is_none());
    let full = Box::new(std::io::Error::from(std::io::ErrorKind::StorageFull));
    rig.keys("n").send(Event::Disk(DiskReply::Saved(Err(full))));
    rig.answer(reply(&rig, "b6a5"));
    assert!(rig.says().ends_with("the disk is full."));
}

#[test]
fn a_person_plays_even_if_the_record_has_two_computers() {
    let game = record(
        "[WhiteType \"program\"] [WhiteLevel \"1\"] [BlackType \"program\"] [BlackLevel \"2\"] *",
    );
    assert!(game.players.white.computer.is_some());
    assert!(Rig::open(resumed(game)).job.is_none());
}

#[test]
fn it_never_moves_where_it_cannot_be_seen() {
    let mut rig = against(Side::Black, "box", "");
    rig.moves("c3d4");
    let (late, ticket) = (reply(&rig, "b6a5"), rig.job.as_ref().unwrap().ticket);
    assert!(rig.keys("o").job.is_none());
    assert_eq!(rig.send(Event::Engine(ticket, late)).on_screen().turns().len(), 1);
    assert!(rig.keys("⎋?").job.is_none());
    assert!(rig.keys("⎋").resize(30, 10).job.is_none());
    assert!(rig.resize(80, 24).job.is_some());
}

#[test]
fn two_people_hear_of_a_dead_draw_after_ten_moves_each_and_pay_nothing_before() {
    let mut rig = Rig::game("classic huffing", "W:WKc1:BKb8");
    let white = "c1a3 a3b4 b4a5 a5e1 e1h4 h4d8 d8g5 g5h6 h6f8 f8a3".split(' ');
    for (white, black) in white.zip("b8a7 a7g1 g1h2 h2b8".split(' ').cycle()) {
        assert!(rig.job.is_none() && rig.moves(white).job.is_none());
        rig.moves(black);
    }
    let job = rig.job.clone().unwrap();
    assert_eq!(job.task, Task::CheckDeadDraw { plies: 20 });
    let is_dead = Engine::new().is_dead_draw(&job.game, 20, &Stop::new()).unwrap();
    assert!(rig.answer(EngineAnswer::DeadDraw(is_dead)).says().contains("You could offer a draw"));
    assert!(rig.job.is_none());
}
