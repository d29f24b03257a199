//! Move numbers tell a game's moves from all else on the page.

use plansza::record::write_game;

use crate::{games, only_game, record, warnings};

const GAME: &str = "1. e3-d4 b6-a5 2. f2-e3 c7-b6 3. g3-h4 h6-g5";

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
        "Groziło 2. d4-c5.",
        "Groziło 2. d4-c5",
        "2. g3-h4 też jest możliwe.",
        "1. c3-d4 b6-a5 2. d4-c5 to inny debiut.",
        "Debiut 1. e3-d4 b6-a5 jest rzadki; 50% partii (np. 1. c3-d4) zaczyna się inaczej.",
        "Lepsze było\n1... d6-c5 2. f2-e3\ni gra jest równa.",
        "Lepiej:\n1... d6-c5 2. f2-e3",
        "Po\n2. g3-h4\ngra jest równa.",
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
fn a_late_note_may_quote_another_opening() {
    for note in ["Inny debiut to 1. c3-d4 f6-e5 2. d4:f6", "1. c3-d4 f6-e5 2. d4:f6 to co innego."]
    {
        assert_eq!(record(&format!("{GAME}\n{note}\n4. h2-g3")).game.turns().len(), 7);
    }
}

#[test]
fn a_note_may_stand_between_a_move_and_its_reply() {
    for reply in ["1... b6-a5", "1. ... b6-a5", "1… b6-a5", "b6-a5"] {
        for note in ["Teraz grozi d4-c5.", "Na 1... f6-e5 nastąpi bicie.", "d6-c5 to błąd."] {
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
        "\nGroziło 4. d4-c5.",
        "\nLepsze było 3... f6-e5 4. d4:f6",
        "\n© 2025 www.klub64.pl",
    ] {
        assert_is_the_game(&format!("{GAME}{words}"));
    }
    let resigned = record(&format!("{GAME}\nBiałe poddały się wobec 4. c3-b4 a5:c3")).game;
    assert_eq!((resigned.turns().len(), resigned.result().to_string()), (6, "0-1".into()));
}

#[test]
fn moves_that_may_go_on_with_the_game_are_not_dropped_silently() {
    let text = format!("{GAME}\nPotem było 4. c3-b4 a5:c3.");
    assert_eq!(record(&text).game, record(GAME).game);
    assert_eq!(
        warnings(&text),
        ["2: the moves in this sentence are kept as a comment, and not played"]
    );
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
fn a_closing_note_about_what_might_follow_is_not_played() {
    for note in [
        "Groziło 4. h2-g3",
        "The threat is 4. h2-g3 g7-h6",
        "Лучше было 4. h2-g3",
        "4. h2-g3 would now be best",
        "4. h2-g3 was expected, but no",
        "4. h2-g3 byłoby lepsze",
    ] {
        let text = format!("{GAME}\n{note}");
        assert_eq!(record(&text).game, record(GAME).game, "{note}");
        assert_eq!(warnings(&text).len(), 1, "{note}");
    }
    for sequel in [
        "Dalej grano 4. h2-g3",
        "Było lepiej. Dalej 4. h2-g3",
        "4. h2-g3 was played",
        "4. h2-g3 lepiej było czekać",
    ] {
        assert_eq!(record(&format!("{GAME}\n{sequel}")).game.turns().len(), 7, "{sequel}");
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
