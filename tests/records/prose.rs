//! Move numbers tell a game's moves from all else on the page.

use fastrand::Rng;
use plansza::game::Game;
use plansza::record::{Record, write_game, write_move};
use plansza::rules::Variant;

use crate::{games, only_game, random, record, warnings};

const GAME: &str = "1. e3-d4 b6-a5 2. f2-e3 c7-b6 3. g3-h4 h6-g5";
const NOT_PLAYED: &str = "2: the moves in this sentence are kept as a comment, and not played";

#[track_caller]
fn assert_is_the_game(text: &str) {
    assert_eq!(record(text).game, record(GAME).game, "{text}");
    assert_eq!(warnings(text), [""; 0], "{text}");
}

#[test]
fn a_note_may_mention_any_move() {
    for note in [
        "Spokojniejsze było d6-c5.",
        "d6-c5 było spokojniejsze.",
        "Po 1... d6-c5 2. f2-e3 gra jest równa.",
        "1. c3-d4 b6-a5 2. d4-c5 to inny debiut.",
        "Debiut 1. e3-d4 b6-a5 jest rzadki; 50% partii (np. 1. c3-d4) zaczyna się inaczej.",
        "Lepsze było\n1... d6-c5 2. f2-e3\ni gra jest równa.",
        "Lepiej:\n1... d6-c5 2. f2-e3",
        "Лучше 1... d6-c5, и белые выигрывают.",
        "Remis.",
        "* Lepiej d6-c5!",
        "Białe: teraz uwaga.",
        "Białe: a3, c3\nCzarne: a5, d6",
    ] {
        for gap in ["\n", "\n\n"] {
            assert_is_the_game(
                &["1. e3-d4 b6-a5", note, "2. f2-e3 c7-b6 3. g3-h4 h6-g5"].join(gap),
            );
        }
    }
}

#[test]
fn a_legal_next_move_that_is_not_played_gets_a_warning() {
    for (before, note, after) in [
        ("1. e3-d4 b6-a5", "Groziło 2. d4-c5.", "2. f2-e3"),
        ("1. e3-d4 b6-a5", "Groziło 2. d4-c5", "2. f2-e3"),
        ("1. e3-d4 b6-a5", "Groziło d4-c5", "2. f2-e3"),
        ("1. e3-d4 b6-a5", "2. g3-h4 też jest możliwe.", "2. f2-e3"),
        ("1. e3-d4 b6-a5 Po", "2. g3-h4\ngra jest równa.", "2. f2-e3"),
        ("1. e3-d4", "Na 1... f6-e5 nastąpi bicie.", "1... b6-a5 2. f2-e3"),
        ("1. e3-d4", "Na 1... f6-e5 nastąpi bicie.", "b6-a5\n2. f2-e3"),
        ("1. e3-d4", "d6-c5 to błąd.", "1… b6-a5\n2. f2-e3"),
        ("1. e3-d4", "d6-c5 to błąd.", "b6-a5\n2. f2-e3"),
    ] {
        let text = format!("{before}\n{note}\n{after} c7-b6 3. g3-h4 h6-g5");
        assert_eq!(record(&text).game, record(GAME).game, "{text}");
        assert_eq!(warnings(&text), [NOT_PLAYED], "{text}");
    }
    for closing in
        ["\nPotem było c3-b4.", "\nPotem—c3-b4", "\nPotem 9. c3-b4", " *\nPotem 4. c3-b4"]
    {
        let text = format!("{GAME}{closing}");
        assert_eq!(
            (record(&text).game, warnings(&text)),
            (record(GAME).game, vec![NOT_PLAYED.into()])
        );
    }
    assert_eq!(warnings(&format!("{GAME} 4. - 5. c3-b4")), ["1: move 4 is missing"]);
}

#[test]
fn a_late_note_may_quote_another_opening() {
    for note in ["Inny debiut to 1. c3-d4 f6-e5 2. d4:f6", "1. c3-d4 f6-e5 2. d4:f6 to co innego."]
    {
        assert_eq!(record(&format!("{GAME}\n{note}\n4. h2-g3")).game.turns().len(), 7);
    }
}

#[test]
fn a_note_may_stand_between_a_move_and_its_reply() {
    for reply in ["1... b6-a5", "1. ... b6-a5", "1… b6-a5", "b6-a5"] {
        for note in ["Teraz grozi d4-c5.", "Po 2. f2-e3 gra jest równa."] {
            assert_is_the_game(&format!(
                "1. e3-d4\n{note}\n{reply}\n2. f2-e3 c7-b6 3. g3-h4 h6-g5"
            ));
        }
    }
}

#[test]
fn a_game_may_be_told_in_prose() {
    for text in [
        "1. e3-d4 dobry ruch b6-a5 2. f2-e3 c7-b6 — spokojnie 3. g3-h4 h6-g5",
        "Zaczęło się od 1. e3-d4 b6-a5, potem było 2. f2-e3 c7-b6, a na koniec 3. g3-h4 h6-g5.",
        "1. e3-d4 b6-a5 Lepsze było 1... d6-c5. 2. f2-e3 c7-b6 I teraz 3. g3-h4 h6-g5",
        "1. e3-d4 b6-a5\nDalej nastąpiło: 2. f2-e3 c7-b6 3. g3-h4 h6-g5.",
    ] {
        assert_is_the_game(text);
    }
}

#[test]
fn a_note_is_kept_as_the_comment_on_its_move() {
    let text = "1. e3-d4 b6-a5\nPo 1... d6-c5 2. f2-e3, jak zwykle,\ngra jest równa.\n2. f2-e3";
    let moves = "1. e3-d4 b6-a5 {Po 1... d6-c5 2. f2-e3, jak zwykle, gra jest równa.} 2. f2-e3 *\n";
    assert!(write_game(&record(text)).ends_with(moves));
}

#[test]
fn closing_words_are_not_moves() {
    for words in [
        " … Tu partię przerwano.",
        " 4. tu zapis się urywa",
        " — dalej nieczytelne",
        " and so on, as in game 12.",
        "\nLepsze było 3... f6-e5 4. d4:f6",
        "\n© 2025 www.klub64.pl",
    ] {
        assert_is_the_game(&format!("{GAME}{words}"));
    }
}

#[test]
fn an_illegal_move_among_words_is_a_comment_with_a_warning() {
    let text = format!("{GAME}\nPotem było 4. c3-c4.");
    assert_eq!(record(&text).game, record(GAME).game);
    let warning = "2: a move in this sentence is kept as a comment: c3-c4: c4 is a light square";
    assert!(warnings(&text)[0].starts_with(warning), "{:?}", warnings(&text));
    // The rules are chosen by the moves among words too.
    assert_eq!(record("Ruchy: 11-15 23-19").game.variant(), Variant::ENGLISH);
}

#[test]
fn a_page_may_break_anywhere() {
    for page in [
        "124",
        "3",
        "2",
        "- 124 -",
        "— 12 —",
        "[124]",
        "124.",
        "1024",
        "Strona 12",
        "124 Warcaby\u{c}",
    ] {
        assert_is_the_game(&format!("1. e3-d4 b6-a5\n2. f2-e3 c7-b6\n{page}\n3. g3-h4 h6-g5"));
        assert_is_the_game(&format!("1. e3-d4 b6-a5\n2. f2-e3\n\n{page}\n\nc7-b6 3. g3-h4 h6-g5"));
        assert_is_the_game(&format!("{page}\n{GAME}\n\n{page}\n"));
    }
}

#[test]
fn the_blocks_of_a_scoresheet_are_put_in_order() {
    for sheet in [
        "1. e3-d4 b6-a5   3. g3-h4 h6-g5\n2. f2-e3 c7-b6",
        "Nr Białe Czarne Nr Białe Czarne\n1 e3-d4 b6-a5 3 g3-h4 h6-g5\n2 f2-e3 c7-b6 4",
        "| 1. | e3-d4 | b6-a5 | 3. | g3-h4 | h6-g5 |\n| 2. | f2-e3 | c7-b6 | 4. | | |",
        "1. e3-d4 b6-a5\t3. g3-h4 h6-g5\t5.\n2. f2-e3 c7-b6\t4.\t6.",
        "1. e3-d4 b6-a5   3. g3-h4 h6-g5 *\n2. f2-e3 c7-b6",
    ] {
        assert_is_the_game(sheet);
    }
}

#[test]
fn an_odd_number_gets_one_warning_and_the_game_opens() {
    for (numbers, warning) in [
        ([1, 1, 2], "2: move number 1 comes again"),
        ([1, 2, 2], "3: move number 2 comes again"),
        ([1, 3, 4], "2: move 2 is missing"),
        ([1, 7, 3], "2: move 2 is missing"),
    ] {
        let [a, b, c] = numbers;
        let text = format!("{a}. e3-d4 b6-a5\n{b}. f2-e3 c7-b6\n{c}. g3-h4 h6-g5");
        assert_eq!(
            (record(&text).game, warnings(&text)),
            (record(GAME).game, vec![warning.into()])
        );
    }
    let lost_line = "1. e3-d4 b6-a5\n3. e3-f4 c7-b6";
    assert!(only_game(lost_line).is_err());
    assert_eq!(warnings(lost_line), ["2: move 2 is missing"]);
}

#[test]
fn games_without_numbers_part_at_a_blank_line() {
    let plies = |text: &str| -> Vec<_> {
        games(text).into_iter().map(|game| game.unwrap().game.turns().len()).collect()
    };
    assert_eq!(plies("e3-d4 b6-a5\n\ng3-h4 h6-g5"), [2, 2]);
    assert_eq!(plies("e3-d4 b6-a5\nf2-e3\n\nDruga\nc3-d4 f6-g5\n\n22-18\n11-15\n18:11"), [3, 2, 3]);
    assert_eq!(plies("11-15 23-19\n8-11\n\n9-14 22-17"), [3, 2]);
    // One game, typed with empty lines in it.
    assert_eq!(plies("e3-d4\n\nb6-a5\n\ng3-h4\n\nh6-g5"), [4]);
    assert_eq!(plies("e3-d4 b6-a5\n\ng3-h4 h6-g5\n\nf2-e3 c7-b6"), [6]);
    assert_eq!(plies("e3-d4 b6-a5 g3-h4 h6-g5\n\nf2-e3 c7-b6"), [6]);
}

#[test]
fn last_moves_that_are_due_in_a_sentence_are_played_with_a_warning() {
    for (note, plies) in [
        ("Groziło 4. h2-g3", 7),
        ("The threat is 4. h2-g3 g7-h6", 8),
        ("Лучше было 4. h2-g3", 7),
        ("4. h2-g3 would now be best", 7),
        ("Dalej grano 4. h2-g3", 7),
        ("Było lepiej. Dalej 4. h2-g3", 7),
        ("4. h2-g3 was played", 7),
        ("Potem było 4. h2-g3 g7-h6.", 8),
    ] {
        let text = format!("{GAME}\n{note}");
        assert_eq!(record(&text).game.turns().len(), plies, "{note}");
        let [warning] = &warnings(&text)[..] else { panic!("{note}") };
        assert!(warning.starts_with("2: the last moves are taken from this sentence"), "{note}");
    }
    assert_eq!(warnings(&format!("{GAME}\n4. h2-g3 Black resigns")), [""; 0]);
}

#[test]
fn words_never_overrule_a_stated_result() {
    for (tag, end, result) in
        [("[Result \"*\"]", "", "*"), ("[Result \"1-0\"]", "", "1-0"), ("", "1-1", "1/2-1/2")]
    {
        for words in ["White resigns.", "Remis", "The match ended 0-2"] {
            let text = format!("{tag}\n{GAME}\n{words}\n{end}");
            assert_eq!(record(&text).game.result().to_string(), result, "{text}");
        }
    }
}

#[test]
fn closing_words_give_the_result_by_side_or_by_name() {
    for (words, result) in [
        ("Wygrała Ola.", "1-0"),
        ("Lis poddał się.", "1-0"),
        ("Ola Nowak resigned", "0-1"),
        ("Nowak wygrał.", "*"),
        ("Winner: Black", "0-1"),
        ("Vitória das pretas por abandono", "0-1"),
        ("Белые одержали победу.", "1-0"),
        ("Remis przez powtórzenie pozycji.", "1/2-1/2"),
        ("White refused to resign.", "*"),
        ("White didn't resign.", "*"),
        ("White lost on time.", "0-1"),
        ("Czarne wygrywają tempo.", "*"),
        ("Białe poddały się wobec groźby.", "*"),
        ("Draw?", "*"),
        ("Białe prawie się poddały.", "*"),
    ] {
        let text = format!("Białe: Ola Nowak\nCzarne: Jan Lis-Nowak\n{GAME}\n{words}");
        assert_eq!(record(&text).game.result().to_string(), result, "{words}");
    }
}

#[test]
fn names_may_stand_below_the_last_game() {
    let signed = record(&format!("{GAME}\nRemis.\n\nBrancas: Ana\nPretas: Rui"));
    assert_eq!([signed.players.white.name, signed.players.black.name], ["Ana", "Rui"]);
    assert_eq!(signed.game.result().to_string(), "1/2-1/2");
    assert_eq!(games(format!("{GAME}\nBrancas: Ana\nPretas: Rui\n{GAME}")).len(), 2);
}

/// Words that have meant something to a reader of records, and plain ones.
const WORDS: &str = "White Black White's Black's White: Black: Białe Czarne Białe: Белые Brancas Ola Jan \
    Result Result: Wynik Rules: Date: Event: Variant: Pozycja: wins won lost resigns resigned cannot not \
    draw Draw remis poddały się wygrywają ничья king man to move turn better threat would if the a I X D \
    and on time Bob So be bad face 2nd 20 1965 100% (quietly) \"well\" it's well-known — so, then; 🦊";

fn sentence(rng: &mut Rng) -> String {
    let words = Vec::from_iter(WORDS.split(' '));
    let mut words = Vec::from_iter((0..rng.usize(1..7)).map(|_| *rng.choice(&words).unwrap()));
    // "Result: draw" is a tag, and a number with a dot is a move number.
    let last = words.len() - 1;
    if words[0] == "Result:" || words[last].ends_with(|it: char| it.is_ascii_digit()) {
        words.push("here too");
    }
    words.join(" ") + rng.choice([".", "!", "?", ""]).unwrap()
}

#[test]
fn no_sentence_changes_the_moves_the_names_or_a_stated_result() {
    let mut changed = Vec::new();
    for seed in 0..1500 {
        let mut rng = Rng::with_seed(seed);
        let rules = rng.choice([Variant::BOX, Variant::RUSSIAN, Variant::ENGLISH, Variant::LIS]);
        let mut game = Game::new(rules.unwrap().start());
        let (is_numbered, mut pieces) = (rng.u8(..4) > 0, Vec::new());
        for ply in 0..rng.usize(1..12) {
            let Some(mv) = random::next_move(&game, &mut rng) else { break };
            let number = (is_numbered && ply % 2 == 0).then(|| format!("{}. ", ply / 2 + 1));
            pieces.push(number.unwrap_or_default() + &write_move(mv, game.position()));
            game.play(mv).unwrap();
        }
        let mut tags = format!("[Rules \"{}\"]\n", game.variant());
        if rng.bool() {
            tags += "[White \"Ola\"]\n[Black \"Jan\"]\n";
        }
        let result = rng.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap();
        let (tags, end) = match rng.bool() {
            true => (format!("{tags}[Result \"{result}\"]\n"), ""),
            false => (tags, result),
        };
        let clean = record(&format!("{tags}{} {end}", pieces.join(" ")));

        let mut text = tags;
        for (index, piece) in pieces.iter().enumerate() {
            text += piece;
            let is_last = index + 1 == pieces.len();
            text += &match rng.u8(..6) {
                0 => format!("\n{}\n", sentence(&mut rng)),
                1 if is_numbered || is_last => format!("\n\n{}\n\n", sentence(&mut rng)),
                2 => format!(" {}\n", sentence(&mut rng)),
                3 if !is_last => format!(" {} ", sentence(&mut rng)),
                _ => " ".to_owned(),
            };
        }
        text += end;
        let is_same = |read: &Record| read.game == clean.game && read.players == clean.players;
        if !matches!(&games(&*text)[..], [Ok(read)] if is_same(read)) {
            changed.push(text);
        }
    }
    changed.sort_by_cached_key(String::len);
    assert!(changed.is_empty(), "{} changed:\n{}", changed.len(), changed.join("\n-----\n"));
}
