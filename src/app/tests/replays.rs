//! Stepping through records.

use super::rig::{Rig, record};
use crate::app::{Browsed, Content, Destination, DiskTask, EngineAnswer, Highlight};
use crate::engine::{Engine, Stop};
use crate::record::{Mark, RecordFile};

const GAME: &str = "1. c3-d4 {A \u{1b}[31m usual start.} f6-e5 2. d4xf6 g7xe5 1-0";

#[test]
fn a_record_is_stepped_through_with_its_comments() {
    let mut rig = Rig::open(Destination::Replay(record(GAME)));
    assert_eq!(rig.keys("→").says(), "A [31m usual start.");
    assert_eq!(rig.keys("⇲").says(), "White wins.");
    assert_eq!(rig.keys("←←").on_screen().turns().len(), 2);
    assert!(rig.saved.is_none() && rig.disk.is_empty());
}

#[test]
fn playing_on_makes_a_new_game() {
    let mut rig = Rig::open(Destination::Replay(record(GAME)));
    rig.keys("→p").moves("b6a5");
    assert_eq!(rig.saved.unwrap().game, record("1. c3-d4 b6-a5 *").game);
}

#[test]
fn a_bad_game_in_the_picker_does_not_hide_the_rest() {
    let file = RecordFile::new(format!("1. c3-c4 *\n{GAME}")).unwrap();
    let mut rig = Rig::open(Destination::Browse(Browsed::File("two.pdn".into(), file)));
    assert!(rig.keys("\n").says().starts_with("two.pdn:1: game 1, move 1: c3-c4"));
    assert_eq!(rig.keys("↓\n⇲").on_screen().turns().len(), 4);
    assert!(
        matches!(rig.keys("⌫").app.frame().content, Content::GameList(list) if list.selected == 1)
    );
}

/// Runs the review that the screen has asked for.
fn reviewed(rig: &mut Rig) -> &mut Rig {
    let review = Engine::new().review(&rig.job.as_ref().unwrap().game, &Stop::new(), |_, _| ());
    rig.answer(EngineAnswer::Review(review.unwrap()))
}

#[test]
fn a_mistake_is_explained_by_arrows_and_enter() {
    let mut rig = Rig::game("classic", "W:Wc3:Be5");
    let summary = "Ola: 1 mistake.\nJan: no mistakes found.";
    assert_eq!(reviewed(rig.moves("c3d4 e5c3").keys("v")).says(), summary);
    let note = "Blunder: c3-d4 loses the game to e5xc3. Better was c3-b4";
    assert!(rig.keys("←").says().starts_with(note), "{}", rig.says());
    assert_eq!(rig.keys("→→").says(), summary);

    assert_eq!(rig.keys("↑\n").marked(Highlight::Hint), "c3 e5");
    assert_eq!(rig.keys("→→").says(), "c3-d4 loses the game to e5xc3. Step 1 of 1.");
    assert_eq!(rig.keys("\n").marked(Highlight::Hint), "c3 b4");
    assert_eq!(rig.keys("→").fen(), "B:Wb4:Be5");
    assert_eq!(rig.keys("←←").fen(), "W:Wc3:Be5");
    assert!(rig.keys("\n").says().starts_with(note) && rig.fen() == "B:Wd4:Be5");
    assert!(rig.keys("\n⎋⎋↓\n").says().starts_with("Black (Jan) wins"));
}

#[test]
fn an_unfinished_game_is_reviewed_and_then_goes_on() {
    let mut rig = Rig::game("classic", "W:Wc3:Be5");
    assert!(rig.keys("v").job.is_none(), "there is no move to review");
    reviewed(rig.moves("c3d4").keys("o").pick("Review the game"));
    assert!(rig.keys("↓").says().starts_with("Blunder: c3-d4"));
    assert_eq!(rig.keys("⌫").moves("e5c3").fen(), "W:W:Bc3");
}

#[test]
fn the_better_line_can_be_played_on_as_a_new_game() {
    let mut rig = Rig::game("classic", "W:Wc3:Be5");
    reviewed(rig.moves("c3d4").keys("v")).keys("↓\n\n→p").moves("e5f4");
    assert_eq!(rig.fen(), "W:Wb4:Bf4");
}

#[test]
fn a_copy_keeps_the_marks_of_a_review() {
    let mut rig = Rig::game("classic", "W:Wc3:Be5");
    reviewed(rig.moves("c3d4 e5c3").keys("v"))
        .keys("↓o")
        .pick("More")
        .pick("Save a copy")
        .keys("marked\n");
    let Some(DiskTask::Copy(copy, ..)) = rig.disk.pop() else { panic!("nothing is saved") };
    let note = &copy.record.notes[&1];
    assert_eq!((copy.record.game.turns().len(), note.mark), (2, Some(Mark::Blunder)));
    assert!(note.comment.contains("c3-d4 loses the game to e5xc3."), "{note:?}");
    assert_eq!(note.variations.len(), 2);
}

#[test]
fn a_study_of_a_reviewed_game_opens_with_only_the_records_own_comment() {
    let text = "[FEN \"W:Wc3:Be5\"] {A trap.} 1. c3-d4 e5xc3 0-1";
    let mut rig = Rig::open(Destination::Replay(record(text)));
    assert_eq!(reviewed(rig.keys("v")).keys("s").says(), "A trap.");
}
