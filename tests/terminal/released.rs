//! What release f2f2b8a offered and stored still works.

#[path = "../data/released/f2f2b8a/closed_types.rs"]
#[allow(dead_code, unreachable_pub, reason = "it only has to compile")]
mod closed_types;

use std::fs;

use plansza::record::{Record, RecordFile, write_game};

use crate::common::rows;
use crate::home::Home;
use crate::pty::Pty;

const GAMES: &str = ".local/share/plansza/games";

fn stored(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released/f2f2b8a");
    fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

fn read(text: &str) -> Record {
    RecordFile::new(text.as_bytes().to_vec()).unwrap().games().next().unwrap().replay().unwrap()
}

fn tags(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| line.starts_with('[') && line.ends_with("\"]"))
}

#[test]
fn every_flag_still_exists() {
    for [command, flags] in rows("released/f2f2b8a/flags.tsv") {
        let help = String::from_utf8(Home::new().run(&format!("{command} --help")).stdout).unwrap();
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn every_game_opens_whole() {
    for row in rows::<7>("released/f2f2b8a/games.tsv") {
        let (home, name) = (Home::new(), &row[0]);
        let text = stored(&format!("games/{name}"));
        home.write(name, &text);
        let output = home.run(&format!("check {}", home.path(name).display()));
        let printed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(printed.trim_end(), row[1..].join("\t"), "{name}");

        let written = write_game(&read(&text));
        assert_eq!(read(&written), read(&text), "{name}");
        assert_eq!(written.matches("%clk").count(), text.matches("%clk").count(), "{name}");
        for tag in tags(&text) {
            assert!(written.contains(tag), "{name} lost {tag}");
        }
    }
}

#[test]
fn every_unfinished_game_plays_on_in_its_own_file() {
    let games = rows::<7>("released/f2f2b8a/games.tsv");
    for [name, ..] in games.iter().filter(|[_, _, _, _, stated, ..]| stated == "*") {
        let (home, text) = (Home::new(), stored(&format!("games/{name}")));
        home.write(&format!("{GAMES}/{name}"), &text);
        let before = read(&text);
        let position = before.game.position();
        let mv = position.legal_moves()[0];
        let keys = format!("m{}\rq", position.route(mv));
        Pty::plansza(&home, "resume").shows("q quit").press(&keys).exit();

        let [after] = &home.saved_games()[..] else { panic!("{name} should stay one file") };
        let (old, new) = after.game.turns().split_at(before.game.turns().len());
        assert_eq!(old, before.game.turns(), "{name}");
        assert_eq!(new.first().map(|turn| turn.as_move()), Some(mv), "{name}");
        assert_eq!(after.players, before.players, "{name}");
        assert_eq!(after.time_control, before.time_control, "{name}");
        assert!(before.tags.iter().all(|tag| after.tags.contains(tag)), "{name}");
    }
}

#[test]
fn the_settings_are_read_and_left_as_they_are() {
    const CONFIG: &str = ".config/plansza/config.toml";
    let (home, text) = (Home::new(), stored("config.toml"));
    home.write(CONFIG, &text);
    let mut pty = Pty::plansza(&home, "warcaby --no-lots");
    pty.shows("Żaneta").shows("Łukasz").shows("Białe");
    assert!(!pty.screen().contents().contains("config.toml"));
    pty.press("q").exit();
    assert_eq!(home.read(CONFIG), text);
}
