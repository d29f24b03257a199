//! The progress as the lines of its file.

use std::str::FromStr;

use super::progress::MOST_POINTS;
use super::{Learner, LearningProgress, OwnMistake, ProgressUpdate};
use crate::club::Stored;
use crate::record::{read_move, write_fen, write_move};
use crate::rules::{GameKind, Variant};

impl Stored for LearningProgress {
    const NAME: &str = "progress";
    const VERSION: u32 = 1;
    type Change = ProgressUpdate;

    fn apply(&mut self, update: &ProgressUpdate) {
        self.update(update);
    }

    fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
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
                    lines.push(format!("{name}\t{fact}\t{}\t{value}", game.code()));
                }
            }
            for OwnMistake { position, played, better, is_solved } in &learner.mistakes {
                let fact = if *is_solved { "corrected" } else { "mistake" };
                let (rules, fen) = (position.variant(), write_fen(position));
                let [played, better] = [played, better].map(|&mv| write_move(mv, position));
                lines.push(format!("{name}\t{fact}\t{rules}\t{fen}\t{played}\t{better}"));
            }
        }
        lines
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (name, fact) = line.split_once('\t')?;
        let mut learner = self.learner(name).cloned().unwrap_or_default();
        read_fact(fact, &mut learner)?;
        *self.learner_mut(name) = learner;
        Some(())
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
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
