//! The many ways in which people write the same game.

use std::time::Duration;

use plansza::game::Turn;
use plansza::record::{Mark, Record, RecordFile, Summary};
use plansza::rules::{BySide, DrawReason, GameResult, Outcome, Side, Variant, WinReason};

use crate::{games, record};

const MOVES: &str = "1. c3-d4 f6-e5 2. d4xf6 g7xe5";

#[track_caller]
fn assert_same_game(text: &str) {
    assert_eq!(record(text).game, record(MOVES).game, "{text:?}");
}

#[test]
fn moves_take_any_separator_and_numbering() {
    for text in [
        "1. c3 d4 f6 e5 2. d4 f6 g7 e5",
        "1. c3 - d4 f6 – e5 2. d4 x f6 g7 : e5",
        "1.C3D4 F6E5 2.D4F6 G7E5",
        "1) c3-d4, f6-e5; 2) d4:f6, g7:e5;",
        "1 c3-d4 f6-e5 2 d4xf6 g7xe5",
        "1. c3-d4 - f6-e5\n2. d4xf6 - g7xe5",
        "1;c3-d4;f6-e5\n2;d4xf6;g7xe5",
        "1.\tc3-d4\t1...\tf6-e5\n2.\td4xf6 2. … g7xe5",
        "1. c3-d4 2. f6-e5 3. d4xf6 4. g7xe5",
        "1. c3-\nd4 f6--e5 2.\nd4*f6 g7x\ne5",
        "1. с3-d4 f6-е5 2. d4хf6 g7:е5",
        "1 22-18 11-15 2 18x11 08x15",
        "1. 22 18 11 15 2. 18 11 8 15 *",
        "1. 2218 1115 2. 1811 0815",
        "22-18\n11-15\n18:11\n8:15",
        "> 1. c3-d4 f6-e5\n> 2. d4xf6 g7xe5",
        "- c3-d4\n- f6-e5\n- d4xf6\n- g7xe5",
        "* c3-d4\n* f6-e5\n* d4xf6\n* g7xe5",
        "1 - c3-d4 f6-e5\n2 - d4xf6 g7xe5",
        "#1 c3-d4/f6-e5\n#2 d4xf6/g7xe5",
        "| 1 | c3-d4 | f6-e5 |\n| 2 | d4xf6 | g7xe5 |",
        "\"1\",\"c3-d4\",\"f6-e5\"\n\"2\",\"d4xf6\",\"g7xe5\"",
        "1.c3-d4f6-e5 2.d4:f6g7:e5",
        "1.c3-d4f6-e52.d4:f6g7:e5",
        "1.22-1811-15 2.18x118x15",
        "1.cd4fe5 2.d:f6g:e5",
        "1. c3d4f6e5 2. d4f6g7e5",
        "l. сЗ—d4 fб—eS Z. d4:fG g7:e5",
        "1. 22-l8 ll-15 2. I8x11 8xl5",
        "1. cd4 - fe5 2. d:f6 gxe5",
        "1. c3-d4‼ [1. c3-b4\nb6-a5] f6-e5⁈ 2. d4✕f6 g7xe5",
        "1. c3-d4 ! f6-e5 +- 2. d4xf6* +/- g7xe5 = $14",
    ] {
        assert_same_game(text);
    }
}

#[test]
fn a_capture_may_be_short_or_full() {
    let play = |text: &str| record(&format!("[FEN \"W:Wc3:Bd4,d6,h8\"] 1. {text} h8-g7")).game;
    for text in
        ["c3xe5xc7", "c3:e5:c7", "c3-e5-c7", "c3 - e5 - c7", "c3 e5 c7", "c3e5c7", "22x15x6"]
    {
        assert_eq!(play(text), play("c3xc7"), "{text}");
    }
}

#[test]
fn letters_may_mark_a_king_or_a_win() {
    let play = |moves: &str| record(&format!("[FEN \"W:Wc7:Bh4\"] {moves}")).game;
    for crowning in ["c7-d8D", "c7-d8 D", "c7-d8=D", "c7-d8(D)", "c7-d8K!", "c7-d8Д", "6-2K"] {
        for king in ["d8-c7", "Dd8-c7", "Kd8-c7"] {
            let plain = play("1. c7-d8 h4-g3 2. d8-c7");
            assert_eq!(play(&format!("1. {crowning} h4-g3 2. {king}")), plain);
        }
    }
    for win in ["c7-d8 X", "c7-d8X", "c7-d8! x", "c7-d8DX", "c7-d8 Х.", "6-2 X 2-0", "c7-d8×"] {
        let game = play(&format!("1. {win}"));
        assert_eq!((game.turns().len(), game.result()), (1, GameResult::Win(Side::White)), "{win}");
    }
}

#[test]
fn names_and_results_are_read_in_four_languages() {
    for [white, black, result, end] in [
        ["White", "Black", "Result", "White resigned here."],
        ["Białe", "Czarne", "Wynik", "Tu białe się poddały."],
        ["BIALE", "CZARNE", "WYNIK", "Czarne wygrywają"],
        ["Белые", "Чёрные", "Результат", "Белые сдались."],
        ["Белые", "Черные", "Результат", "и чёрные выигрывают"],
        ["Brancas", "Pretas", "Resultado", "e as pretas ganham"],
        ["Brancas", "Negras", "Resultado", "As brancas abandonam."],
    ] {
        for text in [
            format!("{white}: A\n{black}: B\n{result}: 0-2\n\n{MOVES}"),
            format!("[{white} \"A\"] [{black} \"B\"] [{result} \"{end}\"] {MOVES}"),
            format!("{white}: A\n{black}: B\n{MOVES} {end}"),
        ] {
            let Record { players, game, .. } = record(&text);
            let read = (&*players.white.name, &*players.black.name, game.result());
            assert_eq!(read, ("A", "B", GameResult::Win(Side::Black)), "{text}");
        }
    }
    for words in
        ["Białe nie poddały się", "Po 5. a3-b4 czarne wygrywają.", "Белые выигрывают шашку"]
    {
        assert_same_game(&format!("{MOVES}\n{words}"));
    }
}

#[test]
fn lines_may_end_in_any_way() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", " \n\n", "\u{2028}"] {
        let lines =
            ["Tytuł", "[Event \"a\"]", "% a note", "1. c3-d4 f6-e5 ; x", "2. d4xf6 g7xe5", ""];
        assert_same_game(&(lines.join(end) + "\u{1a}\0\0"));
    }
}

#[test]
fn titles_and_remarks_are_not_moves() {
    for title in [
        "Partia z wigilii\n=========\n",
        "24.12.2025\n1. runda\n2025\n12:30\n",
        "24-12\n",
        "10-12 maja, stół 3 (pokój\n",
        "Gracz 1 - Gracz 2 1-0\n",
        "Debiut c3-d4\n",
        "Turniej: Wigilia\n\n[Event \"Wigilia\"]\n",
        "[Event \"a\"]\nWigilia 24-12-2025\n",
        "Wigilia 2025: ",
        "2025-12-24\n24 12 2025\n2024-2025\nRunda 1. 10-12 maja\n",
        "[Event \"a\"]\n2025\n1. runda\nWarcaby 8x8\n\n",
    ] {
        assert_same_game(&format!("{title}{MOVES}"));
    }
    assert_same_game(&format!("{MOVES} itd.\n\n24.12.2025"));
    assert_same_game(&format!("{MOVES}\nWhite wins a man\nLis wygrał"));
    assert_same_game("Ruchy: c3-d4 f6-e5 d4xf6 g7xe5");
    assert_same_game("1. c3-d4 f6-e5\nStrona 2\n2. d4xf6 g7xe5 białe myślą dalej");
}

#[test]
fn a_tag_may_be_typed_loosely() {
    for (tag, name) in [
        ("[white   \"Gracz 1\" ]", "Gracz 1"),
        ("[White \"Gracz 1\"", "Gracz 1"),
        ("[White \"Gracz 1]", "Gracz 1"),
        ("White \"Gracz 1\"]", "Gracz 1"),
        ("[White Gracz 1]", "Gracz 1"),
        ("[White='Gracz 1']", "Gracz 1"),
        ("[White «Gracz 1»]", "Gracz 1"),
        ("[White \"Gracz\r\n1\"]", "Gracz 1"),
        ("Białe: Gracz 1", "Gracz 1"),
        ("[White \"Gracz \"1\" [2]\"]", "Gracz \"1\" [2]"),
        ("[White \"C:\\\"]", "C:\\"),
        ("[White \"\u{1b}[2J\u{9b}\u{202e}1\"]", "[2J1"),
        ("[White \"\0?\"]", ""),
        ("[White \"?\"] [] [Round] [FEN \"\"] [Result \"???\"] [Odd-name \"1\"]", ""),
    ] {
        let record = record(&format!("{tag}\n[Black \"Gracz 2\"]\n{MOVES}"));
        assert_eq!(record.players.white.name, name, "{tag}");
        assert_eq!(
            (&*record.players.black.name, record.game.turns().len()),
            ("Gracz 2", 4),
            "{tag}"
        );
    }
}

#[test]
fn a_result_has_many_spellings() {
    let spellings: [(_, &[_]); 4] = [
        ("1-0", &["1-0", "2-0", "1:0", "2 – 0", "białe wygrały", "Black resigns.", "+:-"]),
        ("0-1", &["0-1", "0-2", "0 : 2", "0—1", "wygrana czarnych", "białe się poddały"]),
        (
            "1/2-1/2",
            &["1/2-1/2", "1-1", "1:1", "½-½", "½ : ½", "0,5-0,5", "0.5:0.5", "1/2", "Remis"],
        ),
        ("*", &["*", "0-0"]),
    ];
    for (result, spellings) in spellings {
        for it in spellings {
            for text in [
                format!("{MOVES} {it}"),
                format!("1. 22-18 11-15 2. 18x11 8x15 {it}"),
                format!("[Result \"{it}\"] {MOVES} *"),
                format!("{MOVES}\nWynik: {it}"),
            ] {
                let game = record(&text).game;
                assert_eq!(
                    (&*game.result().to_string(), game.turns().len()),
                    (result, 4),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn a_result_is_found_wherever_it_follows_the_moves() {
    for end in [
        " [0-1]",
        " 3. resigns 0-1",
        " i czarne wygrały",
        " (białe się poddały)",
        "\nBlack wins by resignation",
        "\nOla poddała się (0-2).",
        "\nWynik 0:2",
        "\n[Result \"0-1\"]",
        " *\n0-1",
        " *\nWynik: 0-2",
    ] {
        for next in ["", "\n\n[Event \"a\"]\n1. c3-d4 *"] {
            let result = |game: Result<Record, _>| game.unwrap().game.result().to_string();
            let results: Vec<_> =
                games([MOVES, end, next].concat()).into_iter().map(result).collect();
            assert_eq!(results, ["0-1", "*"][..1 + usize::from(!next.is_empty())], "{end}");
        }
    }
}

#[test]
fn a_result_in_a_heading_is_not_the_previous_games() {
    for heading in ["Jan - Ola 2-0", "Wynik: 2-0", "Partia 2: remis 1-1", "2. Jan\n24.12.2025"] {
        for end in ["", " *"] {
            let games = games(format!("{MOVES}{end}\n\n{heading}\n{MOVES}"));
            let first = &games[0].as_ref().unwrap().game;
            assert_eq!((games.len(), first), (2, &record(MOVES).game), "{heading}");
        }
    }
}

#[test]
fn a_fen_needs_no_tag_around_it() {
    assert_eq!(record("W:Wc3:Bh8\n1. c3-d4"), record("[FEN \"W:Wc3:Bh8\"] 1. c3-d4"));
}

#[test]
fn a_stated_result_keeps_its_reason() {
    let end = |tags: &str| record(&format!("{tags} {MOVES}")).game.outcome().unwrap();
    let lost_on_time = "[Result \"0-2\"] [Termination \"Time forfeit\"]";
    assert_eq!(end(lost_on_time), Outcome::Win(Side::Black, WinReason::Time));
    let damaged = "[Result \"0-2\"] [Termination \"resig\0nation\"]";
    assert_eq!(end(damaged), Outcome::Win(Side::Black, WinReason::Resignation));
    let normal = "[Result \"1-1\"] [Termination \"Normal\"]";
    assert_eq!(end(normal), Outcome::Draw(DrawReason::Unstated));
}

#[test]
fn games_part_at_a_result_at_tags_or_at_move_one() {
    let text = format!(
        "{MOVES} 1-0 po walce\n1. c3-d4 * 1. c3-b4 b6-a5\n\nPartia 4\n{MOVES}\n\
         [Event \"no moves\"]\n\n[Event \"next\"]\n1. 2-0 *\n\nKoniec"
    );
    let plies: Vec<_> = games(text).into_iter().map(|it| it.unwrap().game.turns().len()).collect();
    assert_eq!(plies, [4, 1, 2, 4, 0, 0]);
}

#[test]
fn the_readable_part_ends_at_an_unknown_move() {
    for (rest, plies) in [
        ("3. - - 4. a1-h8", 4),
        ("3. -- d6-c5", 4),
        ("3. g3-f4 - 4. a3-b4", 5),
        ("3. - 4. a3-b4", 4),
        ("3. ? ? 4. a3-b4", 4),
        ("3. ... ... 4. a3-b4", 4),
    ] {
        let game = record(&format!("{MOVES} {rest} 2-0")).game;
        assert_eq!((game.turns().len(), game.result()), (plies, GameResult::Win(Side::White)));
    }
}

#[test]
fn without_a_rules_tag_classic_comes_before_box() {
    let rules = |tags: &str, capture: &str| {
        record(&format!("{tags} [FEN \"W:Wc3,g3:Bd4,d6,f4\"] 1. {capture}")).game.variant()
    };
    assert_eq!(rules("[Variant \"Brazilian\"]", "c3xc7"), Variant::CLASSIC);
    assert_eq!(rules("[Rules \"BOX\"]", "c3xc7"), Variant::BOX);
    assert_eq!(rules("[Rules \"warcaby\"]", "c3xc7"), Variant::CLASSIC);
    assert!(rules("[Rules \"box (huffing)\"]", "c3xc7").has_huffing());
    let shorter = "[GameType \"26,W,8,8,A0,0\"] [FEN \"W:Wa3,g3:Bb4,b6,f4\"] 1. g3xe5";
    assert_eq!(record(shorter).game.variant(), Variant::BOX);
}

#[test]
fn notes_and_clocks_follow_their_moves() {
    let record = record(
        "{start} 1. c3-d4!? {a [%clk 0:04:59.5]\n b {c} } f6-e5 $4 (1... b6-a5 {[%clk 0:00:01]})\n\
         2. d4xf6(!) g7xe5 {[%clock w0:00:10 B0:00:03]} * {end}",
    );
    let notes: Vec<_> = record.notes.iter().map(|(&at, it)| (at, it.mark, &*it.comment)).collect();
    let expected = [
        (0, None, "start"),
        (1, Some(Mark::Interesting), "a b (c)"),
        (2, Some(Mark::Blunder), ""),
        (3, Some(Mark::Good), ""),
        (4, None, "end"),
    ];
    assert_eq!(notes, expected);
    let clocks: Vec<_> = record.game.turns().iter().map(Turn::time_left).collect();
    let expected = [Some(299_500), None, Some(10_000), Some(3000)];
    assert_eq!(clocks, expected.map(|millis| millis.map(Duration::from_millis)));
}

#[test]
fn a_summary_needs_no_legal_moves() {
    let text = "[Date \"2026.01.02\"] [White \"Gracz\t1\"] [Rules \"lis\"] 1. a1-h8 0-2";
    let Summary { date, variant, players, result, plies, .. } =
        RecordFile::new(text).unwrap().games().next().unwrap().summary();
    assert_eq!((date.as_str(), variant, plies), ("2026.01.02", Some(Variant::LIS), 1));
    assert_eq!(players, BySide { white: "Gracz 1".into(), black: String::new() });
    assert_eq!(result, GameResult::Win(Side::Black));
}
