//! What is written is read back the same.

use std::time::Duration;

use fastrand::Rng;
use plansza::game::{Game, Level, TimeControl};
use plansza::record::{Mark, Record, write_game};
use plansza::rules::{DrawReason, Outcome, Side, WinReason};

use crate::{random, record};

/// Words that mean something in PDN, and so must be kept from meaning it.
const AWKWARD: &str = r#"Gracz Żółć Игрок 棋 🦊 " \ \" ] "] [Event ( ) * % ; 1-0 1. c3-d4 „a”"#;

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
    annotate(&mut record, rng);
    if record.game.outcome().is_none() && rng.bool() {
        record.game.declare(declared_end(&record.game, rng)).unwrap();
    }
    record
}

fn annotate(record: &mut Record, rng: &mut Rng) {
    use Mark::{Blunder, Brilliant, Dubious, Good, Interesting, Mistake};
    for plies in 0..=record.game.turns().len() {
        if rng.u8(..10) == 0 {
            record.notes.entry(plies).or_default().comment = text(rng, 40);
        }
        if plies > 0 && rng.u8(..10) == 0 {
            let mark = rng.choice([Brilliant, Good, Interesting, Dubious, Mistake, Blunder]);
            record.notes.entry(plies).or_default().mark = mark;
        }
    }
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
    for seed in 0..2000 {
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
