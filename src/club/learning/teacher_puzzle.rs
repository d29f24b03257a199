//! A teacher's own puzzle: a record's start is the position, and its moves are the solution.

use crate::record::{Record, printable};
use crate::rules::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TeacherPuzzle {
    /// The `Event` tag, or nothing.
    pub(crate) title: String,
    /// The comment before the moves, or nothing.
    pub(crate) text: String,
    pub(crate) start: Position,
    /// The moves of both sides in turn. The solver makes the first and the last.
    pub(crate) solution: Vec<Move>,
}

impl TeacherPuzzle {
    /// Gives `None` if the record has no moves. A last move of the defender is left out.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let turns = record.game.turns();
        let last = turns.len().checked_sub(1)?;
        Some(Self {
            title: printable(record.tag("Event").filter(|&it| it != "?").unwrap_or_default()),
            text: printable(record.notes.get(&0).map_or("", |note| &note.comment)),
            start: *record.game.start(),
            solution: turns[..=last - last % 2].iter().map(|turn| turn.as_move()).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::RecordFile;

    fn read(text: &str) -> Vec<Option<TeacherPuzzle>> {
        let file = RecordFile::new(text).unwrap();
        file.games().map(|game| TeacherPuzzle::of(&game.replay().unwrap())).collect()
    }

    #[test]
    fn a_solution_ends_with_a_move_of_the_solver() {
        let last = read(include_str!("../../../tests/data/coaching/six-tasks.pdn")).remove(5);
        assert_eq!(last.map(|it| (it.title, it.solution.len())), Some(("Task 6".into(), 3)));
        let lengths = read("1. c3-d4 f6-e5 *\n\n[FEN \"W:Wc3:Be5\"]\n*").into_iter();
        assert_eq!(Vec::from_iter(lengths.map(|it| Some(it?.solution.len()))), [Some(1), None]);
    }
}
