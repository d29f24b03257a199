use std::fs::File;
use std::sync::Barrier;
use std::thread;

use tempfile::TempDir;

use super::*;
use crate::app::Archive;
use crate::game::Game;
use crate::record::{RecordFile, write_game};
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
    let path = archive(store).unfinished.unwrap().0;
    store.open(&path).map(|(record, file, _)| (record, file)).unwrap()
}

fn archive(store: &Store) -> Archive {
    scan::archive(store, |_| false).ok().unwrap()
}

fn white_names(store: &Store) -> Vec<String> {
    archive(store).games.into_iter().map(|game| game.summary.players.white).collect()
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
    assert!(archive(&store).games.is_empty());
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
    assert_eq!(white_names(&store), ["oldest", "over", "newer"]);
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
        ("\n1. c3-c4 1-0".into(), "3.pdn:2: partia 1, ruch 1: c3-c4: pole c4 jest jasne"),
    ];
    let path = |index: usize| store.folder.join(format!("{index}.pdn"));
    for (index, (text, _)) in damaged.iter().enumerate() {
        fs::write(path(index), text).unwrap();
        backdate(&path(index), index as u64);
    }

    let Archive { games, unfinished: found, damaged: errors, .. } = archive(&store);
    assert_eq!(games.len(), 1);
    assert_eq!(*found.unwrap().1, game("good", 1));
    assert_eq!(errors.len(), damaged.len());
    for (index, (text, message)) in damaged.iter().enumerate() {
        let said = errors[index].say(Lang::Pl);
        assert!(said.contains(message), "{said}");
        assert_eq!(&fs::read_to_string(path(index)).unwrap(), text);
    }
}

#[test]
fn of_two_windows_that_save_at_once_one_is_refused() {
    for _ in 0..20 {
        let (_home, store) = store();
        let file = saved(&store, &game("a", 1), 0);
        let start = Barrier::new(2);
        let play = |name, mut file: GameFile| {
            start.wait();
            file.save(&game(name, 2)).ok().map(|()| game(name, 2))
        };
        let (one, other) = (resumed(&store).1, resumed(&store).1);
        let accepted = thread::scope(|scope| {
            let other = scope.spawn(|| play("other", other));
            play("one", one).xor(other.join().unwrap())
        });
        assert_eq!((contents(&file), entries(&store)), (write_game(&accepted.unwrap()), 1));
    }
}

#[test]
fn a_game_is_taken_by_playing_it_and_not_by_looking_at_it() {
    let (_home, store) = store();
    let mut first = saved(&store, &game("a", 1), 0);
    let (record, mut second) = resumed(&store);
    assert!(!first.is_taken());

    second.save(&record).unwrap();
    assert!(first.is_taken() && !second.is_taken());
    assert!(matches!(first.save(&game("a", 2)), Err(SaveError::Taken)));
    assert_eq!((entries(&store), resumed(&store).0), (1, game("a", 1)));
}

#[test]
fn a_window_that_looked_at_an_older_state_cannot_save_it() {
    let (_home, store) = store();
    let mut playing = saved(&store, &game("a", 1), 0);
    let (record, mut idle) = resumed(&store);
    playing.save(&game("a", 2)).unwrap();
    assert!(matches!(idle.save(&record), Err(SaveError::Taken)) && !playing.is_taken());
    assert_eq!((entries(&store), resumed(&store).0), (1, game("a", 2)));
}

#[test]
fn a_game_whose_file_gets_damaged_goes_on_in_a_new_one() {
    let (_home, store) = store();
    let mut file = saved(&store, &game("a", 1), 0);
    fs::write(file.path().unwrap(), "1. c3-").unwrap();
    file.save(&game("a", 2)).unwrap();
    assert_eq!((entries(&store), resumed(&store).0), (2, game("a", 2)));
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
    let drafts = store.folder.join(".games.saving");
    fs::write(&drafts, "").unwrap();
    assert!(file.save(&game("a", 2)).is_err());
    assert_eq!(contents(&file), write_game(&game("a", 1)));

    fs::remove_file(drafts).unwrap();
    file.save(&game("a", 3)).unwrap();
    assert_eq!((entries(&store), resumed(&store).0), (1, game("a", 3)));
}

#[test]
fn a_game_whose_moves_were_all_undone_does_not_hide_a_real_one() {
    let (_home, store) = store();
    saved(&store, &game("real", 1), 1);
    saved(&store, &game("undone", 0), 0);
    assert_eq!(resumed(&store).0, game("real", 1));
}

#[test]
fn a_scan_can_be_stopped() {
    let (_home, store) = store();
    (0..3).for_each(|hours| drop(saved(&store, &game("a", 1), hours)));
    assert_eq!(store.scan(|_| true).ok().unwrap().len(), 1);
}

#[test]
fn the_index_gives_all_that_the_file_does() {
    let (_home, store) = store();
    fs::create_dir_all(&store.folder).unwrap();
    let path = store.folder.join("a.pdn");
    for text in [
        "1. c3-d4 *",
        "[Rules \"lis\"][Black \"李\tŻ\"][TimeControl \"61+2\"] 1. c3-c4 0-1",
        "[Event \"Święta\"][Round \"2\"][Date \"2026.12.25\"][White \"Ola\"][WhiteLevel \"3\"]\
         [Rules \"russian giveaway\"][FEN \"B:Wa1,Kc3:Bh8\"]\
         [TimeControlWhite \"60+0\"][TimeControlBlack \"300+3\"] 1/2-1/2",
    ] {
        fs::write(&path, text).unwrap();
        backdate(&path, 1);
        let [read, indexed] = [(); 2].map(|()| archive(&store).games.remove(0));
        assert_eq!(read, indexed);
        let expected = RecordFile::new(text).unwrap().games().next().unwrap().summary();
        let facts = |it: &crate::record::Summary| {
            (it.lineup(), it.date.clone(), it.variant, it.result, it.plies)
        };
        assert_eq!(facts(&indexed.summary), facts(&expected));
        assert_eq!(
            [indexed.summary.event, indexed.round] == ["Święta", "2"],
            text.contains("Event")
        );
    }
}

#[test]
fn the_index_is_used_only_while_it_is_whole_and_current() {
    let (_home, store) = store();
    let index_path = hidden_beside(&store.folder, "index");
    let [mut ola, jan] =
        [("Ola", 1), ("Jan", 2)].map(|(name, age)| saved(&store, &game(name, 1), age));
    assert_eq!(white_names(&store), ["Ola", "Jan"]);

    let mut forged = index::read(&index_path);
    forged.values_mut().for_each(|line| *line = line.replace("Ola", "Ula"));
    index::write(&index_path, &forged);
    assert_eq!(white_names(&store), ["Ula", "Jan"], "the index is in use");

    let whole = fs::read_to_string(&index_path).unwrap();
    for damaged in [&whole.replace("Jan", "Jon"), &whole[..whole.len() - 9], ""] {
        fs::write(&index_path, damaged).unwrap();
        assert_eq!(white_names(&store), ["Ola", "Jan"]);
    }
    ola.save(&game("Ewa", 1)).unwrap();
    fs::remove_file(jan.path().unwrap()).unwrap();
    assert_eq!(white_names(&store), ["Ewa"]);
}
