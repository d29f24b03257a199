//! Stepping through records.

use super::rig::{Rig, record};
use crate::app::{Answer, Content, Destination, Highlight};
use crate::engine::{Engine, Stop};
use crate::record::RecordFile;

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
    let mut rig = Rig::open(Destination::GamesOfFile("two.pdn".into(), file));
    assert!(rig.keys("\n").says().starts_with("two.pdn:1: game 1, move 1: c3-c4"));
    assert_eq!(rig.keys("↓\n⇲").on_screen().turns().len(), 4);
    assert!(
        matches!(rig.keys("⎋").app.frame().content, Content::GameList(list) if list.selected == 1)
    );
}

#[test]
fn a_review_shows_the_better_move() {
    let mut rig = Rig::game("classic", "W:Wc3:Be5");
    let job = rig.moves("c3d4 e5c3").keys("v").job.take().unwrap();
    let review = Engine::new().review(&job.game, &Stop::new(), |_, _| ()).unwrap();
    rig.job = Some(job);
    rig.answer(Answer::Review(review)).keys("\t");
    assert_eq!(rig.says(), "Next came c3-d4, a blunder. Better: c3-b4.");
    assert_eq!(rig.marked(Highlight::Hint), "c3 b4");
    assert!(rig.keys("⎋").says().starts_with("Black (Jan) wins"));
}
