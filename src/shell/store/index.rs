//! What the saved games said when they were last replayed, so that only changed files are read.
//!
//! The file is a checksum and then a line for each sound game. One that is missing, damaged or
//! written by another build counts as empty.

use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
#[cfg(unix)]
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::{env, iter};

use crate::club::StoredGame;
use crate::record::{Record, Summary, printable, write_fen};
use crate::rules::{BySide, GameResult, Side, Variant};

/// The lines by the stamps of their files.
pub(super) type Index = HashMap<u64, String>;

/// It changes whenever the file does.
pub(super) fn stamp(path: &Path, file: &Metadata) -> u64 {
    // Unlike the time of modification, this one cannot be set back.
    #[cfg(unix)]
    let changed = (file.ctime(), file.ctime_nsec());
    #[cfg(not(unix))]
    let changed = file.created().ok();
    hash((path.file_name(), file.len(), file.modified().ok(), changed))
}

pub(super) fn read(path: &Path) -> Index {
    let text = fs::read_to_string(path).unwrap_or_default();
    let lines = text.split_once('\n').filter(|&(sum, lines)| sum == checksum(lines));
    let entry = |line: &str| {
        let (stamp, line) = line.split_once('\t')?;
        Some((stamp.parse().ok()?, line.to_owned()))
    };
    lines.unwrap_or_default().1.lines().filter_map(entry).collect()
}

/// A write that fails or is cut short costs only time, so it is neither atomic nor reported.
pub(super) fn write(path: &Path, index: &Index) {
    let lines = String::from_iter(index.iter().map(|(it, line)| format!("{it}\t{line}\n")));
    let _ = fs::write(path, format!("{}\n{lines}", checksum(&lines)));
}

/// It covers the program too, since another build may read a game differently.
fn checksum(lines: &str) -> String {
    let program = env::current_exe().and_then(fs::metadata).ok();
    hash((lines, program.map(|it| (it.len(), it.modified().ok())))).to_string()
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// The line for a game. `record` is the replay of what `summary` sums up.
pub(super) fn line(summary: &Summary, record: &Record) -> String {
    fn text(value: Option<impl ToString>) -> String {
        value.map_or_else(String::new, |it| printable(&it.to_string()))
    }
    let stated = Some(summary.result).filter(|&it| it != GameResult::Unfinished);
    let game = [
        text(Some(&summary.event)),
        text(record.tag("Round")),
        text(Some(&summary.date)),
        text(stated.or(Some(record.game.result()))),
        summary.plies.to_string(),
        text(summary.variant),
        record.game.variant().to_string(),
        write_fen(record.game.start()),
    ];
    let sides = Side::BOTH.into_iter().flat_map(|side| {
        let clock = summary.clocks.map(|clocks| clocks[side]);
        [text(Some(&summary.players[side])), text(summary.levels[side]), text(clock)]
    });
    Vec::from_iter(game.into_iter().chain(sides)).join("\t")
}

/// The game of a [`line`].
pub(super) fn game(path: &Path, line: &str) -> StoredGame {
    const RESULTS: [GameResult; 3] =
        [GameResult::Win(Side::White), GameResult::Win(Side::Black), GameResult::Draw];
    let mut fields = line.split('\t').chain(iter::repeat(""));
    let mut next = |_| fields.next().unwrap_or_default();
    let [event, round, date, result, plies, named_rules, rules, fen] =
        std::array::from_fn(&mut next);
    let [white, black]: [[&str; 3]; 2] = [(); 2].map(|()| std::array::from_fn(&mut next));
    let sides = BySide { white, black };
    let clocks = white[2].parse().ok().zip(black[2].parse().ok());
    #[allow(deprecated, reason = "only released programs read `rules`")]
    let summary = Summary {
        event: event.into(),
        tag_values: format!("{event} {round}"),
        date: date.into(),
        variant: named_rules.parse().ok().filter(|_| !named_rules.is_empty()),
        rules: None,
        players: BySide::from_fn(|side| sides[side][0].into()),
        result: RESULTS
            .into_iter()
            .find(|it| it.to_string() == result)
            .unwrap_or(GameResult::Unfinished),
        plies: plies.parse().unwrap_or_default(),
        start: rules.parse().ok().and_then(|rules: Variant| rules.read_fen(fen).ok()),
        levels: BySide::from_fn(|side| sides[side][1].parse().ok()),
        clocks: clocks.map(|(white, black)| BySide { white, black }),
    };
    StoredGame { path: path.into(), round: round.into(), summary }
}
