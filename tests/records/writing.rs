//! What is written is read back the same.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use plansza::game::{Game, Level, TimeControl};
use plansza::record::{Limit, Mark, Note, Record, Variation, write_game, write_readable_game};
use plansza::rules::{DrawReason, Outcome, Position, Side, WinReason};

use crate::{random, record};

/// Words that mean something in PDN, and so must be kept from meaning it.
const AWKWARD: &str = r#"Gracz Żółć Игрок 棋 🦊 " \ \" ] "] [Event ( ) * % ; 1-0 1. c3-d4 „a” - ?"#;

fn text(rng: &mut Rng, most_words: usize) -> String {
    let awkward: Vec<_> = AWKWARD.split(' ').collect();
    let words = (0..rng.usize(1..=most_words)).map(|_| *rng.choice(&awkward).unwrap());
    words.collect::<Vec<_>>().join(" ")
}

pub(crate) fn random_record(rng: &mut Rng) -> Record {
    let rules = random::variant(rng);
    let mut record = Record::new(random::new_game(rules, rng));
    for player in [&mut record.players.white, &mut record.players.black] {
        player.name = if rng.bool() { text(rng, 4) } else { String::new() };
        player.computer = rng.choice(Level::ALL).filter(|_| rng.bool());
    }
    if rng.bool() {
        record.time_control = TimeControl::from_seconds(rng.u32(1..=86_400), rng.u32(..=3600)).ok();
        record.time_spent = Duration::from_nanos(rng.u64(..100_000_000_000));
    }
    for name in ["Event", "Annotator", "Date", "Odd_1"] {
        record.tags.extend(rng.bool().then(|| (name.to_owned(), text(rng, 4))));
    }
    for _ in 0..rng.usize(..150) {
        let Some(mv) = random::next_move(&record.game, rng) else { break };
        let left = record.time_control.map(|_| Duration::from_millis(100 * rng.u64(..2_000_000)));
        record.game.play_timed(mv, left).unwrap();
    }
    let later = record.game.turns().iter().map(|turn| *turn.position());
    record.notes = notes(&Vec::from_iter([*record.game.start()].into_iter().chain(later)), rng);
    if record.game.outcome().is_none() && rng.bool() {
        record.game.declare(declared_end(&record.game, rng)).unwrap();
    }
    record
}

/// Notes for the moves that lead from each of these positions to the next.
fn notes(positions: &[Position], rng: &mut Rng) -> BTreeMap<usize, Note> {
    use Mark::{Blunder, Brilliant, Dubious, Good, Interesting, Mistake};
    let mut notes = BTreeMap::<usize, Note>::new();
    for plies in 0..positions.len() {
        if rng.u8(..10) == 0 {
            notes.entry(plies).or_default().comment = text(rng, 40);
        }
        if plies > 0 && rng.u8(..10) == 0 {
            let mark = rng.choice([Brilliant, Good, Interesting, Dubious, Mistake, Blunder]);
            notes.entry(plies).or_default().mark = mark;
        }
        while plies > 0 && rng.u8(..12) == 0 {
            let variation = variation(positions[plies - 1], rng);
            notes.entry(plies).or_default().variations.push(variation);
        }
    }
    notes
}

fn variation(start: Position, rng: &mut Rng) -> Variation {
    let (mut variation, mut positions) = (Variation::default(), vec![start]);
    for plies in 0..rng.usize(1..8) {
        let Some(mv) = rng.choice(positions[plies].legal_moves()) else { break };
        variation.moves.push(mv);
        positions.extend(positions[plies].play(mv));
    }
    variation.notes = notes(&positions, rng);
    variation
}

fn declared_end(game: &Game, rng: &mut Rng) -> Outcome {
    let side = Side::BOTH[rng.usize(..2)];
    let ends = [
        Outcome::Win(side, WinReason::Resignation),
        Outcome::Win(side, WinReason::Time),
        Outcome::Win(side, WinReason::Unstated),
        Outcome::Draw(DrawReason::Agreement),
        Outcome::Draw(DrawReason::Unstated),
        Outcome::Win(Side::FOX, WinReason::Claim),
    ];
    let may_claim = game.variant().is_lis() && game.position().pieces(Side::GEESE).len() <= 6;
    ends[rng.usize(..ends.len() - usize::from(!may_claim))]
}

#[test]
fn writing_and_reading_change_nothing() {
    for seed in 0..600 {
        let written = random_record(&mut Rng::with_seed(seed));
        let text = write_game(&written);
        assert_eq!(record(&text), written, "seed {seed}:\n{text}");
    }
}

#[test]
fn no_text_can_break_out_of_its_tag_or_comment() {
    let mut written = record("1. c3-d4");
    written.players.white.name = "a\"]\r\n[Result \"1-0\"]\u{1b}".into();
    written.tags = vec![("x y\"]".into(), "1".into()), ("Result".into(), "0-1".into())];
    written.notes.entry(1).or_default().comment = "} f6-e5\n[%clk 0:00:01] {".into();

    let read = record(&write_game(&written));
    assert_eq!(read.game, written.game);
    assert_eq!(read.players.white.name, "a\"] [Result \"1-0\"]");
    assert_eq!(read.tags, [("X_y__".into(), "1".into())]);
    assert_eq!(read.notes[&1].comment, ") f6-e5 (");
}

#[test]
fn a_name_that_looks_unknown_comes_back() {
    for name in ["-", "?", "??", "????.??.??", ""] {
        let mut written = record("1. c3-d4");
        written.players.black.name = name.into();
        assert_eq!(record(&write_game(&written)), written);
    }
}

#[test]
fn a_record_at_every_limit_comes_back_and_one_beyond_is_not_written() {
    let moves = ["c1-d2 ", "b8-a7 ", "d2-c1 ", "a7-b8 "].into_iter().cycle();
    let tags = "[Tag \"a\"]".repeat(Limit::Tags.most());
    let nested = "(c1-b2".repeat(Limit::Nesting.most()) + &")".repeat(Limit::Nesting.most());
    let moves: String = moves.skip(1).take(Limit::Plies.most() - 1).collect();
    let mut full = record(&format!("{tags} [FEN \"W:WKc1:BKb8\"] c1-d2 {nested} {moves}"));
    full.tags.insert(0, ("Date".into(), "yesterday".into()));
    full.players.white.computer = Some(Level::Club);
    let room = Limit::GameSize.most() - write_game(&full).len();
    full.players.white.name = "a".repeat(room + "?".len());
    assert_eq!(record(&write_readable_game(&full).unwrap()), full);

    let beyond = |change: &dyn Fn(&mut Record)| {
        let mut record = full.clone();
        change(&mut record);
        write_readable_game(&record).err()
    };
    assert_eq!(beyond(&|it| it.players.white.name.push('a')), Some(Limit::GameSize));
    assert_eq!(beyond(&|it| it.tags.push(("Tag".into(), "a".into()))), Some(Limit::Tags));
    let deeper = |record: &mut Record| {
        let mut outer = Variation::new(vec![record.game.turns()[0].as_move()]);
        outer.notes = std::mem::take(&mut record.notes);
        record.notes.entry(1).or_default().variations.push(outer);
    };
    assert_eq!(beyond(&deeper), Some(Limit::Nesting));
}

#[test]
fn only_the_standards_date_and_result_format_are_written() {
    for (given, standard) in [
        ("2025.12.24", "2025.12.24"),
        ("1.2.1965", "1965.02.01"),
        ("2025-12-24 18:30", "2025.12.24"),
        ("1841-??-??", "1841.??.??"),
        ("12/24/2025", "2025.12.24"),
        ("1/2/2025", "2025.??.??"),
        ("3 maja 1991", "1991.??.??"),
        ("wczoraj", "????.??.??"),
    ] {
        let read = record(&format!("[Date \"{given}\"] [ResultFormat \"Delfts\"] 1. c3-d4 2-0"));
        let text = write_game(&read);
        assert!(text.starts_with(&format!("[Date \"{standard}\"]")), "{text}");
        assert!(!text.contains("ResultFormat"), "{text}");
        assert_eq!(record(&text).tag("Date"), Some(given));
    }
}

#[test]
fn the_times_of_moves_are_kept() {
    let moves = "1. c3-d4 {[%clk 0:01:00] [%emt 0:00:12] [%egt 0:00:13] [%mct 17:10:42] a} *\n";
    assert!(write_game(&record(moves)).ends_with(moves));
}

#[test]
fn undone_moves_and_their_notes_are_not_written() {
    let mut written = record("1. c3-d4 f6-e5 {a note} 1-0");
    written.game.seek(1);
    assert_eq!(write_game(&written), write_game(&record("1. c3-d4")));
}

#[test]
fn a_capture_is_short_unless_that_is_ambiguous() {
    for (tags, given, written) in [
        ("[FEN \"W:Wc3:Bd4,d6\"]", "c3:e5:c7", "1. c3xc7 *"),
        ("[FEN \"W:WKb4:BKf2,c5,Ke5,f6,Kb8\"]", "b4:e7:e1", "1. b4xe7xh4xe1 *"),
        ("[Rules \"lis\"] [FEN \"W:Wd5:Bd4,d2,c1,e1,a3,g3\"]", "d5:d1", "1... d5xd3xd1 *"),
    ] {
        assert_eq!(write_game(&record(&format!("{tags} {given}"))).lines().last(), Some(written));
    }
}
