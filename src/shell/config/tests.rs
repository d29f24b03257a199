use std::fs;

use super::*;
use crate::app::{GameOption, Preference, Seat, Theme};
use crate::club::Odds;
use crate::game::Level;
use crate::rules::{GameKind, Side, Variant};

const CLEAN: &str = "language = \"pl\"\ntheme = \"wood\"\nflip_each_turn = true\n\
                     players = [\"Żaneta\", \"O'Hara #2\"]\n";

fn config(bytes: &[u8]) -> (tempfile::TempDir, PathBuf, Config) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, bytes).unwrap();
    (folder, path.clone(), Config(Some(path)))
}

#[track_caller]
fn assert_reads_as_clean(bytes: &[u8]) {
    let expected = [
        Setting::Language(Lang::Pl),
        Setting::Theme(Theme::Wood),
        Setting::FlipEachTurn(true),
        Setting::Name(Seat::First, "Żaneta".into()),
        Setting::Name(Seat::Second, "O'Hara #2".into()),
    ];
    let (settings, error) = config(bytes).2.read();
    let text = String::from_utf8_lossy(bytes);
    assert!(settings == expected && error.is_none(), "{text}\n{settings:?}\n{error:?}");
}

#[test]
fn a_slip_with_one_meaning_is_understood() {
    for (right, typed) in [
        ("\"wood\"", "wood"),
        ("\"wood\"", "'Wood'"),
        ("\"wood\"", "„wood” # warm"),
        ("\"wood\"", "\"wood"),
        ("\"wood\"", "\"wood\";"),
        ("true", "True"),
        ("true", "\"true\""),
        ("true", "tak"),
        ("flip_each_turn", "Flip-Each-Turn"),
        (" = ", "\u{a0}=\u{a0}"),
        (" = ", ": "),
        ("\n", "\r"),
        ("\n", "\r\n"),
        ("\n", "\n\u{a0}\n; a note\n"),
        ("\"Żaneta\"", "“Żaneta”"),
        ("\"Żaneta\"", "Żaneta"),
        ("\"]", "\"\n];"),
        ("\"Żaneta\",", "\n  \"Żaneta\", # first\n "),
        ("\"Żaneta\",", "\n  „Żaneta”,\n "),
        ("[\"Żaneta\", \"O'Hara #2\"]", "\"Żaneta\", \"O'Hara #2\""),
    ] {
        assert_reads_as_clean(CLEAN.replace(right, typed).as_bytes());
    }
}

#[test]
fn a_repair_leaves_the_names_as_typed() {
    for (list, first) in [(r"[a\b, J]", r"a\b"), ("['O #1', J]", "O #1"), ("[„K, O”, J]", "K, O")]
    {
        let settings = config(format!("players = {list}").as_bytes()).2.read().0;
        assert_eq!(settings.first(), Some(&Setting::Name(Seat::First, first.into())), "{list}");
    }
}

#[test]
fn the_file_is_read_however_an_editor_encoded_it() {
    let marked = format!("\u{feff}{CLEAN}");
    assert_reads_as_clean(marked.as_bytes());
    assert_reads_as_clean(&Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_reads_as_clean(&encoding_rs::WINDOWS_1250.encode(CLEAN).0);
}

#[test]
fn what_belongs_to_people_is_read_and_then_removed_alone() {
    let text = "# mine\nclock = \"0.5+0,5+3\"\nwarcaby_odds = -8\nlevel = 2\nlis_odds = 4\nsafety_net = [\n'Ola',\n]\n";
    let (_folder, path, config) = config(text.as_bytes());
    let expected = [
        Setting::Game(GameOption::Clocks("0.5+0,5+3".parse().ok())),
        Setting::Game(GameOption::Odds(GameKind::Warcaby, Odds::new(-8, Variant::BOX).unwrap())),
        Setting::Game(GameOption::Level(Level::Casual)),
        Setting::Game(GameOption::Odds(GameKind::Lis, Odds::new(4, Variant::LIS).unwrap())),
        Setting::SafetyNets(vec!["Ola".into()]),
    ];
    assert_eq!(config.read().0, expected);
    config.forget_terms().unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), "# mine\nlevel = 2\n");
}

#[test]
fn every_option_of_a_game_is_read_back() {
    let (_folder, _, config) = config(CLEAN.as_bytes());
    let options = [
        GameOption::Rules("english huffing giveaway".parse().unwrap()),
        GameOption::Computer(Some(Side::Black)),
        GameOption::Level(Level::Casual),
        GameOption::Starter(Some(Seat::Second)),
    ];
    let settings = options.map(Setting::Game);
    settings.iter().for_each(|setting| config.remember(setting).unwrap());
    assert!(config.read().0.ends_with(&settings), "{:?}", config.read());

    for off in [GameOption::Computer(None), GameOption::Starter(None)] {
        config.remember(&Setting::Game(off)).unwrap();
        assert!(config.read().0.contains(&Setting::Game(off)));
    }
}

#[test]
fn two_clocks_need_no_quotes() {
    let expected = [Setting::Game(GameOption::Clocks(Some("1+0,5+3".parse().unwrap())))];
    for line in ["clock = 1+0,5+3", "clock = 1+0, 5+3", "clock = ['1+0', '5+3']"] {
        assert_eq!(config(line.as_bytes()).2.read().0, expected, "{line}");
    }
}

#[test]
fn a_change_keeps_the_comments_and_the_other_keys() {
    let (_folder, path, config) = config(b"# mine\ntheme = wood # warm\nlanguage: pl");
    config.remember(&Setting::Theme(Theme::Night)).unwrap();
    config.remember(&Setting::Name(Seat::Second, "Jan".into())).unwrap();
    config.remember(&Setting::Name(Seat::First, "Ola".into())).unwrap();
    let expected = "# mine\ntheme = \"night\" # warm\nlanguage: pl\nplayers = [\"Ola\", \"Jan\"]\n";
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn an_error_is_named_with_its_line_and_the_other_lines_apply() {
    for (line, message) in [
        ("theme = pink", "theme must be \"box\", \"wood\""),
        ("lis_odds = 5", "lis_odds must be -4…4"),
        ("rules = 'lis'", "rules must be"),
        ("players = ['a'", "players must be"),
        ("screen.theme = 'wood'", "\"screen.theme\" is not"),
        ("Language = 'en'", "language is already set on line 1"),
        ("theme =", "theme must be"),
        ("theme wood", "a line looks like theme = \"wood\""),
        ("[screen]", "a line looks like"),
        ("langauge = 'pl'", "\"langauge\" is not language, theme"),
        ("language = 'en'", "language is already set on line 1"),
        ("players = ['a', 'b', 'c']", "players must be"),
        ("players = [\"a\" \"b\"]", "players must be"),
        ("players = [\"a\",", "players must be"),
    ] {
        let text = format!("language = 'pl'\r{line}\rflip_each_turn = true");
        let (_folder, path, config) = config(text.as_bytes());
        let (settings, error) = config.read();
        assert_eq!(settings, [Setting::Language(Lang::Pl), Setting::FlipEachTurn(true)], "{line}");
        let said = error.unwrap().say(Lang::En);
        assert!(said.contains(&format!("config.toml:2: {message}")), "{said}");
        assert!(config.remember(&Setting::Language(Lang::Pl)).is_err());
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn any_valid_toml_is_read() {
    let long_list = format!("{}\"Żaneta\",", "\n# a = ] b\n".repeat(40));
    for (right, typed) in [
        ("\"wood\"", "\"\"\"wood\"\"\""),
        ("\"wood\"", "\"\"\"\nwo\\\n  od\"\"\" # warm"),
        ("\"wood\"", "'''\nwood'''"),
        ("theme", "'theme'"),
        ("Ż", "\\u017B"),
        ("\"Żaneta\",", &long_list),
    ] {
        assert_reads_as_clean(CLEAN.replace(right, typed).as_bytes());
    }
}

#[test]
fn a_change_replaces_all_the_lines_of_its_value() {
    let (_folder, path, config) = config(b"players = [\n  Ola,\n] # us\n; mine\nlevel = 2");
    config.remember(&Setting::Name(Seat::Second, "Jan".into())).unwrap();
    let expected = "players = [\"Ola\", \"Jan\"] # us\n; mine\nlevel = 2\n";
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}

#[test]
fn every_value_of_every_preference_is_read_back() {
    let (_folder, _, config) = config(b"");
    for value in Preference::ALL.iter().flat_map(|preference| preference.values()) {
        config.remember(&value.setting).unwrap();
        assert_eq!(config.read().0.last(), Some(&value.setting));
    }
}

#[test]
fn the_files_of_both_releases_open_whole() {
    for (release, count) in [("f2f2b8a", 5), ("aa328f8", 17)] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released");
        let (settings, error) = Config(Some(folder.join(release).join("config.toml"))).read();
        assert!(settings.len() == count && error.is_none(), "{settings:?}\n{error:?}");
    }
}

#[test]
fn a_file_that_is_not_settings_is_refused() {
    for (text, message) in [
        (format!("players = ['{}']", "a".repeat(70_000)), "longer than 64 KiB"),
        ("\n".repeat(1001), "or 1000 lines"),
        ("1. c3-d4 f6-e5\n".repeat(900), "a line looks like"),
    ] {
        let said = config(text.as_bytes()).2.read().1.unwrap().say(Lang::En);
        assert!(said.contains(message), "{said}");
    }
}
