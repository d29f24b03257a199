//! The menus, and what they ask of the disk.

use std::io;

use super::rig::{Rig, record};
use super::scores::{archive, game, scoreboard};
use crate::app::{
    Content, Destination, DiskReply, DiskTask, Event, Found, Overwrite, Popup, SavedGame, Seat,
    Setting,
};
use crate::rules::{GameKind, Variant};
use crate::text::Lang;

/// A game to resume, and a pair for a rematch.
fn both_rows() -> Found {
    archive(&[game("box", "Ola", "Jan", "1-0")], Some("1. c3-d4 *"))
}

#[test]
fn the_start_menu_sets_a_game_up() {
    let mut rig = Rig::open(Destination::Start);
    rig.found(scoreboard(&[])).pick("Play warcaby").pick("Warcaby rules").keys("↓\n↓↓↓→⎋");
    rig.pick("Change the players").keys("\n").pick("Someone new").keys("Wi←e⇱李 \n");
    assert!(
        matches!(rig.disk.last(), Some(DiskTask::Remember(Setting::Name(Seat::Second, name))) if name == "李 Wei")
    );

    let saved = rig.keys("↓↓↓↓←←←⇱\n").moves("c3d4").saved.take().unwrap();
    assert_eq!(saved.game.variant().to_string(), "classic huffing");
    assert_eq!(saved.time_control.unwrap().to_string(), "5+3");
    assert_eq!(saved.players.black.name, "李 Wei");
}

#[test]
fn the_game_to_resume_is_selected_once_it_is_found() {
    let mut rig = Rig::open(Destination::Start);
    assert!(selected_on_front_page(&rig).starts_with("Play warcaby"));
    rig.found(both_rows()).keys("\n");
    assert!(matches!(&rig.disk[..], [DiskTask::Open(path)] if path.ends_with("a.pdn")));
    assert_eq!(rig.scan, None, "one scan is enough");
    let game = SavedGame::new(*record("1. c3-d4 *"));
    rig.send(Event::Disk(DiskReply::Opened(Ok((game.clone(), None))))).moves("b6a5");
    assert_eq!((rig.on_screen().turns().len(), rig.saved_id), (2, Some(game.id)));
}

#[test]
fn rows_that_come_after_a_key_do_not_take_the_selection() {
    for keys in ["←", "→", "↓", "↑", "↓↑", "⇱", "?⎋"] {
        let mut rig = Rig::open(Destination::Start);
        let before = selected_on_front_page(rig.keys(keys));
        assert_eq!(selected_on_front_page(rig.found(both_rows())), before, "{keys}");
    }
}

fn selected_on_front_page(rig: &Rig) -> String {
    let Content::Start(menu) = rig.app.frame().content else { panic!("not the main menu") };
    menu.selected_row().unwrap().label.clone()
}

#[test]
fn the_arrows_follow_the_layout_of_the_front_page() {
    for (keys, label) in [
        ("↓", "Play warcaby"),
        ("→", "Play a rematch"),
        ("→↓", "Play Fox"),
        ("↓↓", "Tournament"),
        ("↓→→", "Play Fox"),
        ("↓→↓←", "Tournament"),
        ("↓→↓↑", "Play Fox"),
        ("↓→←←↑", "Resume"),
        ("↑", "Settings"),
        ("↑→", "Quit"),
    ] {
        let mut rig = Rig::open(Destination::Start);
        rig.found(both_rows());
        let selected = selected_on_front_page(rig.keys(keys));
        assert!(selected.starts_with(label), "{keys}: {selected}");
    }
}

#[test]
fn a_rematch_that_is_found_late_does_not_take_the_selection() {
    let mut rig = Rig::open(Destination::Start);
    let before = selected_on_front_page(&rig);
    rig.found(scoreboard(&[game("box", "Ola", "Jan", "1-0")]));
    assert_eq!(selected_on_front_page(&rig), before);
    assert_eq!(selected_on_front_page(rig.keys("↑")), "Play a rematch");
    assert!(rig.says().starts_with("Jan 0 – 1 Ola"));
}

#[test]
fn left_goes_back_from_every_menu() {
    for entry in ["Learn", "Play warcaby", "Settings", "Scores", "Play a rematch"] {
        let mut rig = Rig::open(Destination::Start);
        rig.found(scoreboard(&[game("box", "Ola", "Jan", "1-0")]));
        assert!(selected_on_front_page(rig.pick(entry).keys("←")).starts_with(entry));
    }

    let mut rig = Rig::game("box", "");
    let Some(Popup::Menu(menu)) = rig.keys("o").pick("More").keys("←").app.frame().popup else {
        panic!("the menu should still be open");
    };
    assert!(menu.selected_row().unwrap().label.starts_with("More"));
    assert!(rig.keys("←").app.frame().popup.is_none());
}

#[test]
fn a_menu_opens_where_an_arrow_changes_nothing() {
    assert!(Rig::game("box", "").keys("⎋").pick("Settings").keys("←").disk.is_empty());
    assert!(Rig::open(Destination::Rules(GameKind::Lis)).keys("→←").disk.is_empty());
}

#[test]
fn on_every_board_esc_opens_the_menu_and_closes_it() {
    let study = |text| Destination::Study(SavedGame::new(*record(text)));
    let lesson = Destination::Lessons(GameKind::Lis);
    for board in [
        Destination::Replay(record("1. c3-d4")),
        study("1. c3-d4"),
        study(r#"[Rules "box"] *"#),
        lesson,
    ] {
        let mut rig = Rig::open(board);
        assert!(matches!(rig.keys("⎋").app.frame().popup, Some(Popup::Menu(_))));
        assert!(rig.keys("⎋").app.frame().popup.is_none());
    }
    let mut editor = Rig::open(Destination::Editor(Variant::BOX.start()));
    for is_on_board in [false, true] {
        let Content::Panel(view) = editor.keys("⎋").app.frame().content else { panic!() };
        assert_eq!(view.scene.cursor.is_some(), is_on_board);
    }
}

#[test]
fn the_language_changes_at_once_and_is_remembered() {
    let mut rig = Rig::game("box", "");
    rig.keys("o").pick("Settings").pick("Language").keys("o");
    assert_eq!(rig.says(), "Ruch ma Ola.");
    assert!(matches!(rig.disk.last(), Some(DiskTask::Remember(Setting::Language(Lang::Pl)))));
}

#[test]
fn a_copy_replaces_a_file_only_after_a_yes() {
    let mut rig = Rig::game("box", "");
    rig.keys("o").pick("More").pick("Save a copy").keys("quiz\n");
    assert!(
        matches!(rig.disk.pop(), Some(DiskTask::Copy(_, name, Overwrite::Refuse)) if name.ends_with("quiz"))
    );

    let exists = || {
        Event::Disk(DiskReply::FileExists(SavedGame::new(*record("1. c3-d4 *")), "quiz.pdn".into()))
    };
    assert_eq!(rig.send(exists()).says(), "quiz.pdn exists. Replace it?");
    assert!(rig.keys("\n").disk.is_empty());
    assert!(matches!(
        rig.send(exists()).keys("y").disk.pop(),
        Some(DiskTask::Copy(.., Overwrite::Replace))
    ));
}

#[test]
fn a_failed_save_stays_in_sight_while_play_goes_on() {
    let mut rig = Rig::game("box", "");
    let full = Box::new(io::Error::from(io::ErrorKind::StorageFull));
    rig.moves("c3d4").send(Event::Disk(DiskReply::Saved(Err(full))));
    assert_eq!(rig.says(), "The game is not saved: the disk is full.");
    assert!(rig.moves("b6a5").board().is_unsaved);
    assert!(!rig.send(Event::Disk(DiskReply::Saved(Ok(())))).board().is_unsaved);
}

#[test]
fn a_game_does_not_wait_for_the_search_for_one_to_resume() {
    let mut rig = Rig::open(Destination::Start);
    assert!(rig.scan.is_some());
    rig.pick("Play warcaby").keys("\n").moves("c3d4");
    assert!(rig.scan.is_none() && rig.saved.is_some());
}
