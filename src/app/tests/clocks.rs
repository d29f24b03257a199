//! Games against the clock.

use std::time::Duration;

use super::rig::{Rig, new_game, options, record, resumed, settings};
use crate::app::{Destination, Event, NewGameOptions};
use crate::text::Lang;

fn timed() -> Rig {
    Rig::new(
        new_game("box", ""),
        NewGameOptions { clocks: "1+3".parse().ok(), ..options() },
        settings(Lang::En),
    )
}

fn seconds(rig: &Rig) -> [u64; 2] {
    let clocks = rig.board().clocks.unwrap();
    [clocks.white.as_secs(), clocks.black.as_secs()]
}

#[test]
fn they_start_with_the_first_move_and_follow_undo() {
    let mut rig = timed();
    assert_eq!((seconds(rig.wait(500.0)), rig.app.next_change()), ([60, 60], None));
    assert_eq!(seconds(rig.moves("c3d4").wait(10.0)), [63, 50]);
    assert_eq!(seconds(rig.moves("b6a5").wait(20.0)), [43, 53]);
    assert_eq!(seconds(rig.keys("u")), [63, 60]);
    assert_eq!(seconds(rig.keys("r").wait(1.0)), [42, 53], "undo and redo give no time back");
    assert_eq!(seconds(rig.keys("xyu")), [42, 53]);
}

#[test]
fn the_screen_wakes_only_when_a_figure_changes() {
    let mut rig = timed();
    rig.moves("c3d4").wait(0.25);
    assert_eq!(rig.app.next_change(), Some(Duration::from_secs(1)));
    assert_eq!(rig.wait(54.75).app.next_change(), Some(Duration::from_millis(55_100)));
}

#[test]
fn they_stand_still_in_a_pause_and_behind_another_screen() {
    let mut rig = timed();
    assert_eq!(seconds(rig.moves("c3d4").wait(5.0).keys("p").wait(500.0)), [63, 55]);
    assert_eq!(seconds(rig.keys("\n").wait(5.0)), [63, 50], "picking a piece up ends the pause");
    assert_eq!(
        seconds(rig.keys("o").pick("More").pick("Past games").wait(500.0).keys("⎋")),
        [63, 50]
    );
    for cover in ["o", "?", "d", "o⇲↑\n"] {
        assert_eq!(seconds(rig.keys(cover).wait(500.0).keys("⎋")), [63, 50]);
    }
    rig.resize(30, 10).keys("u").wait(500.0);
    assert_eq!(seconds(rig.resize(80, 24).wait(1.0)), [63, 49]);
}

#[test]
fn a_move_that_comes_too_late_loses_on_time() {
    let mut rig = timed();
    rig.moves("c3d4").keys("mb6a5");
    rig.now += Duration::from_secs(60);
    assert!(rig.keys("\n").says().starts_with("The game is over"));
    assert_eq!(rig.keys("⎋⎋").says(), "White (Ola) wins: Black ran out of time.");
    assert_eq!((seconds(&rig), rig.app.next_change()), ([63, 0], None));
    assert_eq!(seconds(rig.keys("uy")), [63, 60]);
}

#[test]
fn quitting_keeps_the_time_used_and_resuming_waits_for_the_player() {
    let mut rig = timed();
    rig.moves("c3d4").wait(15.0).send(Event::Quit);
    let mut rig = Rig::open(resumed(rig.saved.unwrap()));
    assert_eq!(seconds(rig.wait(500.0)), [63, 45]);
    assert_eq!(seconds(rig.keys("p").wait(5.0)), [63, 40]);
}

#[test]
fn a_pause_hides_no_news() {
    let said = timed().moves("c3d4 f6e5").keys("p").says();
    assert_eq!(said, "Paused. Ola must capture with d4.");
}

const TIMED_RECORD: &str =
    "[TimeControl \"60\"] 1. c3-d4 {[%clk 0:00:50]} b6-a5 {[%clk 0:00:40]} 2. g3-h4 *";

#[test]
fn a_replayed_move_without_a_time_leaves_the_clock_as_it_was() {
    assert_eq!(seconds(Rig::open(Destination::Replay(record(TIMED_RECORD))).keys("⇲")), [50, 40]);
}

#[test]
fn playing_on_from_an_opened_record_takes_none_of_its_clocks() {
    let mut rig = Rig::open(Destination::Replay(record(TIMED_RECORD)));
    assert_eq!(rig.keys("→→p").board().clocks, None);
    assert!(rig.saved.unwrap().game.turns().iter().all(|turn| turn.time_left().is_none()));
}
