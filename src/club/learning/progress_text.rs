//! The progress as the text of its file: a line with the version, then a line for each fact.

use std::fmt;
use std::str::FromStr;

use super::progress::MOST_POINTS;
use super::{Learner, LearningProgress, OwnMistake};
use crate::record::{read_move, write_fen, write_move};
use crate::rules::{GameKind, Variant};

const HEADING: &str = "plansza progress ";
const VERSION: u32 = 1;

/// Why the file of progress could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgressError {
    /// With this number, from 1.
    Line(usize),
    /// It has this version of the format.
    Newer(u32),
}

impl fmt::Display for LearningProgress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}{VERSION}")?;
        for (name, learner) in &self.0 {
            for game in GameKind::BOTH {
                let progress = learner.at(game);
                let facts = [
                    ("lessons", joined(&progress.lessons)),
                    ("points", progress.points.to_string()),
                    ("solved", joined(&progress.solved)),
                    ("missed", joined(&progress.missed)),
                ];
                for (fact, value) in facts.iter().filter(|(_, value)| !value.is_empty()) {
                    writeln!(f, "{name}\t{fact}\t{}\t{value}", game.code())?;
                }
            }
            for OwnMistake { position, played, better, is_solved } in &learner.mistakes {
                let fact = if *is_solved { "corrected" } else { "mistake" };
                let (rules, fen) = (position.variant(), write_fen(position));
                let [played, better] = [played, better].map(|&mv| write_move(mv, position));
                writeln!(f, "{name}\t{fact}\t{rules}\t{fen}\t{played}\t{better}")?;
            }
        }
        // Without it, a file that was cut short would pass for whole.
        writeln!(f, "end")
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

impl LearningProgress {
    /// All that can be read, and the first fault. Nothing is read of a newer format.
    pub(crate) fn read(text: &str) -> (Self, Option<ProgressError>) {
        let mut lines: Vec<_> = text.trim_start_matches('\u{feff}').trim_end().lines().collect();
        let mut first_damaged =
            match lines.first().and_then(|line| line.strip_prefix(HEADING)?.parse().ok()) {
                Some(VERSION) => None,
                Some(newer) if newer > VERSION => {
                    return (Self::default(), Some(ProgressError::Newer(newer)));
                }
                _ => Some(1),
            };
        let cut_short = (lines.last() != Some(&"end")).then_some(lines.len());
        // A line that was cut short may still read, with a wrong number at its end.
        if cut_short.is_none() || !text.ends_with('\n') {
            lines.pop();
        }
        let mut progress = Self::default();
        for (line, number) in lines.iter().zip(1..).skip(1) {
            if read_line(line, &mut progress).is_none() {
                first_damaged.get_or_insert(number);
            }
        }
        (progress, first_damaged.or(cut_short).map(ProgressError::Line))
    }
}

#[cfg(test)]
impl FromStr for LearningProgress {
    type Err = ProgressError;

    fn from_str(text: &str) -> Result<Self, ProgressError> {
        let (progress, fault) = Self::read(text);
        fault.map_or(Ok(progress), Err)
    }
}

/// A line that cannot be read changes nothing.
fn read_line(line: &str, progress: &mut LearningProgress) -> Option<()> {
    let (name, fact) = line.split_once('\t')?;
    let mut learner = progress.learner(name).cloned().unwrap_or_default();
    read_fact(fact, &mut learner)?;
    *progress.learner_mut(name) = learner;
    Some(())
}

fn read_fact(fact: &str, learner: &mut Learner) -> Option<()> {
    match fact.split('\t').collect::<Vec<_>>()[..] {
        [fact @ ("mistake" | "corrected"), rules, fen, played, better] => {
            let position = rules.parse::<Variant>().ok()?.read_fen(fen).ok()?;
            learner.mistakes.push(OwnMistake {
                position: Some(position).filter(|it| it.outcome().is_none())?,
                played: read_move(played, &position).ok()?,
                better: read_move(better, &position).ok()?,
                is_solved: fact == "corrected",
            });
        }
        [fact, game, value] => {
            let progress =
                learner.at_mut(GameKind::BOTH.into_iter().find(|&it| it.code() == game)?);
            match fact {
                "lessons" => progress.lessons = listed::<String, _>(value)?,
                "points" => progress.points = value.parse().ok().filter(|&it| it <= MOST_POINTS)?,
                "solved" => progress.solved = listed::<u16, _>(value)?,
                "missed" => progress.missed = listed::<u16, _>(value)?,
                _ => return None,
            }
        }
        _ => return None,
    }
    Some(())
}

fn listed<T: FromStr, List: FromIterator<T>>(text: &str) -> Option<List> {
    text.split(' ').map(|item| item.parse().ok()).collect()
}
