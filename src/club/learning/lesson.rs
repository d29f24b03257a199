//! The lessons, as `assets/lessons` has them.

use std::sync::LazyLock;

use toml_edit::{Item, Table};

use super::translation::{Translation, read_all, tables};
use crate::club::by_game;
use crate::record::read_move;
use crate::rules::{GameKind, Move, Position, Square, Variant};

/// What a row of lessons teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    Rules,
    Winning,
}

/// A small board that teaches one thing by having it done.
pub(crate) struct Lesson {
    /// What the progress calls it.
    pub(crate) id: String,
    pub(crate) start: Position,
    pub(crate) title: Translation,
    pub(crate) text: Translation,
    pub(crate) praise: Translation,
    /// The names of the sets and house rules under which something that it says is not so.
    pub(crate) differs: Vec<String>,
    /// There is at least one.
    pub(crate) steps: Vec<Step>,
}

/// One move of the learner.
pub(crate) struct Step {
    pub(crate) task: Translation,
    /// The square that the task speaks of.
    pub(crate) mark: Option<Square>,
    /// If there are none, every move is right. Only the last step has more than one.
    pub(crate) right: Vec<Move>,
    pub(crate) reply: Option<Move>,
    /// What is said of any other move, if there is any.
    pub(crate) wrong: Option<Translation>,
}

impl Lesson {
    /// The lessons in order. They are parsed when they are first asked for.
    pub(crate) fn course(game: GameKind, course: Course) -> &'static [Self] {
        static COURSES: LazyLock<[[Vec<Lesson>; 2]; 2]> = LazyLock::new(|| {
            GameKind::BOTH.map(|game| {
                let file = by_game::of(game).lessons;
                ["rules", "winning"].map(|key| read_all(file, key, |it| Lesson::read(it, game)))
            })
        });
        &COURSES[game as usize][course as usize]
    }

    /// The lessons of both courses.
    pub(crate) fn all(game: GameKind) -> impl Iterator<Item = &'static Self> {
        [Course::Rules, Course::Winning].into_iter().flat_map(move |it| Self::course(game, it))
    }

    fn read(table: &Table, game: GameKind) -> Option<Self> {
        let start = Variant::usual(game).read_fen(table.get("fen")?.as_str()?).ok()?;
        let mut position = start;
        let steps = tables(table, "step").map(|step| Step::read(step, &mut position));
        let differs = table.get("differs").and_then(Item::as_str).unwrap_or_default();
        Some(Self {
            id: table.get("id")?.as_str()?.to_owned(),
            start,
            title: Translation::read(table, "title")?,
            text: Translation::read(table, "text")?,
            praise: Translation::read(table, "praise")?,
            differs: differs.split_whitespace().map(String::from).collect(),
            steps: steps.collect::<Option<Vec<_>>>().filter(|steps| !steps.is_empty())?,
        })
    }
}

impl Step {
    pub(crate) fn accepts(&self, mv: Move) -> bool {
        self.right.is_empty() || self.right.contains(&mv)
    }

    /// Also takes `position` on to the next step.
    fn read(table: &Table, position: &mut Position) -> Option<Self> {
        let word = |key| table.get(key).and_then(Item::as_str);
        let right = word("right").unwrap_or_default().split_whitespace();
        let right: Vec<_> = right.map(|it| read_move(it, position).ok()).collect::<Option<_>>()?;
        *position = position.play(*right.first().or(position.legal_moves().first())?)?;
        let reply = word("reply").map(|text| read_move(text, position)).transpose().ok()?;
        *position = reply.map_or(*position, |mv| position.after(mv));
        Some(Self {
            task: Translation::read(table, "task")?,
            mark: word("mark").map(str::parse).transpose().ok()?,
            right,
            reply,
            wrong: Translation::read(table, "wrong"),
        })
    }
}
