//! No damage to a record or a FEN causes a panic, and what is still read can be written back.

use std::time::{Duration, Instant};

use fastrand::Rng;
use plansza::record::{RecordFile, read_move, write_fen, write_game};
use plansza::rules::Variant;

use crate::common::rows;
use crate::writing::random_record;
use crate::{random, record, sample};

const SPLINTERS: &str = "[ ] { } ( ) \" \\ * - x : ; % $ ! ? . , / \n \r \0 \u{1b} \u{9b} \u{202e} \u{feff} \
    – „ ” ½ х с ż 0 1 9 33 99999999999999999999 1. 1... 1-0 1-1 -- K W B a1 h8 c3-d4 22-18 [%clk [%clock \
    w1:1 /FEN [FEN [Rules [Result [GameType [Termination [TimeControl lis huffing Wynik: białe \
    resigns remis cd4 d:f6 24.12.2025 +:- W:W ‼ # | X D З l Białe: damka 124 \n\n [%emt ?:";

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    for _ in 0..rng.usize(1..8) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..12));
        match rng.u8(..12) {
            0 => bytes.truncate(start),
            1 => bytes.insert(start, rng.u8(..)),
            2 | 3 => drop(bytes.drain(start..end)),
            4 | 5 => {
                let (copy, at) = (bytes[start..end].to_vec(), rng.usize(..=bytes.len()));
                bytes.splice(at..at, copy);
            }
            6 => bytes.insert(start, b' '),
            _ => {
                let splinter = rng.choice(SPLINTERS.split(' ').collect::<Vec<_>>()).unwrap();
                bytes.splice(start..start, splinter.bytes());
            }
        }
    }
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|symbol: char| symbol.is_control() || symbol == '\u{202e}'), "{text:?}");
}

fn try_record(samples: &[Vec<u8>], rng: &mut Rng) {
    let mut bytes = match rng.u8(..4) {
        0 => write_game(&random_record(rng)).into_bytes(),
        1 => [(); 2].map(|()| rng.choice(samples).unwrap().clone()).concat(),
        _ => rng.choice(samples).unwrap().clone(),
    };
    mutate(&mut bytes, rng);
    let Ok(file) = RecordFile::new(bytes) else { return };
    for game in file.games() {
        let summary = game.summary();
        assert_printable(&[summary.date, summary.players.white, summary.players.black].concat());
        match game.replay() {
            Ok(read) => {
                read.tags.iter().for_each(|(_, value)| assert_printable(value));
                read.notes.values().for_each(|note| assert_printable(&note.comment));
                assert_eq!(record(&write_game(&read)), read, "{file:?}");
            }
            Err(error) => assert_printable(&error.to_string()),
        }
    }
}

fn try_fen_and_move(rng: &mut Rng) {
    let rules = rng.choice(Vec::from_iter(Variant::all())).unwrap();
    let position = random::scattered(rules, rng);
    let mut mutated = |text: String| {
        let mut bytes = text.into_bytes();
        mutate(&mut bytes, rng);
        String::from_utf8_lossy(&bytes).into_owned()
    };
    match rules.read_fen(&mutated(write_fen(&position))) {
        Ok(read) => assert_eq!(rules.read_fen(&write_fen(&read)), Ok(read)),
        Err(error) => assert_printable(&error.to_string()),
    }
    for mv in position.legal_moves().into_iter().take(2) {
        if let Ok(read) = read_move(&mutated(position.route(mv).to_string()), &position) {
            assert!(position.play(read).is_some());
        }
    }
}

/// Tells how many seeds it tried.
fn try_seeds(seeds: impl Iterator<Item = u64>) -> usize {
    let plain = rows("records/expected.tsv").into_iter().map(|[file, _]| file);
    let more = rows("records/more/expected.tsv").into_iter().map(|[it, _, _]| format!("more/{it}"));
    let exports =
        rows("records/exports/expected.tsv").into_iter().map(|[it, _, _]| format!("exports/{it}"));
    let samples: Vec<_> =
        plain.chain(more).chain(exports).map(|it| std::fs::read(sample(&it)).unwrap()).collect();
    let trial = |&seed: &u64| {
        let mut rng = Rng::with_seed(seed);
        let run = std::panic::AssertUnwindSafe(|| {
            try_record(&samples, &mut rng);
            try_fen_and_move(&mut rng);
        });
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed}");
    };
    seeds.inspect(trial).count()
}

#[test]
fn mutated_text_is_read_or_refused() {
    try_seeds(0..6000);
}

#[test]
#[ignore = "runs for ten minutes"]
fn mutated_text_for_ten_minutes() {
    let start = Instant::now();
    let seeds = try_seeds((0..).take_while(|_| start.elapsed() < Duration::from_secs(600)));
    println!("{seeds} seeds");
}
