//! Pastes, other keyboard layouts, and keys pressed where nothing can be seen.

use super::rig::{Rig, record};
use crate::app::{Content, Destination, DiskReply, Event, SavedGame};

#[test]
fn no_paste_ends_a_game_or_plays_a_move() {
    let prose = ["text", "xy", "x\nt", "xh\n", "d t", "\n\n  quiet text\n", "1. c3-d4 x t", "ntx"];
    for text in prose {
        let mut rig = Rig::game("box", "");
        let game = rig.moves("c3d4").burst(text).burst("y").on_screen();
        assert_eq!((game.turns().len(), game.outcome()), (1, None), "{text:?}");
        assert!(!rig.has_quit, "{text:?}");
    }
}

#[test]
fn the_rest_of_a_long_paste_is_ignored_too_and_then_keys_count_again() {
    let mut rig = Rig::game("box", "");
    assert!(rig.burst("text").wait(0.05).burst("\n\n").on_screen().turns().is_empty());
    assert_eq!(rig.wait(0.2).burst("\n\n").on_screen().turns().len(), 1);
}

#[test]
fn several_keys_in_one_read_all_count() {
    let mut rig = Rig::game("box", "");
    assert_eq!(rig.burst("\n\nl\n\nmg3h4\n").on_screen().turns().len(), 3);
    assert!(rig.burst("x←\n").on_screen().outcome().is_some(), "a paste has no arrows");
}

#[test]
fn keys_work_with_caps_lock_and_on_a_cyrillic_layout() {
    for keys in ["MC3D4\nU", "ьс3в4\nг", "ЬС3В4\nГ"] {
        let mut rig = Rig::game("box", "");
        assert!(rig.keys(keys).on_screen().can_redo(), "{keys}");
    }
    assert!(Rig::game("box", "").keys("й").has_quit);
}

#[test]
fn nothing_is_played_in_a_window_that_is_too_small() {
    let mut rig = Rig::game("box", "");
    rig.keys("m").resize(30, 10).keys("c3d4\n").choose("c3 d4");
    assert!(rig.resize(80, 24).on_screen().turns().is_empty());
    assert_eq!(rig.keys("c3d4\n").on_screen().turns().len(), 1);
    assert!(rig.resize(30, 10).keys("q").has_quit);
}

#[test]
fn a_game_that_opens_late_does_not_reach_another_screen() {
    let mut rig = Rig::open(Destination::Start);
    rig.found(super::scores::archive(&[], Some("1. c3-d4 *")))
        .keys("\n")
        .pick("Settings")
        .keys("⎋");
    let late = SavedGame::new(*record("1. c3-d4 *"));
    rig.send(Event::Disk(DiskReply::Opened(Ok((late, None)))));
    assert!(matches!(rig.app.frame().content, Content::Start(_)));
}

#[test]
fn a_paste_that_comes_a_letter_at_a_time_ends_no_game() {
    let mut rig = Rig::game("box", "");
    for letter in ["t", "e", "x", "t"] {
        rig.wait(0.02).keys(letter);
    }
    assert_eq!(rig.on_screen().outcome(), None);
    assert!(rig.wait(0.5).keys("t").on_screen().outcome().is_some(), "a finger still can");
}
