//! What each release offered and stored still works.

/// Both releases have the same closed types.
#[path = "../data/released/aa328f8/closed_types.rs"]
#[allow(dead_code, deprecated, unreachable_pub, reason = "it only has to compile")]
mod closed_types;

use std::fs;

use plansza::record::{Record, RecordFile, write_game};

use crate::common::rows;
use crate::home::Home;
use crate::pty::Pty;

const RELEASES: [&str; 2] = ["f2f2b8a", "aa328f8"];
const GAMES: &str = ".local/share/plansza/games";

fn stored(release: &str, name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/released");
    fs::read_to_string(format!("{folder}/{release}/{name}")).unwrap()
}

/// Each game that a release saved: its text, and its file name followed by what `check` prints.
fn games_of(release: &str) -> impl Iterator<Item = (String, [String; 7])> {
    let table = rows::<7>(&format!("released/{release}/games.tsv")).into_iter();
    table.map(move |row| (stored(release, &format!("games/{}", row[0])), row))
}

fn printed(home: &Home, line: &str) -> String {
    String::from_utf8(home.run(line).stdout).unwrap()
}

fn read(text: &str) -> Record {
    RecordFile::new(text.as_bytes().to_vec()).unwrap().games().next().unwrap().replay().unwrap()
}

fn tags(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| line.starts_with('[') && line.ends_with("\"]"))
}

#[test]
fn every_flag_still_exists() {
    for [command, flags] in RELEASES.iter().flat_map(|it| rows(&format!("released/{it}/flags.tsv")))
    {
        let help = printed(&Home::new(), &format!("{command} --help"));
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn every_game_opens_whole() {
    for (text, row) in RELEASES.into_iter().flat_map(games_of) {
        let (home, name) = (Home::new(), &row[0]);
        home.write(name, &text);
        let checked = printed(&home, &format!("check {}", home.path(name).display()));
        assert_eq!(checked.trim_end(), row[1..].join("\t"), "{name}");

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
    let games = RELEASES.into_iter().flat_map(games_of);
    for (text, [name, ..]) in games.filter(|(_, [_, _, _, _, stated, ..])| stated == "*") {
        let home = Home::new();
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
    for release in RELEASES {
        let (home, text) = (Home::new(), stored(release, "config.toml"));
        home.write(CONFIG, &text);
        let mut pty = Pty::plansza(&home, "warcaby --no-lots");
        pty.shows("Żaneta").shows("Łukasz").shows("Białe");
        assert!(!pty.screen().contents().contains("config.toml"), "{release}");
        pty.press("q").exit();
        assert_eq!(home.read(CONFIG), text, "{release}");
    }
}

#[test]
fn the_names_become_people_and_the_odds_go_to_their_pair() {
    let home = Home::new();
    home.write(".config/plansza/config.toml", &stored("aa328f8", "config.toml"));
    home.write(".local/share/plansza/progress.tsv", &stored("aa328f8", "progress.tsv"));
    for (text, [name, ..]) in games_of("aa328f8") {
        home.write(&format!("{GAMES}/{name}"), &text);
    }
    // The second start finds the terms in the file of people alone.
    for _ in 0..2 {
        let mut pty = Pty::plansza(&home, "--lang en");
        pty.shows("Resume").click("Play warcaby").shows("Żaneta against Łukasz");
        pty.shows("Żaneta gives 2").shows("1+0").click("Change the players");
        pty.shows("Kasia").shows("Ola").shows("Jan").press("q").exit();
    }
    let people = home.read(".local/share/plansza/people.tsv");
    assert!(people.contains("pair\tŁukasz\tŻaneta\t-2\t1\t5+3,1+0\n"), "{people}");
    assert!(people.contains("person\tKasia\tsafety-net\n"), "{people}");
    let config = home.read(".config/plansza/config.toml");
    assert!(config.starts_with("# mine\n") && !config.contains("odds"), "{config}");
}

#[test]
fn the_odds_stay_with_their_giver_when_the_pair_changes_places() {
    let home = Home::new();
    home.write(".config/plansza/config.toml", &stored("aa328f8", "config.toml"));
    let mut pty = Pty::plansza(&home, "--lang en");
    pty.click("Play warcaby").click("Change the players").shows("Who will play?").click("Łukasz");
    pty.shows("Against whom?").click("Żaneta").shows("Łukasz against Żaneta").press("q").exit();
    Pty::plansza(&home, "--lang en").click("Play warcaby").shows("Żaneta gives 2");
}

#[test]
fn the_study_opens_with_its_variation_and_is_written_back_whole() {
    let (home, text) = (Home::new(), stored("aa328f8", "study.pdn"));
    let written = write_game(&read(&text));
    assert!(written.contains("1. c3-d4 (1. a3-b4! {żółty ruch})"), "{written}");
    assert!(tags(&text).all(|tag| written.contains(tag)), "{written}");

    home.write("study.pdn", &text);
    Pty::plansza(&home, "open study.pdn").shows("Jan").shows("c3-d4").press("q").exit();
    assert_eq!(home.read("study.pdn"), text);
}

#[test]
fn the_progress_is_taken_up_and_nothing_of_it_is_lost() {
    const PROGRESS: &str = ".local/share/plansza/progress.tsv";
    let (home, text) = (Home::new(), stored("aa328f8", "progress.tsv"));
    home.write(PROGRESS, &text);
    Pty::plansza(&home, "learn").shows("1 of 12").shows("1 of 4").press("q").exit();
    Pty::plansza(&home, "learn warcaby").shows("Lesson 2 of").press("q").exit();
    let kept = home.read(PROGRESS);
    assert!(text.lines().skip(1).all(|line| kept.contains(line)), "{kept}");
}

#[test]
fn the_saved_games_give_the_same_scores() {
    let home = Home::new();
    for (text, [name, ..]) in games_of("aa328f8") {
        home.write(&format!("{GAMES}/{name}"), &text);
    }
    assert_eq!(printed(&home, "scores"), stored("aa328f8", "scores.tsv"));
}

/// Progress names puzzles by number, so a number must keep its position. New ones may follow.
#[test]
fn every_puzzle_keeps_its_number() {
    let identity = |line: &str| {
        let cells: Vec<_> = line.split('\t').collect();
        [cells[0], cells[2], cells[3]].join(" ")
    };
    let listed = Vec::from_iter(printed(&Home::new(), "puzzles --list").lines().map(identity));
    for puzzle in stored("aa328f8", "puzzles.tsv").lines().map(identity) {
        assert!(listed.contains(&puzzle), "{puzzle}");
    }
}

#[test]
#[allow(deprecated, reason = "released programs use these")]
fn rule_sets_still_work() {
    use plansza::game::Game;
    use plansza::record::{read_fen, write_fen};
    use plansza::rules::{Position, RuleSet, Setup, Side, Variant};

    for &rules in RuleSet::ALL {
        let (start, variant) = (Position::start(rules), Variant::from(rules));
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(rules.to_string().parse(), Ok(variant));
        assert_eq!((start, Game::new(start).rules()), (variant.start(), rules));
        assert_eq!(read_fen(&write_fen(&start), rules), Ok(start));
        assert_eq!(variant.is_lis(), rules == RuleSet::Lis);

        let mut setup = Setup::new(start.turn());
        for side in Side::BOTH {
            start.pieces(side).into_iter().try_for_each(|square| setup.put(side, square)).unwrap();
        }
        assert_eq!(setup.validate(rules), Ok(start));

        let file = RecordFile::new(write_game(&Record::new(Game::new(start)))).unwrap();
        assert_eq!(file.games().next().unwrap().summary().rules, Some(rules));
    }
    assert_eq!(Variant::RUSSIAN.nearest_rule_set(), RuleSet::BOX);
}
