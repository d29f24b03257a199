//! A teacher's own puzzles: each game of a PDN file is a position and its solution.

use crate::record::{GameError, RecordFile, printable};
use crate::rules::{GameKind, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    /// The `Event` tag, or nothing.
    pub(crate) title: String,
    /// The comment before the moves, or nothing.
    pub(crate) text: String,
    pub(crate) start: Position,
    /// The moves of both sides in turn. The solver makes the first and the last.
    pub(crate) solution: Vec<Move>,
}

#[derive(Debug)]
pub(crate) enum TaskError {
    Game(GameError),
    /// The game with this number, from 1, has no moves.
    NoSolution(usize),
    /// The file has no task, or none of the game that is asked for.
    Empty,
}

/// Every record of `file`, or those of one `game`. A last move of the defender is left out.
pub(crate) fn read_tasks(
    file: &RecordFile,
    game: Option<GameKind>,
) -> Result<Vec<Task>, TaskError> {
    let tasks = file.games().map(|text| {
        let record = text.replay().map_err(TaskError::Game)?;
        let turns = record.game.turns();
        let last = turns.len().checked_sub(1).ok_or(TaskError::NoSolution(text.number()))?;
        Ok(Task {
            title: printable(record.tag("Event").filter(|&it| it != "?").unwrap_or_default()),
            text: printable(record.notes.get(&0).map_or("", |note| &note.comment)),
            start: *record.game.start(),
            solution: turns[..=last - last % 2].iter().map(|turn| turn.as_move()).collect(),
        })
    });
    let mut tasks = tasks.collect::<Result<Vec<_>, _>>()?;
    tasks.retain(|task| game.is_none_or(|game| game == task.start.variant().kind()));
    if tasks.is_empty() { Err(TaskError::Empty) } else { Ok(tasks) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<Task>, TaskError> {
        read_tasks(&RecordFile::new(text).unwrap(), None)
    }

    #[test]
    fn each_game_is_a_task_that_ends_with_a_move_of_the_solver() {
        let tasks = read(include_str!("../../../tests/data/coaching/six-tasks.pdn")).unwrap();
        assert_eq!((tasks.len(), &tasks[5].title[..], tasks[5].solution.len()), (6, "Task 6", 3));
        assert_eq!(read("1. c3-d4 f6-e5 *").unwrap()[0].solution.len(), 1);
    }

    #[test]
    fn a_game_without_moves_or_with_an_illegal_one_is_refused() {
        let unsolved = read("1. c3-d4 *\n\n[FEN \"W:Wc3:Be5\"]\n*");
        assert!(matches!(unsolved, Err(TaskError::NoSolution(2))), "{unsolved:?}");
        assert!(matches!(read("1. c3-d4 f6-f5 *"), Err(TaskError::Game(_))));
    }
}
