use std::fs::File;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

use super::game_file::DRAFTS;
use super::*;
use crate::app::Found;
use crate::game::Game;
use crate::record::write_game;
use crate::rules::{DrawReason, Outcome, Variant};
use crate::shell::scan;
use crate::text::Lang;

fn store() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(home.path().join("data/games"));
    (home, store)
}

fn game(player: &str, plies: usize) -> Record {
    let mut record = Record::new(Game::new(Variant::BOX.start()));
    record.players.white.name = player.into();
    for _ in 0..plies {
        record.game.play(record.game.position().legal_moves()[0]).unwrap();
    }
    record
}

fn backdate(path: &Path, hours: u64) {
    let then = SystemTime::now() - Duration::from_secs(3600 * hours);
    File::options().write(true).open(path).unwrap().set_modified(then).unwrap();
}

fn saved(store: &Store, record: &Record, hours_ago: u64) -> GameFile {
    let mut file = store.new_game();
    file.save(record).unwrap();
    backdate(file.path().unwrap(), hours_ago);
    file
}

fn resumed(store: &Store) -> (Record, GameFile) {
    let path = scan::unfinished(Some(store), || true).0.unwrap().0;
    store.open(&path).map(|(record, file, _)| (record, file)).unwrap()
}

/// The pages of the list.
fn pages(store: &Store) -> Vec<Vec<Listing>> {
    let mut pages = Vec::new();
    let keep = |found| {
        pages.extend(if let Found::Page { listings, .. } = found { Some(listings) } else { None })
    };
    assert!(scan::list(Some(store), || true, keep).is_ok());
    pages
}

fn contents(file: &GameFile) -> String {
    fs::read_to_string(file.path().unwrap()).unwrap()
}

fn entries(store: &Store) -> usize {
    fs::read_dir(&store.folder).unwrap().count()
}

#[test]
fn looking_makes_no_folder() {
    let (_home, store) = store();
    assert!(pages(&store)[0].is_empty());
    assert!(scan::unfinished(Some(&store), || true).0.is_none());
    assert!(!store.folder.exists());
}

#[test]
fn a_resumed_game_goes_on_in_its_file() {
    let (_home, store) = store();
    let first = saved(&store, &game("a", 1), 0);
    let (record, mut file) = resumed(&store);
    assert_eq!(record, game("a", 1));

    file.save(&game("a", 2)).unwrap();
    assert_eq!(contents(&first), write_game(&game("a", 2)));
    assert_eq!(entries(&store), 1);
}

#[test]
fn the_newest_is_the_last_played_that_is_not_over() {
    let (_home, store) = store();
    let mut oldest = saved(&store, &game("oldest", 1), 3);
    saved(&store, &game("newer", 1), 2);
    let mut over = game("over", 1);
    over.game.declare(Outcome::Draw(DrawReason::Agreement)).unwrap();
    saved(&store, &over, 1);
    assert_eq!(resumed(&store).0, game("newer", 1));

    oldest.save(&game("oldest", 2)).unwrap();
    assert_eq!(resumed(&store).0, game("oldest", 2));
    let names = pages(&store).into_iter().flatten().map(|it| it.summary.unwrap().players.white);
    assert_eq!(names.collect::<Vec<_>>(), ["oldest", "over", "newer"]);
}

#[test]
fn damaged_files_are_reported_and_kept() {
    let (_home, store) = store();
    saved(&store, &game("good", 1), 9);
    let whole = write_game(&game("a", 4));
    let damaged = [
        (String::new(), "0.pdn: plik nie zawiera żadnej partii"),
        (whole.replace('*', ""), "1.pdn: zapis partii jest urwany"),
        (whole.repeat(2), "2.pdn: plik zawiera kilka partii"),
        ("\n1. c3-c4 *".into(), "3.pdn:2: partia 1, ruch 1: c3-c4: pole c4 jest jasne"),
    ];
    let path = |index: usize| store.folder.join(format!("{index}.pdn"));
    for (index, (text, _)) in damaged.iter().enumerate() {
        fs::write(path(index), text).unwrap();
        backdate(&path(index), index as u64);
    }

    let (found, faults) = scan::unfinished(Some(&store), || true);
    assert_eq!(*found.unwrap().1, game("good", 1));
    assert_eq!(faults.len(), damaged.len());
    for (index, (text, message)) in damaged.iter().enumerate() {
        let said = faults[index].say(Lang::Pl);
        assert!(said.contains(message), "{said}");
        assert_eq!(&fs::read_to_string(path(index)).unwrap(), text);
    }
}

#[test]
fn two_copies_that_save_at_once_both_keep_their_game() {
    for _ in 0..40 {
        let (_home, store) = store();
        saved(&store, &game("a", 1), 0);
        let start = Barrier::new(2);
        let play = |name, mut file: GameFile| {
            start.wait();
            (2..5).for_each(|plies| file.save(&game(name, plies)).unwrap());
            file
        };
        let (one, other) = (resumed(&store).1, resumed(&store).1);
        let (one, other) = thread::scope(|scope| {
            let other = scope.spawn(|| play("other", other));
            (play("one", one), other.join().unwrap())
        });
        assert_eq!(contents(&one), write_game(&game("one", 4)));
        assert_eq!(contents(&other), write_game(&game("other", 4)));
    }
}

#[test]
fn a_copy_that_has_changed_nothing_adds_no_file() {
    let (_home, store) = store();
    let mut playing = saved(&store, &game("a", 1), 0);
    let (record, mut idle) = resumed(&store);
    playing.save(&game("a", 2)).unwrap();
    idle.save(&record).unwrap();
    assert_eq!((entries(&store), resumed(&store).0), (1, game("a", 2)));
}

#[test]
fn a_game_outlives_its_folder() {
    let (_home, store) = store();
    let mut file = saved(&store, &game("a", 1), 0);
    fs::remove_dir_all(&store.folder).unwrap();
    file.save(&game("a", 1)).unwrap();
    assert_eq!(resumed(&store).0, game("a", 1));
}

#[test]
fn a_failed_save_leaves_the_last_good_file_and_can_be_repeated() {
    let (_home, store) = store();
    let mut file = saved(&store, &game("a", 1), 0);
    // Unlike a folder's permissions, this stops a write on every system and for every user.
    fs::write(store.folder.join(DRAFTS), "").unwrap();
    assert!(file.save(&game("a", 2)).is_err());
    assert_eq!(contents(&file), write_game(&game("a", 1)));

    fs::remove_file(store.folder.join(DRAFTS)).unwrap();
    file.save(&game("a", 3)).unwrap();
    assert_eq!((entries(&store), resumed(&store).0), (1, game("a", 3)));
}

#[test]
fn the_drafts_of_killed_copies_are_cleared_away() {
    let (_home, store) = store();
    let mut file = saved(&store, &game("a", 1), 0);
    let name = file.path().unwrap().file_name().unwrap().to_str().unwrap().to_owned();
    let drafts = store.folder.join(DRAFTS);
    let [own, old, in_use] = [&name, "old", "in-use"].map(|it| drafts.join(format!("{it}.x.tmp")));
    fs::create_dir(&drafts).unwrap();
    for draft in [&own, &old, &in_use] {
        fs::write(draft, "[Whi").unwrap();
    }
    backdate(&old, 1);

    file.save(&game("a", 2)).unwrap();
    assert_eq!([own, old, in_use].map(|draft| draft.exists()), [false, false, true]);
    assert_eq!(pages(&store)[0].len(), 1);
}

#[test]
fn a_game_whose_moves_were_all_undone_does_not_hide_a_real_one() {
    let (_home, store) = store();
    saved(&store, &game("real", 1), 1);
    saved(&store, &game("undone", 0), 0);
    assert_eq!(resumed(&store).0, game("real", 1));
}

#[test]
fn a_long_list_comes_in_pages_and_a_search_can_be_stopped() {
    let (_home, store) = store();
    fs::create_dir_all(&store.folder).unwrap();
    for index in 0..70 {
        fs::write(store.folder.join(format!("{index}.pdn")), "1. c3-d4 *").unwrap();
    }
    assert_eq!(pages(&store).iter().map(Vec::len).collect::<Vec<_>>(), [50, 20]);
    assert!(scan::unfinished(Some(&store), || false).0.is_none());
}
