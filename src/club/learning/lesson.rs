//! The lessons, as `assets/lessons` has them.

use std::sync::LazyLock;

use toml_edit::{DocumentMut, Item, Table};

use crate::club::by_game;
use crate::record::read_move;
use crate::rules::{GameKind, Move, Position, Square, Variant};

/// A small board that teaches one thing by having it done.
pub(crate) struct Lesson {
    /// What the progress calls it.
    pub(crate) id: String,
    pub(crate) start: Position,
    pub(crate) title: Translation,
    pub(crate) text: Translation,
    pub(crate) praise: Translation,
    /// There is at least one.
    pub(crate) steps: Vec<Step>,
}

/// One move of the learner.
pub(crate) struct Step {
    pub(crate) task: Translation,
    /// The square that the task speaks of.
    pub(crate) mark: Option<Square>,
    /// Only the last step has more than one.
    pub(crate) right: Vec<Move>,
    pub(crate) reply: Option<Move>,
    /// What is said of any other move, if there is any.
    pub(crate) wrong: Option<Translation>,
}

pub(crate) struct Translation {
    pub(crate) english: String,
    pub(crate) polish: String,
}

impl Translation {
    fn read(table: &Table, key: &str) -> Option<Self> {
        let text = |lang| Some(table.get(key)?.get(lang)?.as_str()?.to_owned());
        Some(Self { english: text("en")?, polish: text("pl")? })
    }
}

impl Lesson {
    /// The lessons in order. They are parsed when they are first asked for.
    pub(crate) fn course(game: GameKind) -> &'static [Self] {
        static COURSES: LazyLock<[Vec<Lesson>; 2]> =
            LazyLock::new(|| GameKind::BOTH.map(read_course));
        &COURSES[game as usize]
    }

    fn read(table: &Table, game: GameKind) -> Option<Self> {
        let start = Variant::usual(game).read_fen(table.get("fen")?.as_str()?).ok()?;
        let mut position = start;
        let steps = tables(table, "step").map(|step| Step::read(step, &mut position));
        Some(Self {
            id: table.get("id")?.as_str()?.to_owned(),
            start,
            title: Translation::read(table, "title")?,
            text: Translation::read(table, "text")?,
            praise: Translation::read(table, "praise")?,
            steps: steps.collect::<Option<Vec<_>>>().filter(|steps| !steps.is_empty())?,
        })
    }
}

impl Step {
    /// Also takes `position` on to the next step.
    fn read(table: &Table, position: &mut Position) -> Option<Self> {
        let word = |key| table.get(key).and_then(Item::as_str);
        let right = word("right")?.split(' ').map(|text| read_move(text, position).ok());
        let right: Vec<_> = right.collect::<Option<_>>()?;
        *position = position.play(*right.first()?)?;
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

/// A faulty lesson is left out, which the tests notice.
fn read_course(game: GameKind) -> Vec<Lesson> {
    let document: DocumentMut = by_game::of(game).lessons.parse().unwrap_or_default();
    tables(&document, "lesson").filter_map(|table| Lesson::read(table, game)).collect()
}

fn tables<'a>(table: &'a Table, key: &str) -> impl Iterator<Item = &'a Table> + use<'a> {
    table.get(key).and_then(Item::as_array_of_tables).into_iter().flatten()
}
