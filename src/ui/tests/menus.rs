//! The menus, and what they ask of the disk.

use std::io;

use super::rig::{Rig, record};
use crate::app::{DiskNews, DiskTask, Event, Opening, Overwrite, SaveFile, Seat, Setting};
use crate::text::Lang;

fn found(game: Option<&str>) -> Event {
    Event::Disk(DiskNews::Unfinished { game: game.map(record), damaged: Vec::new() })
}

#[test]
fn the_start_menu_sets_a_game_up() {
    let mut rig = Rig::open(Opening::StartMenu);
    rig.send(found(None))
        .click_on("Huffing")
        .keys("↑→↑→→→")
        .click_on("Player 2")
        .keys("⌫⌫⌫Wi←e⇱李 \n");
    assert!(
        matches!(rig.disk.last(), Some(DiskTask::Remember(Setting::Name(Seat::Second, name))) if name == "李 Wei")
    );

    let saved = rig.keys("⇱\n").moves("c3d4").saved.take().unwrap();
    assert_eq!(saved.game.rules().to_string(), "classic huffing");
    assert_eq!(saved.time_control.unwrap().to_string(), "5+3");
    assert_eq!(saved.players.black.name, "李 Wei");
}

#[test]
fn the_first_entry_resumes_even_if_it_is_chosen_before_the_game_is_found() {
    for (before, after) in [("\n", ""), ("", "\n")] {
        let mut rig = Rig::open(Opening::StartMenu);
        rig.keys(before).send(found(Some("1. c3-d4 *"))).keys(after);
        assert_eq!(rig.on_screen().turns().len(), 1);
        assert!(matches!(rig.disk.last(), Some(DiskTask::SwitchTo(SaveFile::Of(_)))));
    }
}

#[test]
fn the_language_changes_at_once_and_is_remembered() {
    let mut rig = Rig::game("box", "");
    rig.keys("o").click_on("Language").keys("⎋");
    assert_eq!(rig.says(), "Ruch mają białe (Ola).");
    assert!(matches!(rig.disk.last(), Some(DiskTask::Remember(Setting::Lang(Lang::Pl)))));
}

#[test]
fn a_copy_replaces_a_file_only_after_a_yes() {
    let mut rig = Rig::game("box", "");
    rig.keys("o").click_on("Save a copy").keys("quiz\n");
    assert!(
        matches!(rig.disk.pop(), Some(DiskTask::Copy(_, name, Overwrite::Refuse)) if name.ends_with("quiz"))
    );

    rig.send(Event::Disk(DiskNews::InTheWay(record("1. c3-d4 *"), "quiz.pdn".into()))).keys("\n");
    assert_eq!(rig.says(), "quiz.pdn exists. Replace it?");
    assert!(matches!(rig.keys("y").disk.pop(), Some(DiskTask::Copy(.., Overwrite::Replace))));
}

#[test]
fn a_failed_save_stays_in_sight_while_play_goes_on() {
    let mut rig = Rig::game("box", "");
    let full = Box::new(io::Error::from(io::ErrorKind::StorageFull));
    rig.moves("c3d4").send(Event::Disk(DiskNews::Saved(Err(full))));
    assert_eq!(rig.says(), "The game is not saved: the disk is full.");
    assert!(rig.moves("b6a5").screen().contains("NOT SAVED"));
    assert!(!rig.send(Event::Disk(DiskNews::Saved(Ok(())))).screen().contains("NOT SAVED"));
}

#[test]
fn a_rules_page_states_the_rules_in_force_and_scrolls_to_its_end() {
    let mut rig = Rig::game("classic huffing", "");
    rig.keys("o").click_on("How to play").find("Classic rules: you must");
    rig.find("Huffing: you may skip");
    let end = rig.click_on("Huffing: you may").keys("⇲").screen();
    assert!(end.contains("15 moves each") && !end.contains("long diagonal"));
    assert_eq!(rig.click(40, 10).screen(), end, "a click inside does not close it");
    assert_ne!(rig.keys("↑").screen(), end);
}
