//! Two people at the board.

use super::rig::{Rig, new_game, options, record, resumed, settings};
use crate::app::{EngineAnswer, Event, Highlight, NewGameOptions, Setting, Task};
use crate::record::write_game;
use crate::rules::Position;
use crate::text::Lang;

const FORK: &str = "W:Wa1,c3:Bd4,d6,f6,h8";

#[test]
fn the_cursor_starts_on_a_movable_piece_and_tab_visits_only_legal_choices() {
    let mut rig = Rig::game("box", "");
    assert_eq!(rig.marked(Highlight::Movable), "a3 c3 e3 g3");
    let visited: Vec<_> = (0..4).map(|_| rig.keys("\t").cursor()).collect();
    assert_eq!(visited, ["e3", "g3", "a3", "c3"]);

    assert_eq!(rig.keys("⇤⇤⇤\n").cursor(), "d4");
    assert_eq!(
        (rig.marked(Highlight::InHand), rig.marked(Highlight::Landing)),
        ("e3".into(), "d4 f4".into())
    );
    rig.keys("\t ");
    assert_eq!(rig.marked(Highlight::LastMove), "e3 f4");
    assert_eq!(rig.moves("b6a5").cursor(), "f4", "it comes back to where White left it");
}

#[test]
fn a_multi_jump_is_previewed_entered_hop_by_hop_and_backed_out_of() {
    let mut rig = Rig::game("box", FORK);
    assert_eq!(rig.marked(Highlight::Obliged), "c3");
    rig.keys("\n");
    assert_eq!(rig.marked(Highlight::Victim), "d4 d6 f6");
    assert_eq!(rig.marked(Highlight::LaterLanding(2)), "c7 g7");
    assert_eq!(rig.says(), "This way, the capture can end on c7 or g7.");
    assert_eq!(rig.keys("\n").marked(Highlight::Victim), "d4 d6");
    assert_eq!(rig.keys("⎋⎋").marked(Highlight::InHand), "");
    assert_eq!(rig.fen(), FORK);

    rig.keys("\n\n\t\n");
    assert_eq!(rig.fen(), "B:Wa1,g7:Bd6,h8");
    assert_eq!(rig.app.next_change(), None, "what was entered hop by hop is not shown again");
    assert_eq!(rig.marked(Highlight::JustTaken), "d4 f6");
}

#[test]
fn a_typed_multi_jump_is_shown_hop_by_hop_without_holding_up_a_key() {
    let mut rig = Rig::game("box", FORK);
    rig.keys("mC3 C7\n");
    assert_eq!(rig.fen(), "B:Wa1,c7:Bf6,h8");
    assert_eq!(rig.wait(0.2).marked(Highlight::InHand), "e5");
    assert_eq!(rig.keys("\n").marked(Highlight::InHand), "f6");
}

#[test]
fn the_fox_may_stop_after_any_jump_and_is_told_how() {
    for stop in ["s", "\t\n", "←\n"] {
        let mut rig = Rig::game("lis", "W:Wc3:Bc1,d1,e1,d3,e4");
        assert!(rig.keys("\n\n").says().starts_with("► Jump on to e5      Stay on e3"));
        assert_eq!(rig.keys(stop).fen(), "B:We3:Bc1,d1,e1,e4");
    }
}

#[test]
fn refusals_and_surprises_are_explained() {
    for (rules, fen, squares, expected) in [
        ("box", FORK, "a1", "c3 must capture."),
        ("box", "W:Wc3:Bh8", "c3 b2", "Men do not step back; they only capture backward."),
        (
            "box",
            "W:WKa1:Bb2,e3,g3",
            "a1 c3",
            "The king on a1 can take 3, and a king must take the most.",
        ),
        ("lis", "", "c3 c2", "The piece on c2 has nowhere to go."),
        ("box huffing", FORK, "a1 b2", "White missed a capture and loses the piece on c3."),
        (
            "box",
            "W:Wb6:Bc7,e7,h8",
            "b6 d8 f6",
            "The man on f6 only passed through the last row, so it is not crowned.",
        ),
        ("box", "W:Wc7:Bh8", "c7 d8", "Ola has a king on d8!"),
    ] {
        let said = Rig::game(rules, fen).choose(squares).says();
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn a_draw_is_announced_before_it_comes() {
    let mut rig = Rig::game("classic", "W:WKc1:BKb8");
    let there_and_back = "c1d2 b8a7 d2c1 a7b8";
    assert!(rig.moves(there_and_back).says().contains("a third time is a draw"));
    assert_eq!(rig.moves(there_and_back).says(), "A draw: the same position for the third time.");
}

#[test]
fn huffing_gives_no_capture_away_until_a_piece_is_picked_up() {
    // The man on h4 can do nothing but capture.
    let mut rig = Rig::game("box huffing", "W:Wa1,h4:Bg5,b8");
    assert_eq!(
        (rig.marked(Highlight::Obliged), rig.marked(Highlight::Movable)),
        ("".into(), "a1".into())
    );
    assert_eq!(rig.keys("\t").cursor(), "a1");
    assert!(rig.keys("m").says() == "a1-b2");
    assert_eq!(rig.keys("⎋").choose("h4").marked(Highlight::Victim), "g5");
}

#[test]
fn the_end_outlasts_a_stray_enter_and_can_be_undone() {
    let mut rig = Rig::game("box", "W:Wc3:Bd4");
    let verdict = "White (Ola) wins: Black has no pieces left.";
    assert_eq!(rig.keys("\n\n\n\n ").says(), verdict);
    assert_eq!(rig.wait(0.4).keys("\n").wait(0.4).keys("\n").says(), verdict);
    assert_eq!(rig.keys("u").says(), "Take the result back and play on?");
    assert_eq!(rig.keys("\n").says(), verdict);
    assert_eq!(rig.keys("uy").says(), "Taken back: c3xe5. Ola must capture with c3.");
    assert_eq!(rig.fen(), "W:Wc3:Bd4");
    assert_eq!(rig.keys("r").says(), verdict);
}

#[test]
fn resigning_and_a_draw_take_a_yes() {
    let mut rig = Rig::game("box", "");
    assert_eq!(rig.moves("c3d4").keys("x").says(), "Does Black (Jan) resign?");
    assert_eq!(rig.keys("\nxnd\n").says(), "The draw is declined. Play on.");
    assert_eq!(rig.keys("dy").says(), "A draw: you both agreed.");
    assert!(rig.keys("uy").says().starts_with("The result is taken back"));
    assert_eq!(rig.keys("xy").says(), "White (Ola) wins: Black resigned.");
    assert_eq!(rig.saved.unwrap().game.result().to_string(), "1-0");
}

#[test]
fn a_rematch_swaps_sides_and_keeps_the_score() {
    let mut rig = Rig::game("box", "W:Wc3:Bd4");
    let first = rig.keys("\n\n").saved_id;
    assert_eq!(rig.keys("n").saved_id, first, "a game has no file before its first move");
    assert!(rig.keys("dy").says().ends_with("Jan against Ola: 0.5 – 1.5."));
    assert!(rig.keys("uy\n\n").says().ends_with("Jan against Ola: 1 – 1."));

    let kept = record(&write_game(&rig.keys("uy").saved.take().unwrap()));
    assert!(Rig::open(resumed(kept)).keys("\n\n").says().ends_with("1 – 1."));
}

#[test]
fn lots_vary_and_a_seed_repeats_them() {
    let drawn = |seed| {
        let options = NewGameOptions { starter: None, seed: Some(seed), ..options() };
        Rig::new(new_game("box", ""), options, settings(Lang::En)).says()
    };
    let ola =
        (0..100).filter(|&seed| drawn(seed) == "By lot, Ola has White. White starts.").count();
    assert!((30..70).contains(&ola), "{ola}");
    assert!((0..20).all(|seed| drawn(seed) == drawn(seed)));
}

#[test]
fn typing_shows_candidates_and_a_paste_is_never_a_command() {
    let mut rig = Rig::game("box", "");
    assert_eq!(rig.keys("mC3").says(), "c3-b4 c3-d4");
    assert_eq!(rig.keys("c4\n").says(), "C3c4: c4 is a light square; play is on the dark ones.");

    rig.send(Event::Paste("mc3d4\nq".into()));
    assert!(!rig.has_quit && rig.on_screen().turns().is_empty());
    rig.keys("m").send(Event::Paste("c3-d4\n".into()));
    assert!(rig.on_screen().turns().is_empty());
    assert_eq!(rig.keys("\n").on_screen().turns().len(), 1);
}

#[test]
fn the_status_names_the_person_and_the_deed() {
    let mut rig = Rig::new(new_game("box", "W:Wc3,h2:Bd4,d6,b8,e7"), options(), settings(Lang::Pl));
    assert_eq!(rig.moves("c3c7").says(), "Ola bije 2 pionki. Jan musi bić z pola b8.");
    assert_eq!(rig.moves("b8d6 h2g3").says(), "Ola gra h2-g3. Ruch ma Jan.");
    let backward = Rig::game("box", "W:We5:Bd4,h8").says();
    assert_eq!(backward, "Ola must capture with e5. A man captures backward too.");
}

#[test]
fn escape_puts_a_piece_back_and_else_opens_the_menu() {
    let mut rig = Rig::game("box", "");
    assert!(rig.keys("\n⎋").app.frame().popup.is_none());
    assert!(rig.keys("⎋").app.frame().popup.is_some());
    assert!(rig.keys("⎋").app.frame().popup.is_none());
}

#[test]
fn the_board_can_turn_to_face_each_mover() {
    let mut settings = settings(Lang::En);
    settings.set(Setting::FlipEachTurn(true));
    let mut rig = Rig::new(new_game("box", ""), options(), settings);
    assert!(!rig.scene().flipped);
    assert!(rig.moves("c3d4").scene().flipped);
}

#[test]
fn the_engine_is_left_alone_until_the_fox_might_claim() {
    assert!(Rig::game("box", "").moves("c3d4 f6e5").job.is_none());
    let mut rig = Rig::game("lis", "W:Wc3:Bc1,d1,e1,d3,a5,g5,d7");
    assert!(rig.job.is_none());
    assert!(rig.keys("c").says().starts_with("The fox may claim the win only when"));

    assert_eq!(rig.moves("c3e3").job.as_ref().unwrap().task, Task::CheckClaim);
    assert!(rig.answer(EngineAnswer::MayClaim(true)).says().ends_with("a win for the fox?"));
    assert!(rig.keys("\n").says().ends_with("it is in the menu."));
    let says = rig.moves("c1c2").answer(EngineAnswer::MayClaim(true)).says();
    assert!(!says.contains("win"), "it asks only once: {says}");
    assert_eq!(rig.keys("c").says(), "The fox (Ola) wins: the geese cannot force a block.");
}

#[test]
fn a_claim_that_is_made_before_it_is_judged_waits_for_the_verdict() {
    let mut rig = Rig::game("lis", "W:Wd4:Bc1,d1,e1,a3,g5,c7");
    assert!(
        rig.keys("c").answer(EngineAnswer::MayClaim(true)).says().starts_with("The fox (Ola) wins")
    );
}

#[test]
fn a_comment_goes_with_the_move_that_it_was_about() {
    let mut rig = Rig::open(resumed(record("1. c3-d4 {kept} f6-e5 {gone} *")));
    let saved = write_game(&rig.keys("u").moves("b6a5").saved.take().unwrap());
    assert!(saved.ends_with("1. c3-d4 {kept} b6-a5 *\n"), "{saved}");
}

#[test]
fn a_piece_can_be_dragged_whether_or_not_it_is_in_hand_already() {
    let mut rig = Rig::game("box", "");
    assert!(rig.drag("b2", "c3").drag("d4", "e5").on_screen().turns().is_empty());
    assert_eq!(rig.choose("c3").drag("c3", "d4").marked(Highlight::LastMove), "c3 d4");
    assert_eq!(rig.choose("b6 b6").marked(Highlight::InHand), "");

    let mut rig = Rig::game("lis", "W:Wd5:Bd4,e3,c1,d1,e1,a3,a4,c2");
    assert_eq!(rig.drag("d5", "d3").drag("d3", "f3").marked(Highlight::JustTaken), "e3 d4");
    assert_eq!(rig.says(), "Ola takes 2 geese. The geese (Jan) to move.");
}

#[test]
fn a_draw_for_lack_of_progress_is_counted_down() {
    let mut rig = Rig::game("classic", "W:WKc1,Ke1:BKb8,Kf8");
    let mut said = Vec::new();
    while rig.on_screen().outcome().is_none() {
        let game = rig.on_screen();
        let is_fresh = |next: &Position| game.turns().iter().all(|turn| turn.position() != next);
        let is_calm = |next: &Position| next.legal_moves().iter().all(|mv| !mv.is_capture());
        let mut moves = game.position().legal_moves().into_iter();
        let mv = moves
            .find(|&mv| game.position().play(mv).is_some_and(|it| is_fresh(&it) && is_calm(&it)));
        let text = game.position().route(mv.unwrap()).to_string();
        said.push(rig.moves(&text).says());
    }
    assert!(said[19].contains("A draw in 5 moves unless there is progress."), "{}", said[19]);
    assert_eq!(said[29], "A draw: 15 moves each by kings alone, with nothing taken.");
}

#[test]
fn a_blocked_fox_loses_in_both_languages() {
    for (lang, verdict) in [
        (Lang::En, "The geese (Ola) win: the fox has no move."),
        (Lang::Pl, "Wygrywa Ola: Jan nie ma ruchu."),
    ] {
        let mut rig = Rig::new(new_game("lis", "B:Wc1:Bd1,e1,c2,c4"), options(), settings(lang));
        assert_eq!(rig.moves("c4c3").says(), verdict);
    }
}

#[test]
fn the_federations_draw_is_offered_once_with_its_reason() {
    let mut rig = Rig::game("classic", "W:WKc1,Kg1:BKb8");
    rig.moves("c1a3 b8c7 a3b4 c7d8 b4e1 d8c7 e1d2 c7b8 d2c1");
    assert!(rig.keys("c").says().starts_with("A draw may be claimed only when"));
    let asked = rig.moves("b8c7").answer(EngineAnswer::MayClaim(true)).says();
    assert!(asked.starts_with("The lone king was not caught in 5 moves. In a"), "{asked}");
    rig.keys("n").moves("c1b2").answer(EngineAnswer::MayClaim(true));
    let verdict = rig.keys("↓↓↓\n").pick("Claim a draw").says();
    assert_eq!(verdict, "A draw: the lone king was not caught in 5 moves.");
}
