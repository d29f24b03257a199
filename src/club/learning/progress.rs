//! What each person has done, and which puzzle that makes the next.

use std::collections::{BTreeMap, BTreeSet};

use super::{Grade, Puzzle};
use crate::club::name::name_key;
use crate::rules::{GameKind, Move, Position};

/// So many puzzles solved unaided lead to the next grade.
const POINTS_IN_A_GRADE: u8 = 3;
pub(super) const MOST_POINTS: u8 = Grade::ALL.len() as u8 * POINTS_IN_A_GRADE - 1;
const MOST_MISTAKES: usize = 200;

/// Everybody's, by the name as it was first spelled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LearningProgress(pub(super) BTreeMap<String, Learner>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Learner {
    pub(super) by_game: [GameProgress; 2],
    /// Of those that are unsolved, the first is offered next.
    pub(super) mistakes: Vec<OwnMistake>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct GameProgress {
    pub(super) lessons: BTreeSet<String>,
    pub(super) points: u8,
    /// The numbers of the puzzles that were solved unaided.
    pub(super) solved: BTreeSet<u16>,
    /// Those that were not, the one tried longest ago first.
    pub(super) missed: Vec<u16>,
}

/// A position in which a review has found a mistake of this person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OwnMistake {
    pub(crate) position: Position,
    pub(crate) played: Move,
    pub(crate) better: Move,
    /// A solved one is kept, so that another review of its game does not bring it back.
    pub(crate) is_solved: bool,
}

/// How a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Solved,
    /// It was solved with a hint, or passed over.
    Undecided,
    /// A wrong move was made, or the solution was shown.
    Failed,
}

/// A change to one person's progress. The disk applies it to the file as it then is, so that two
/// running programs keep each other's results.
#[derive(Clone, Debug)]
pub(crate) struct ProgressUpdate {
    pub(crate) name: String,
    pub(crate) change: ProgressChange,
}

#[derive(Clone, Debug)]
pub(crate) enum ProgressChange {
    LessonDone(GameKind, String),
    PuzzleTried(GameKind, u16, Attempt),
    GradeChosen(GameKind, Grade),
    MistakesFound(Vec<OwnMistake>),
    MistakeTried(Position, Attempt),
    /// Someone who had no name has given this one.
    Named(String),
    /// The name is corrected to this one, and any progress under both is joined.
    Corrected(String),
}

#[cfg(test)]
impl ProgressUpdate {
    pub(crate) fn example(name: &str) -> Self {
        Self { name: name.into(), change: ProgressChange::LessonDone(GameKind::Lis, "step".into()) }
    }
}

impl LearningProgress {
    /// The spelling under which a name is kept, if it is.
    fn spelling(&self, name: &str) -> Option<&String> {
        self.0.keys().find(|kept| name_key(kept) == name_key(name))
    }

    pub(crate) fn learner(&self, name: &str) -> Option<&Learner> {
        self.0.get(self.spelling(name)?)
    }

    pub(super) fn learner_mut(&mut self, name: &str) -> &mut Learner {
        self.0.entry(self.spelling(name).map_or(name, String::as_str).to_owned()).or_default()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A name that has progress of its own keeps it, and so does the old one.
    fn rename(&mut self, old: &str, new: &str) {
        if let (Some(old), None) = (self.spelling(old).cloned(), self.spelling(new)) {
            let learner = self.0.remove(&old).unwrap_or_default();
            self.0.insert(new.to_owned(), learner);
        }
    }

    pub(crate) fn update(&mut self, ProgressUpdate { name, change }: &ProgressUpdate) {
        match *change {
            ProgressChange::Named(ref new) => self.rename(name, new),
            ProgressChange::Corrected(ref new) => {
                if let Some(old) = self.spelling(name).cloned().and_then(|old| self.0.remove(&old))
                {
                    self.learner_mut(new).join(old);
                }
            }
            ProgressChange::LessonDone(game, ref id) => {
                _ = self.learner_mut(name).at_mut(game).lessons.insert(id.clone())
            }
            ProgressChange::PuzzleTried(game, number, attempt) => {
                let progress = self.learner_mut(name).at_mut(game);
                progress.note_attempt(number, attempt);
                if !Puzzle::packs(game).flatten().any(|it| it.number == number) {
                    progress.score(attempt);
                }
            }
            ProgressChange::GradeChosen(game, grade) => {
                self.learner_mut(name).at_mut(game).points =
                    (grade.number() - 1) * POINTS_IN_A_GRADE + 1;
            }
            ProgressChange::MistakesFound(ref found) => {
                found.iter().for_each(|&it| self.learner_mut(name).add(it))
            }
            ProgressChange::MistakeTried(position, attempt) => {
                let learner = self.learner_mut(name);
                if let Some(index) = learner.mistakes.iter().position(|it| it.position == position)
                {
                    let tried = learner.mistakes.remove(index);
                    let is_solved = attempt == Attempt::Solved;
                    learner.mistakes.push(OwnMistake { is_solved, ..tried });
                }
            }
        }
    }
}

impl GameProgress {
    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.number) || self.missed.contains(&puzzle.number)
    }

    fn score(&mut self, attempt: Attempt) {
        self.points = match attempt {
            Attempt::Solved => (self.points + 1).min(MOST_POINTS),
            Attempt::Undecided => self.points,
            Attempt::Failed => self.points.saturating_sub(1),
        };
    }

    fn note_attempt(&mut self, number: u16, attempt: Attempt) {
        self.missed.retain(|&it| it != number);
        if attempt == Attempt::Solved {
            self.solved.insert(number);
        } else if !self.solved.contains(&number) {
            self.missed.push(number);
        }
    }
}

impl Learner {
    pub(super) const fn at(&self, game: GameKind) -> &GameProgress {
        &self.by_game[game as usize]
    }

    pub(super) const fn at_mut(&mut self, game: GameKind) -> &mut GameProgress {
        &mut self.by_game[game as usize]
    }

    pub(crate) fn has_done(&self, game: GameKind, lesson: &str) -> bool {
        self.at(game).lessons.contains(lesson)
    }

    pub(crate) fn solved(&self, game: GameKind) -> usize {
        self.at(game).solved.len()
    }

    pub(crate) fn grade(&self, game: GameKind) -> Grade {
        Grade::ALL[usize::from(self.at(game).points / POINTS_IN_A_GRADE)]
    }

    /// For each point of the present grade, whether it has been earned.
    pub(crate) fn points_in_grade(&self, game: GameKind) -> Vec<bool> {
        (0..POINTS_IN_A_GRADE).map(|it| it < self.at(game).points % POINTS_IN_A_GRADE).collect()
    }

    /// Whether the puzzle has been solved unaided.
    pub(crate) fn has_star(&self, puzzle: &Puzzle) -> bool {
        self.at(puzzle.game()).solved.contains(&puzzle.number)
    }

    /// The first new puzzle of the packs, for someone who has not yet gone on to the grades.
    pub(crate) fn next_in_packs(&self, game: GameKind) -> Option<&'static Puzzle> {
        let progress = self.at(game);
        let is_beginner = progress.points == 0
            && Puzzle::all(game).iter().all(|it| it.is_in_pack() || !progress.has_tried(it));
        Puzzle::packs(game).flatten().find(|it| is_beginner && !progress.has_tried(it))
    }

    /// After the packs, an unsolved puzzle of the nearest grade that has one: a new one before one
    /// that was missed.
    /// Once all are solved, they go round from `last`, the number of the one just left.
    pub(crate) fn next_puzzle(&self, game: GameKind, last: u16) -> Option<&'static Puzzle> {
        let (progress, grade) = (self.at(game), self.grade(game));
        let graded = Puzzle::all(game).iter().filter(|it| !it.is_in_pack());
        self.next_in_packs(game).or(graded.min_by_key(|puzzle| {
            let is_solved = progress.solved.contains(&puzzle.number);
            (
                puzzle.number == last,
                is_solved,
                puzzle.grade.number().abs_diff(grade.number()),
                progress.missed.iter().position(|&it| it == puzzle.number),
                is_solved && puzzle.number < last,
            )
        }))
    }

    pub(crate) fn unsolved_mistakes(&self) -> impl Iterator<Item = &OwnMistake> {
        self.mistakes.iter().filter(|mistake| !mistake.is_solved)
    }

    fn join(&mut self, other: Self) {
        for (own, other) in self.by_game.iter_mut().zip(other.by_game) {
            own.lessons.extend(other.lessons);
            own.points = own.points.max(other.points);
            own.solved.extend(other.solved);
            own.missed.retain(|number| !other.missed.contains(number));
            own.missed.extend(other.missed);
            own.missed.retain(|number| !own.solved.contains(number));
        }
        other.mistakes.into_iter().for_each(|mistake| self.add(mistake));
    }

    /// The oldest makes room, and a solved one before any that is not.
    fn add(&mut self, mistake: OwnMistake) {
        if self.mistakes.iter().all(|known| known.position != mistake.position) {
            if self.mistakes.len() >= MOST_MISTAKES {
                self.mistakes.remove(self.mistakes.iter().position(|it| it.is_solved).unwrap_or(0));
            }
            self.mistakes.push(mistake);
        }
    }
}
